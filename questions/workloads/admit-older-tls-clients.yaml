title: Admit older TLS clients, and lock the settings
topic: configmaps
difficulty: 2
minutes: 5
params:
  port: [30443, 32443]
task: |
  Deployment `site` in namespace `secure` runs nginx, which can be reached at `https://worker-1:__port__`. Clients that support only TLS 1.2 cannot connect.

  Change its ConfigMap so that the running server accepts TLS 1.2 and TLS 1.3, and no older version. Then make the ConfigMap immutable.
setup: |
  kubectl create namespace secure
  openssl req -x509 -nodes -newkey rsa:2048 -days 90 -keyout /tmp/key -out /tmp/crt -subj /CN=site.example -addext subjectAltName=DNS:site.example
  kubectl -n secure create secret tls site-tls --cert=/tmp/crt --key=/tmp/key
  rm /tmp/key /tmp/crt
  kubectl -n secure apply -f - <<'EOF'
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: site-config}
  data:
    default.conf: |
      server {
        listen 443 ssl;
        ssl_certificate /etc/nginx/tls/tls.crt;
        ssl_certificate_key /etc/nginx/tls/tls.key;
        ssl_protocols TLSv1.3;
        root /usr/share/nginx/html;
      }
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: site}
  spec:
    replicas: 1
    selector: {matchLabels: {app: site}}
    template:
      metadata: {labels: {app: site}}
      spec:
        volumes: [{name: config, configMap: {name: site-config}}, {name: tls, secret: {secretName: site-tls}}]
        containers:
        - name: main
          image: nginx:1.27
          volumeMounts: [{name: config, mountPath: /etc/nginx/conf.d/default.conf, subPath: default.conf}, {name: tls, mountPath: /etc/nginx/tls}]
  EOF
  kubectl -n secure create service nodeport site --tcp=443 --node-port=__port__
checks:
  - title: The running server accepts both versions
    points: 3
    all:
      - speaksTls: {from: unlabelled, url: "https://site.secure", versions: [TLSv1.2, TLSv1.3]}
      - fields: {of: configmap/site-config, namespace: secure, has: {data: {default.conf: {$matches: 'TLSv1\.2'}}}}
  - title: The ConfigMap is immutable
    points: 1
    fields: {of: configmap/site-config, namespace: secure, has: {immutable: true}}
  - title: The site still answers
    penalty: 2
    connects: {from: unlabelled, to: "https://site.secure"}
hints:
  - Add the version to `ssl_protocols`.
  - A file that is mounted with `subPath` never follows its ConfigMap.
  - "Restart the Deployment and test, before you set `immutable: true`."
solution: |
  kubectl -n secure get configmap site-config -o yaml | sed 's/ssl_protocols /&TLSv1.2 /' | kubectl replace -f -
  kubectl -n secure rollout restart deployment site
  kubectl -n secure patch configmap site-config -p 'immutable: true'
explanation: |
  With `subPath`, even a reload of nginx would read the old file, so the Pod must be replaced. An immutable ConfigMap cannot be made mutable again, which is why that step comes last.

  Read: https://kubernetes.io/docs/concepts/configuration/configmap/
walkthrough:
  - look: k config set-context --current --namespace secure
    note: All the work is in one namespace, so set it once.
  - look: curl -skS --tls-max 1.2 https://worker-1:__port__
    tells: protocol version
    note: The server refuses TLS 1.2.
  - fix: k edit cm site-config
    note: Add the version.
    edit:
      at: ssl_protocols
      becomes: ssl_protocols TLSv1.2 TLSv1.3;
  - fix: k rollout restart deploy site
    note: nginx reads its configuration only when it starts.
  - verify: k rollout status deploy site
    tells: successfully rolled out
    note: Wait for the new Pods, or the test could reach an old one.
  - verify: curl -skS --tls-max 1.2 https://worker-1:__port__
    tells: Welcome to nginx
    note: Test before you lock it.
  - fix: k edit cm site-config
    note: The field is at the top level.
    edit:
      at: "kind:"
      before: "immutable: true"
  - verify: k get cm site-config -o jsonpath={.immutable}
    tells: "true"
    note: It is locked.
right:
  - |
    kubectl -n secure get configmap site-config -o yaml | sed 's/ssl_protocols /&TLSv1.2 /' | kubectl replace -f -
    kubectl -n secure patch configmap site-config -p 'immutable: true'
    kubectl -n secure delete pod -l app=site
wrong:
  - fails: The running server accepts both versions
    script: |
      kubectl -n secure get configmap site-config -o yaml | sed 's/ssl_protocols /&TLSv1.2 /' | kubectl replace -f -
      kubectl -n secure patch configmap site-config -p 'immutable: true'
  - fails: The ConfigMap is immutable
    script: |
      kubectl -n secure get configmap site-config -o yaml | sed 's/ssl_protocols /&TLSv1.2 /' | kubectl replace -f -
      kubectl -n secure rollout restart deployment site
