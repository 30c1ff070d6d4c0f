title: Renew the certificate and TLS settings of a web server
topic: configmaps
hard: true
difficulty: 3
minutes: 9
params:
  port: [30443, 31943]
task: |
  Deployment `site` in namespace `secure` runs nginx, which can be reached at `https://worker-1:__port__`. An audit asks for these changes:

  1. Store the new certificate and key from `/opt/tls` in a TLS Secret `site-tls-2`, and make the Pods use it in place of the old Secret.
  2. The running server must accept TLS 1.2 and TLS 1.3, and nothing older. Its ConfigMap must keep its name, and be immutable when you finish.
  3. Delete every ConfigMap of the namespace that no Pod uses. Keep those that Kubernetes manages.
setup: |
  kubectl create namespace secure
  openssl req -x509 -nodes -newkey rsa:2048 -days 90 -keyout /tmp/key -out /tmp/crt -subj /CN=site.example -addext subjectAltName=DNS:site.example
  kubectl -n secure create secret tls site-tls --cert=/tmp/crt --key=/tmp/key
  rm /tmp/key /tmp/crt
  kubectl -n secure apply -f - <<'EOF'
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: site-config}
  immutable: true
  data:
    default.conf: |
      server {
        listen 443 ssl;
        ssl_certificate /etc/nginx/tls/tls.crt;
        ssl_certificate_key /etc/nginx/tls/tls.key;
        ssl_protocols TLSv1 TLSv1.1 TLSv1.2 TLSv1.3;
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
  kubectl -n secure create configmap site-config-old --from-literal=note=retired
  kubectl -n secure create configmap unused-flags --from-literal=BETA=off
  kubectl -n secure create deployment status --image=httpd:2.4
  kubectl -n secure set env deployment/status --from=configmap/unused-flags
  mkdir -p /opt/tls
  openssl req -x509 -nodes -newkey rsa:2048 -days 365 -keyout /opt/tls/site.key -out /opt/tls/site.crt -subj /CN=site.example
checks:
  - title: The new Secret is a TLS Secret
    points: 1
    fields: {of: secret/site-tls-2, namespace: secure, has: {type: kubernetes.io/tls}}
  - title: The Pods use it
    points: 2
    injected: {of: deployment/site, namespace: secure, from: {/etc/nginx/tls/tls.crt: secret/site-tls-2/tls.crt}}
  - title: The running server accepts only the two versions
    points: 3
    all:
      - speaksTls: {from: unlabelled, url: "https://site.secure", versions: [TLSv1.2, TLSv1.3]}
      - fields: {of: configmap/site-config, namespace: secure, has: {immutable: true, data: {default.conf: {$not: {$matches: TLSv1\.1}}}}}
  - title: The unused ConfigMap is gone
    points: 1
    absent: {of: configmap/site-config-old, namespace: secure}
  - title: The ConfigMap that is in use is kept
    penalty: 4
    exists: {of: configmap/unused-flags, namespace: secure}
hints:
  - An immutable ConfigMap can only be replaced.
  - Replace the ConfigMap first. The change of the Secret then restarts the Pods for both.
  - A ConfigMap can be used by a volume or by a variable. Do not trust its name.
solution: |
  kubectl -n secure create secret tls site-tls-2 --cert=/opt/tls/site.crt --key=/opt/tls/site.key
  kubectl -n secure get configmap site-config -o yaml | sed 's/TLSv1 TLSv1.1 //' | kubectl replace --force -f -
  kubectl -n secure patch deployment site -p '
  spec:
    template:
      spec:
        volumes: [{name: tls, secret: {secretName: site-tls-2}}]'
  kubectl -n secure delete configmap site-config-old
explanation: |
  `replace --force` deletes and recreates an immutable ConfigMap. nginx reads both the configuration and the certificate when it starts, so one rollout takes in both.

  Read: https://kubernetes.io/docs/concepts/configuration/configmap/
walkthrough:
  - look: k config set-context --current --namespace secure
    note: All the work is in one namespace, so set it once.
  - look: ls /opt/tls
    tells: site.crt
    note: Here are the two files.
  - fix: k create secret tls site-tls-2 --cert=/opt/tls/site.crt --key=/opt/tls/site.key
    note: The generator gives the keys their usual names.
  - look: k get cm site-config -o yaml | tee cm.yaml
    tells: "immutable: true"
    note: It cannot be edited, so work on a copy.
  - fix: vim cm.yaml
    note: Remove the two old versions.
    edit:
      at: ssl_protocols
      becomes: ssl_protocols TLSv1.2 TLSv1.3;
  - fix: k replace --force -f cm.yaml
    note: Replace it.
  - fix: k edit deploy site
    note: The new Pod will read the new ConfigMap too.
    edit:
      at:
        - "template:"
        - "secretName:"
      becomes: "secretName: site-tls-2"
  - look: k describe pods | grep -i -E 'config ?map|site-config'
    tells: unused-flags
    note: In spite of its name, this one is in use. `site-config-old` is not listed.
  - fix: k delete cm site-config-old
    note: Delete that one.
  - verify: k rollout status deploy site
    tells: successfully rolled out
    note: Wait for the new Pods, or the test could reach an old one.
  - verify: curl -skS --tls-max 1.2 https://worker-1:__port__
    tells: Welcome to nginx
    note: The server works with its new settings.
right:
  - |
    kubectl -n secure create secret tls site-tls-2 --cert=/opt/tls/site.crt --key=/opt/tls/site.key
    kubectl -n secure patch deployment site -p '
    spec:
      template:
        spec:
          volumes: [{name: tls, secret: {secretName: site-tls-2}}]'
    kubectl -n secure get configmap site-config -o yaml | sed 's/TLSv1 TLSv1.1 //' | kubectl replace --force -f -
    kubectl -n secure delete configmap site-config-old
    kubectl -n secure rollout restart deployment site
wrong:
  - fails: The running server accepts only the two versions
    script: |
      kubectl -n secure create secret tls site-tls-2 --cert=/opt/tls/site.crt --key=/opt/tls/site.key
      kubectl -n secure patch deployment site -p '
      spec:
        template:
          spec:
            volumes: [{name: tls, secret: {secretName: site-tls-2}}]'
      kubectl -n secure get configmap site-config -o yaml | sed 's/TLSv1 TLSv1.1 //' | kubectl replace --force -f -
  - fails: The ConfigMap that is in use is kept
    script: |
      kubectl -n secure delete configmap site-config-old unused-flags
