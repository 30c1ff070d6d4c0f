title: Containers that share a folder
topic: pods
difficulty: 3
minutes: 8
params:
  name: [beacon, lantern]
task: |
  Create Pod `__name__` in namespace `field`, with these containers, all running:

  - `writer`, image `busybox:1.36`. Its variable `NODE` holds the name of whichever node the Pod is on. Every few seconds it appends the line `on NODE`, with that name in place of `NODE`, to `/out/where.txt`.
  - `reader`, image `busybox:1.36`. It sees that file as `/in/where.txt`, through a read-only mount, and prints its lines to its log.
  - `web`, image `nginx:1.27`. It sees that file as `/usr/share/nginx/html/where.txt`.

  The shared volume must last only as long as the Pod.
grace: 35
setup: |
  kubectl create namespace field
  kubectl -n field run relay --image=nginx:1.27
checks:
  - title: The three containers run
    points: 1
    all:
      - running: {of: pod/__name__, namespace: field}
      - podSpec:
          of: pod/__name__
          namespace: field
          has: {containers: [{name: writer, image: "busybox:1.36"}, {name: reader, image: "busybox:1.36"}, {name: web, image: "nginx:1.27"}]}
  - title: The writer knows its node, and writes more than one line
    points: 2
    all:
      - podSpec: {of: pod/__name__, namespace: field, has: {containers: [{name: writer, env: [{name: NODE, valueFrom: {fieldRef: {fieldPath: spec.nodeName}}}]}]}}
      - container: {of: pod/__name__, namespace: field, name: writer, files: {/out/where.txt: "\non worker-"}}
  - title: The reader prints the file from a read-only mount
    points: 2
    all:
      - container: {of: pod/__name__, namespace: field, name: reader, files: {/in/where.txt: on worker-}, logs: on worker-}
      - podSpec: {of: pod/__name__, namespace: field, has: {containers: [{name: reader, volumeMounts: [{mountPath: /in, readOnly: true}]}]}}
  - title: The web server sees it, on a volume that ends with the Pod
    points: 1
    all:
      - container: {of: pod/__name__, namespace: field, name: web, files: {/usr/share/nginx/html/where.txt: on worker-}}
      - podSpec: {of: pod/__name__, namespace: field, has: {volumes: [{emptyDir: {}}]}}
hints:
  - Containers of a Pod share no files, unless each mounts the same volume.
  - Use an `emptyDir`. The downward API gives a variable the value of one of the Pod's fields.
  - "The variable is `valueFrom: {fieldRef: {fieldPath: spec.nodeName}}`, and the reader runs `tail -F /in/where.txt`."
solution: |
  kubectl -n field apply -f - <<'EOF'
  apiVersion: v1
  kind: Pod
  metadata:
    name: __name__
  spec:
    volumes:
    - {name: shared, emptyDir: {}}
    containers:
    - name: writer
      image: busybox:1.36
      command: [sh, -c, 'while true; do echo "on $NODE" >> /out/where.txt; sleep 5; done']
      env:
      - name: NODE
        valueFrom:
          fieldRef: {fieldPath: spec.nodeName}
      volumeMounts: [{name: shared, mountPath: /out}]
    - name: reader
      image: busybox:1.36
      command: [tail, -F, /in/where.txt]
      volumeMounts: [{name: shared, mountPath: /in, readOnly: true}]
    - name: web
      image: nginx:1.27
      volumeMounts: [{name: shared, mountPath: /usr/share/nginx/html}]
  EOF
  kubectl -n field logs __name__ -c reader
explanation: |
  One volume can be mounted at a different path in each container, and `readOnly` belongs to the mount. An `emptyDir` outlives a container's restart, but not the Pod.

  Containers start in no reliable order, so use `tail -F`, which waits for a file. In a heredoc, quote the delimiter (`<<'EOF'`), or your own shell expands `$NODE`.

  Read: https://kubernetes.io/docs/tasks/inject-data-application/environment-variable-expose-pod-information/
walkthrough:
  - look: k explain pod.spec.containers.env.valueFrom.fieldRef
    tells: spec.nodeName
    note: A variable can take a field of its own Pod.
  - fix: k -n field run __name__ --image=nginx:1.27 --dry-run=client -o yaml > pod.yaml
    note: Let kubectl write the Pod.
  - fix: vim pod.yaml
    note: Each container mounts the one `emptyDir` at a path of its own. `tail -F` waits for a file that does not exist yet.
    edit:
      at: "containers:"
      becomes: |
        volumes:
        - name: shared
          emptyDir: {}
        containers:
        - name: writer
          image: busybox:1.36
          command: [sh, -c, 'while true; do echo "on $NODE" >> /out/where.txt; sleep 5; done']
          env:
          - name: NODE
            valueFrom:
              fieldRef:
                fieldPath: spec.nodeName
          volumeMounts:
          - name: shared
            mountPath: /out
        - name: reader
          image: busybox:1.36
          command: [tail, -F, /in/where.txt]
          volumeMounts:
          - name: shared
            mountPath: /in
            readOnly: true
        - name: web
          image: nginx:1.27
          volumeMounts:
          - name: shared
            mountPath: /usr/share/nginx/html
  - fix: k apply -f pod.yaml
    note: Create it from the file.
  - verify: k -n field logs __name__ -c reader
    tells: on worker-
    note: The line has gone from one container to another.
right:
  - |
    kubectl -n field apply -f - <<EOF
    apiVersion: v1
    kind: Pod
    metadata: {name: __name__}
    spec:
      volumes: [{name: v, emptyDir: {medium: Memory}}]
      initContainers:
      - name: writer
        restartPolicy: Always
        image: busybox:1.36
        args: [sh, -c, 'while :; do echo on \$(NODE) >> /out/where.txt; sleep 2; done']
        env: [{name: NODE, valueFrom: {fieldRef: {fieldPath: spec.nodeName}}}]
        volumeMounts: [{name: v, mountPath: /out/}]
      containers:
      - {name: web, image: "nginx:1.27", volumeMounts: [{name: v, mountPath: /usr/share/nginx/html}]}
      - {name: reader, image: "busybox:1.36", args: [sh, -c, "while sleep 3; do cat /in/where.txt; done"], volumeMounts: [{name: v, mountPath: /in/, readOnly: true}]}
    EOF
wrong:
  - fails: The writer knows its node, and writes more than one line
    script: kubectl -n field run __name__ --image=busybox:1.36 --env=NODE=worker-1 -- sleep 3600
  - fails: The reader prints the file from a read-only mount
    script: |
      kubectl -n field apply -f - <<'EOF'
      apiVersion: v1
      kind: Pod
      metadata: {name: __name__}
      spec:
        volumes: [{name: a, emptyDir: {}}, {name: b, emptyDir: {}}]
        containers:
        - {name: writer, image: "busybox:1.36", args: [sh, -c, "echo on worker-1 > /out/where.txt; sleep 3600"], volumeMounts: [{name: a, mountPath: /out}]}
        - {name: reader, image: "busybox:1.36", args: [tail, -F, /in/where.txt], volumeMounts: [{name: b, mountPath: /in, readOnly: true}]}
      EOF
