title: Read a password from a Secret
topic: secrets
difficulty: 1
minutes: 3
params:
  login:
    - {secret: store-b, other: store-a, password: "tulip-7$rain"}
    - {secret: store-a, other: store-b, password: "maple!42-frost"}
task: |
  Deployment `archiver` in namespace `records` gets its variable `STORE_PASSWORD` from a Secret.

  Write the name of that Secret to `/opt/answers/secret-name.txt`, and the password in plain text to `/opt/answers/password.txt`.
setup: |
  mkdir -p /opt/answers
  kubectl create namespace records
  kubectl -n records apply -f - <<'EOF'
  apiVersion: v1
  kind: Secret
  metadata: {name: __login.secret__}
  stringData: {password: retired-in-march, passphrase: "__login.password__"}
  ---
  apiVersion: v1
  kind: Secret
  metadata: {name: __login.other__}
  stringData: {password: otter-19-cloud, passphrase: birch-3-stone}
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: archiver}
  spec:
    selector: {matchLabels: {app: archiver}}
    template:
      metadata: {labels: {app: archiver}}
      spec:
        containers:
        - name: archiver
          image: nginx:1.27
          env: [{name: STORE_PASSWORD, valueFrom: {secretKeyRef: {name: __login.secret__, key: passphrase}}}]
  EOF
checks:
  - title: The Secret's name is saved
    points: 1
    file: {path: /opt/answers/secret-name.txt, lines: __login.secret__, ignore: "^secret/"}
  - title: The password is saved in plain text
    points: 2
    file: {path: /opt/answers/password.txt, lines: __login.password__}
hints:
  - "`kubectl describe deployment` says which key of which Secret feeds each variable."
  - The values under a Secret's `data` are in base64.
  - "`kubectl -n records get secret NAME -o jsonpath='{.data.KEY}' | base64 -d`"
solution: |
  kubectl -n records describe deployment archiver | grep STORE_PASSWORD
  echo __login.secret__ > /opt/answers/secret-name.txt
  kubectl -n records get secret __login.secret__ -o jsonpath='{.data.passphrase}' | base64 -d > /opt/answers/password.txt
explanation: |
  Base64 is an encoding and no protection: whoever may `get` a Secret, or `exec` into a Pod that uses it, can read it.

  Follow the reference rather than guessing from names, and redirect the value rather than retyping it, since the shell expands `$` and `!`.

  Read: https://kubernetes.io/docs/tasks/configmap-secret/managing-secret-using-kubectl/#decoding-secret
walkthrough:
  - look: k -n records describe deploy archiver | grep STORE_PASSWORD
    tells: key 'passphrase' in secret '__login.secret__'
    note: Note the key too. It is not `password`.
  - fix: echo __login.secret__ > /opt/answers/secret-name.txt
    note: Write down the name.
  - fix: k -n records get secret __login.secret__ -o jsonpath='{.data.passphrase}' | base64 -d > /opt/answers/password.txt
    note: Pipe the value into the file. If you typed it, the shell could change its special characters.
  - verify: head /opt/answers/*
    tells: __login.password__
    note: The password is in plain text.
right:
  - |
    kubectl -n records get deployment archiver -o jsonpath='{..secretKeyRef.name}' > /opt/answers/secret-name.txt
    kubectl -n records exec deployment/archiver -- printenv STORE_PASSWORD > /opt/answers/password.txt
wrong:
  - fails: The password is saved in plain text
    script: kubectl -n records get secret __login.secret__ -o jsonpath='{.data.passphrase}' > /opt/answers/password.txt
  - fails: The password is saved in plain text
    script: kubectl -n records get secret __login.secret__ -o jsonpath='{.data.password}' | base64 -d > /opt/answers/password.txt
