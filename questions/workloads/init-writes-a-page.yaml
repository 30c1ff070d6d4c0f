title: Prepare a page before the server starts
topic: sidecars
difficulty: 2
minutes: 6
params:
  name: [notice, welcome]
  text: [Back at noon, Opening soon]
task: |
  The Pods of Deployment `__name__` in namespace `kiosk` never become ready, because the folder that they serve is empty.

  Add a container named `prepare`, with image `busybox:1.36`, that runs to its end before the web server starts. It must put an `index.html` with the text `__text__` into that folder. Both Pods must then be ready, with their probe as it is.
setup: |
  kubectl create namespace kiosk
  kubectl -n kiosk apply -f - <<EOF
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: __name__}
  spec:
    replicas: 2
    selector: {matchLabels: {app: __name__}}
    template:
      metadata: {labels: {app: __name__}}
      spec:
        volumes: [{name: cache, emptyDir: {}}, {name: content, emptyDir: {}}]
        containers:
        - name: web
          image: nginx:1.27
          readinessProbe: {httpGet: {path: /index.html, port: 80}}
          volumeMounts: [{name: cache, mountPath: /var/cache/nginx}, {name: content, mountPath: /usr/share/nginx/html}]
  EOF
checks:
  - title: prepare runs before the web server
    points: 1
    podSpec: {of: deployment/__name__, namespace: kiosk, has: {initContainers: [{name: prepare, image: "busybox:1.36", restartPolicy: null}]}}
  - title: Both Pods are ready, and have the page
    points: 3
    all:
      - running: {of: deployment/__name__, namespace: kiosk, replicas: 2}
      - container: {of: deployment/__name__, namespace: kiosk, name: web, files: {/usr/share/nginx/html/index.html: __text__}}
  - title: The probe is kept
    penalty: 2
    podSpec: {of: deployment/__name__, namespace: kiosk, has: {containers: [{name: web, readinessProbe: {httpGet: {path: /index.html, port: 80}, periodSeconds: 10, failureThreshold: 3}}]}}
equivalent:
  - answer: with another noon
    because: The page still holds the text.
hints:
  - See which volume is mounted on the folder that nginx serves.
  - Under `initContainers`, mount that volume on any path, and write the file there.
  - "A redirection needs a shell: `command: [sh, -c, 'echo __text__ > /work/index.html']`."
solution: |
  kubectl -n kiosk patch deployment __name__ -p '
  spec:
    template:
      spec:
        initContainers:
        - name: prepare
          image: busybox:1.36
          command: [sh, -c, "echo __text__ > /work/index.html"]
          volumeMounts: [{name: content, mountPath: /work}]'
explanation: |
  Init containers run one after another, each to a successful end, before the main containers start. What they write survives only on a volume.

  `command` is not run by a shell. Without `sh -c`, `>` is one more word for `echo` to print.

  Read: https://kubernetes.io/docs/concepts/workloads/pods/init-containers/
walkthrough:
  - look: k -n kiosk describe deploy __name__ | grep -A2 Mounts
    tells: /usr/share/nginx/html from content
    note: The served folder is the volume `content`, so the new container must write there.
  - fix: k -n kiosk edit deploy __name__
    note: An init container runs to its end first. The redirection needs a shell.
    edit:
      at:
        - "template:"
        - "containers:"
      before: |
        initContainers:
        - name: prepare
          image: busybox:1.36
          command: [sh, -c, "echo __text__ > /work/index.html"]
          volumeMounts:
          - name: content
            mountPath: /work
  - verify: k -n kiosk rollout status deploy __name__
    tells: successfully rolled out
    note: The probe succeeds now.
  - verify: k -n kiosk exec deploy/__name__ -c web -- curl -s localhost
    tells: __text__
    note: nginx serves the page.
right:
  - |
    kubectl -n kiosk create configmap page --from-literal=index.html='<p>__text__</p>'
    kubectl -n kiosk patch deployment __name__ -p '{"spec":{"template":{"spec":{"volumes":[{"name":"page","configMap":{"name":"page"}}],"initContainers":[{"name":"prepare","image":"busybox:1.36","command":["cp","/page/index.html","/html/"],"volumeMounts":[{"name":"page","mountPath":"/page"},{"name":"content","mountPath":"/html"}]}]}}}}'
wrong:
  - fails: Both Pods are ready, and have the page
    script: |
      kubectl -n kiosk patch deployment __name__ -p '{"spec":{"template":{"spec":{"initContainers":[{"name":"prepare","image":"busybox:1.36","command":["echo","__text__",">","/work/index.html"],"volumeMounts":[{"name":"content","mountPath":"/work"}]}]}}}}'
  - fails: prepare runs before the web server
    script: |
      kubectl -n kiosk patch deployment __name__ -p '{"spec":{"template":{"spec":{"containers":[{"name":"prepare","image":"busybox:1.36","command":["sh","-c","echo __text__ > /work/index.html"],"volumeMounts":[{"name":"content","mountPath":"/work"}]}]}}}}'
