title: Allow only TLS 1.3 on a web server
topic: configmaps
difficulty: 2
minutes: 4
params:
  port: [30443, 31443]
task: |
  Deployment `site` in namespace `secure` runs nginx, with its configuration in a ConfigMap. It can be reached at `https://worker-1:__port__`.

  Change the ConfigMap so that only TLS 1.3 is accepted, and make the running server use the change.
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
        ssl_protocols TLSv1.2 TLSv1.3;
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
          volumeMounts: [{name: config, mountPath: /etc/nginx/conf.d}, {name: tls, mountPath: /etc/nginx/tls}]
  EOF
  kubectl -n secure create service nodeport site --tcp=443 --node-port=__port__
checks:
  - title: The ConfigMap allows only TLS 1.3
    points: 1
    fields: {of: configmap/site-config, namespace: secure, has: {data: {default.conf: {$matches: '\n\s*ssl_protocols\s+TLSv1\.3\s*;'}}}}
  - title: The running server accepts only TLS 1.3
    points: 3
    speaksTls: {from: unlabelled, url: "https://site.secure", versions: [TLSv1.3]}
  - title: The site still answers
    penalty: 2
    connects: {from: unlabelled, to: "https://site.secure"}
hints:
  - The directive is `ssl_protocols`.
  - A changed file does not change a running nginx.
  - Restart the Deployment, and try `curl -k --tls-max 1.2`.
solution: |
  kubectl -n secure get configmap site-config -o yaml | sed 's/TLSv1.2 //' | kubectl replace -f -
  kubectl -n secure rollout restart deployment site
explanation: |
  The mounted file follows the ConfigMap after a while, but nginx reads it only at a start or a reload. To test, use `--tls-max 1.2`: `--tlsv1.2` alone means 1.2 or later.

  Read: https://kubernetes.io/docs/concepts/configuration/configmap/
walkthrough:
  - look: k config set-context --current --namespace secure
    note: All the work is in one namespace, so set it once.
  - look: curl -skS --tls-max 1.2 https://worker-1:__port__
    tells: Welcome to nginx
    note: TLS 1.2 is accepted now.
  - fix: k edit cm site-config
    note: Remove the older version.
    edit:
      at: ssl_protocols
      becomes: ssl_protocols TLSv1.3;
  - fix: k rollout restart deploy site
    note: nginx reads its configuration only when it starts.
  - verify: k rollout status deploy site
    tells: successfully rolled out
    note: Wait for the new Pods, or the test could reach an old one.
  - verify: curl -skS --tls-max 1.2 https://worker-1:__port__
    tells: protocol version
    note: TLS 1.2 is refused.
  - verify: curl -sk https://worker-1:__port__
    tells: Welcome to nginx
    note: TLS 1.3 works.
right:
  - |
    kubectl -n secure get configmap site-config -o yaml | sed 's/TLSv1.2 //' | kubectl replace -f -
    kubectl -n secure delete pod -l app=site
wrong:
  - fails: The running server accepts only TLS 1.3
    script: |
      kubectl -n secure get configmap site-config -o yaml | sed 's/TLSv1.2 //' | kubectl replace -f -
  - fails: The ConfigMap allows only TLS 1.3
    script: |
      kubectl -n secure get configmap site-config -o yaml | sed 's/ TLSv1.3//' | kubectl replace -f -
      kubectl -n secure rollout restart deployment site
