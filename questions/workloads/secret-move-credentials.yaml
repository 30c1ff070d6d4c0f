title: Move credentials into a Secret
topic: secrets
difficulty: 3
minutes: 8
params:
  name: [payroll, expenses]
  password: [heron-55-lake, walnut-81-dune]
task: |
  Deployment `__name__` in namespace `people` has its database password in plain text.

  1. Create Secret `__name__-credentials` there. Its key `password` holds that password, and its key `signing.key` the content of `/opt/keys/signing.key`.
  2. The container must get the variable `DB_PASSWORD` from that Secret instead. Keep its other variables.
  3. The container must find the signing key at `/etc/signing/signing.key`, from the Secret, with mode `0400`. The password must not appear in that folder.
setup: |
  kubectl create namespace people
  kubectl -n people create deployment directory --image=httpd:2.4
  kubectl -n people apply -f - <<EOF
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: __name__}
  spec:
    replicas: 2
    selector: {matchLabels: {app: __name__}}
    template:
      metadata: {labels: {app: __name__}}
      spec:
        containers:
        - name: app
          image: nginx:1.27
          env: [{name: DB_USER, value: __name__}, {name: DB_PASSWORD, value: __password__}]
  EOF
  mkdir -p /opt/keys
  echo practice-signing-key > /opt/keys/signing.key
checks:
  - title: DB_PASSWORD comes from the Secret, and is the same
    points: 3
    all:
      - injected: {of: deployment/__name__, namespace: people, from: {DB_PASSWORD: secret/__name__-credentials/password}}
      - container: {of: deployment/__name__, namespace: people, env: {DB_PASSWORD: __password__, DB_USER: __name__}}
  - title: The signing key is mounted from the Secret
    points: 2
    all:
      - injected: {of: deployment/__name__, namespace: people, from: {/etc/signing/signing.key: secret/__name__-credentials/signing.key}}
      - container: {of: deployment/__name__, namespace: people, files: {/etc/signing/signing.key: practice-signing-key}}
  - title: It has mode 0400, and the password is not beside it
    points: 1
    container: {of: deployment/__name__, namespace: people, modes: {/etc/signing/signing.key: "0400"}, hides: {/etc/signing: __password__}}
hints:
  - "`kubectl create secret generic` takes `--from-literal` and `--from-file` together."
  - In the variable, `valueFrom.secretKeyRef` replaces `value`. In the volume, `items` chooses the keys.
  - "The volume is `secret: {secretName: __name__-credentials, defaultMode: 0400, items: [{key: signing.key, path: signing.key}]}`."
solution: |
  kubectl -n people set env deployment/__name__ --list
  kubectl -n people create secret generic __name__-credentials --from-literal=password=__password__ --from-file=/opt/keys/signing.key
  kubectl -n people patch deployment __name__ -p '
  spec:
    template:
      spec:
        volumes:
        - name: signing
          secret:
            secretName: __name__-credentials
            defaultMode: 0400
            items: [{key: signing.key, path: signing.key}]
        containers:
        - name: app
          env:
          - name: DB_PASSWORD
            value: null
            valueFrom:
              secretKeyRef: {name: __name__-credentials, key: password}
          volumeMounts:
          - {name: signing, mountPath: /etc/signing}'
explanation: |
  A variable has `value` or `valueFrom`, never both, so the old value must go; in a patch, `null` removes it. A Secret volume shows every key unless `items` lists some.

  The mode is a number. In YAML `0400` is octal; `400` is decimal, and gives mode 0620. JSON has no octal, so write `256` there.

  Read: https://kubernetes.io/docs/tasks/inject-data-application/distribute-credentials-secure/
walkthrough:
  - look: k config set-context --current --namespace people
    note: All the work is in one namespace, so set it once.
  - look: k set env deploy __name__ --list
    tells: DB_PASSWORD=__password__
    note: Here is the password.
  - fix: k create secret generic __name__-credentials --from-literal=password=__password__ --from-file=/opt/keys/signing.key
    note: kubectl encodes the values, and names the second key after its file.
  - fix: k edit deploy __name__
    note: "`valueFrom` takes the place of `value`. `items` keeps the password out of the folder."
    edit:
      - at:
          - "template:"
          - "name: DB_PASSWORD"
          - "value:"
        becomes: |
          valueFrom:
            secretKeyRef:
              name: __name__-credentials
              key: password
      - at:
          - "template:"
          - "containers:"
          - "image:"
        after: |
          volumeMounts:
          - name: signing
            mountPath: /etc/signing
      - at:
          - "template:"
          - "containers:"
        before: |
          volumes:
          - name: signing
            secret:
              secretName: __name__-credentials
              defaultMode: 0400
              items:
              - key: signing.key
                path: signing.key
  - verify: k rollout status deploy __name__
    tells: successfully rolled out
    note: The new Pods are running.
  - verify: k exec deploy/__name__ -- ls -lL /etc/signing
    tells: -r-------- ... signing.key
    note: Only the key is there, with its mode.
right:
  - |
    kubectl -n people apply -f - <<EOF
    apiVersion: v1
    kind: Secret
    metadata: {name: __name__-credentials}
    data:
      password: $(echo -n __password__ | base64)
      signing.key: $(base64 -w0 /opt/keys/signing.key)
    EOF
    kubectl -n people set env deployment/__name__ --from=secret/__name__-credentials --keys=password --prefix=DB_
    kubectl -n people patch deployment __name__ -p '{"spec":{"template":{"spec":{"volumes":[{"name":"s","secret":{"secretName":"__name__-credentials","defaultMode":256}}],"containers":[{"name":"app","volumeMounts":[{"name":"s","mountPath":"/etc/signing/signing.key","subPath":"signing.key"}]}]}}}}'
wrong:
  - fails: DB_PASSWORD comes from the Secret, and is the same
    script: |
      echo __password__ > password
      kubectl -n people create secret generic __name__-credentials --from-file=password --from-file=/opt/keys/signing.key
      kubectl -n people set env deployment/__name__ --from=secret/__name__-credentials --keys=password --prefix=DB_
  - fails: It has mode 0400, and the password is not beside it
    script: |
      kubectl -n people create secret generic __name__-credentials --from-literal=password=__password__ --from-file=/opt/keys/signing.key
      kubectl -n people patch deployment __name__ -p '{"spec":{"template":{"spec":{"volumes":[{"name":"s","secret":{"secretName":"__name__-credentials","defaultMode":256}}],"containers":[{"name":"app","volumeMounts":[{"name":"s","mountPath":"/etc/signing"}]}]}}}}'
