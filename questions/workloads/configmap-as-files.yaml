title: Mount files from a ConfigMap
topic: configmaps
difficulty: 3
minutes: 8
params:
  name: [status, helpdesk]
task: |
  Create ConfigMap `__name__-files` in namespace `support` from the two files in `/opt/site`, with their names as its keys.

  In the running Pods of Deployment `__name__`, that ConfigMap must provide:

  - `page.html` as `/usr/share/nginx/html/index.html`, without hiding the other files that the image has in that folder;
  - `banner.txt` as `/etc/site/motd`. The page must not appear in `/etc/site`.
setup: |
  kubectl create namespace support
  kubectl -n support create deployment __name__ --image=nginx:1.27 --replicas=2
  kubectl -n support create configmap faq --from-literal=language=en
  mkdir -p /opt/site
  echo '<h1>All systems are working</h1>' > /opt/site/page.html
  echo 'Maintenance on Sunday' > /opt/site/banner.txt
checks:
  - title: The ConfigMap holds both files
    points: 1
    fields:
      of: configmap/__name__-files
      namespace: support
      has: {data: {page.html: {$matches: All systems are working}, banner.txt: {$matches: Maintenance on Sunday}}}
  - title: The page is mounted beside the image's files
    points: 3
    all:
      - injected: {of: deployment/__name__, namespace: support, from: {/usr/share/nginx/html/index.html: configmap/__name__-files/page.html}}
      - container: {of: deployment/__name__, namespace: support, files: {/usr/share/nginx/html/50x.html: ""}}
  - title: The banner is mounted without the page
    points: 2
    all:
      - injected: {of: deployment/__name__, namespace: support, from: {/etc/site/motd: configmap/__name__-files/banner.txt}}
      - container: {of: deployment/__name__, namespace: support, hides: {/etc/site: All systems are working}}
hints:
  - "`--from-file` takes a folder. A volume that is mounted on a folder hides all that was there."
  - "`subPath` mounts one file of a volume. `items` chooses and renames the keys of a volume."
  - "Mount one volume twice, such as `{name: files, mountPath: /etc/site/motd, subPath: banner.txt}`."
solution: |
  kubectl -n support create configmap __name__-files --from-file=/opt/site
  kubectl -n support patch deployment __name__ -p '
  spec:
    template:
      spec:
        volumes:
        - name: files
          configMap: {name: __name__-files}
        containers:
        - name: nginx
          volumeMounts:
          - {name: files, mountPath: /usr/share/nginx/html/index.html, subPath: page.html}
          - {name: files, mountPath: /etc/site/motd, subPath: banner.txt}'
  kubectl -n support rollout status deployment/__name__
  kubectl -n support exec deployment/__name__ -- ls /usr/share/nginx/html /etc/site
explanation: |
  A ConfigMap volume is a folder with a file for each key, and covers whatever folder it is mounted on. With `subPath`, `mountPath` names a single file, and its neighbours stay visible.

  The price is that a `subPath` mount never sees a later change to the ConfigMap. Where the folder is yours alone, prefer `items`.

  Read: https://kubernetes.io/docs/concepts/storage/volumes/#using-subpath
walkthrough:
  - look: k config set-context --current --namespace support
    note: All the work is in one namespace, so set it once.
  - look: ls /opt/site
    tells: page.html
    note: The folder holds only the two files, so it can be given whole.
  - fix: k create cm __name__-files --from-file=/opt/site
    note: Each file becomes a key.
  - fix: k edit deploy __name__
    note: "`subPath` mounts one key as one file, and leaves the rest of the folder as it is."
    edit:
      - at:
          - "template:"
          - "containers:"
          - "image:"
        after: |
          volumeMounts:
          - name: files
            mountPath: /usr/share/nginx/html/index.html
            subPath: page.html
          - name: files
            mountPath: /etc/site/motd
            subPath: banner.txt
      - at:
          - "template:"
          - "containers:"
        before: |
          volumes:
          - name: files
            configMap:
              name: __name__-files
  - verify: k rollout status deploy __name__
    tells: successfully rolled out
    note: The new Pods are running.
  - verify: k exec deploy/__name__ -- ls /usr/share/nginx/html /etc/site
    tells: 50x.html
    note: The file of the image is still there, and `/etc/site` holds only `motd`.
right:
  - |
    kubectl -n support create configmap __name__-files --from-file=/opt/site/page.html --from-file=/opt/site/banner.txt
    kubectl -n support patch deployment __name__ -p '{"spec":{"template":{"spec":{"volumes":[{"name":"page","configMap":{"name":"__name__-files","items":[{"key":"page.html","path":"index.html"}]}},{"name":"banner","configMap":{"name":"__name__-files","items":[{"key":"banner.txt","path":"motd"}]}}],"containers":[{"name":"nginx","volumeMounts":[{"name":"page","mountPath":"/usr/share/nginx/html/index.html","subPath":"index.html"},{"name":"banner","mountPath":"/etc/site/"}]}]}}}}'
wrong:
  - fails: The page is mounted beside the image's files
    script: |
      kubectl -n support create configmap __name__-files --from-file=/opt/site
      kubectl -n support patch deployment __name__ -p '{"spec":{"template":{"spec":{"volumes":[{"name":"page","configMap":{"name":"__name__-files","items":[{"key":"page.html","path":"index.html"}]}}],"containers":[{"name":"nginx","volumeMounts":[{"name":"page","mountPath":"/usr/share/nginx/html"}]}]}}}}'
  - fails: The banner is mounted without the page
    script: |
      kubectl -n support create configmap __name__-files --from-file=/opt/site
      kubectl -n support patch deployment __name__ -p '{"spec":{"template":{"spec":{"volumes":[{"name":"files","configMap":{"name":"__name__-files"}}],"containers":[{"name":"nginx","volumeMounts":[{"name":"files","mountPath":"/etc/site/motd"}]}]}}}}'
