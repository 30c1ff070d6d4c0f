title: Bring up a broken release
topic: crash-loops
difficulty: 3
minutes: 9
task: |
  Deployment `catalog` in namespace `books` has never worked, for more than one reason. Its release note says:

  - image `redis:7.4`, 2 replicas, with a memory limit of `64Mi`;
  - it listens on port `6380`, and is ready once that port accepts connections;
  - the variable `CACHE_PASSWORD` comes from Secret `catalog-auth`.

  Fix the Deployment so that it matches the note, with both Pods ready. Do not change the Secret.
setup: |
  kubectl create namespace books
  kubectl -n books create deployment reviews --image=nginx:1.27
  kubectl -n books apply -f - <<EOF
  apiVersion: v1
  kind: Secret
  metadata: {name: catalog-auth}
  stringData: {password: folio-27-ink}
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: catalog}
  spec:
    replicas: 2
    selector: {matchLabels: {app: catalog}}
    template:
      metadata: {labels: {app: catalog}}
      spec:
        containers:
        - name: redis
          image: "__image__"
          command: [__program__, --port, "__port__"]
          env: [{name: CACHE_PASSWORD, valueFrom: {secretKeyRef: {name: __secret__, key: __key__}}}]
          resources: {limits: {memory: 64Mi}}
          readinessProbe: {tcpSocket: {port: __probed__}}
  EOF
causes:
  - name: tag-key-probe
    params: {image: "redis:7.40", program: redis-server, port: 6380, secret: catalog-auth, key: pass, probed: 6379}
    explanation: The tag, the Secret's key and the probe's port were wrong.
    walkthrough:
      - look: "k describe deploy catalog | grep -A16 Containers:"
        tells: "Image: redis:7.40"
        note: Read the whole template against the note. The tag, the Secret's key and the probe's port all differ.
      - fix: k edit deploy catalog
        note: Correct all three in one edit.
        edit:
          - at: "containers:"
            replace: "key: pass"
            with: "key: password"
          - at: "containers:"
            replace: redis:7.40
            with: redis:7.4
          - at: "readinessProbe:"
            replace: "6379"
            with: "6380"
  - name: secret-program-port
    params: {image: "redis:7.4", program: redis, port: 6379, secret: catalog-oauth, key: password, probed: 6380}
    explanation: The Secret's name, the program's name and the port that it was told to use were wrong.
    walkthrough:
      - look: "k describe deploy catalog | grep -A16 Containers:"
        tells: catalog-oauth
        note: Read the whole template against the note. The Secret's name differs, and so does `--port`.
      - fix: k edit deploy catalog
        note: Correct both.
        edit:
          - at: "containers:"
            replace: catalog-oauth
            with: catalog-auth
          - at: "command:"
            replace: "6379"
            with: "6380"
      - look: k events --types=Warning | tail -5
        tells: '"redis": executable file not found'
        note: "The new Pod gets further, and shows a third fault: the image has no such program."
      - fix: k edit deploy catalog
        note: The server is called `redis-server`.
        edit: {at: "command:", replace: "- redis", with: "- redis-server"}
checks:
  - title: The container runs, with its image, limit and password
    points: 3
    all:
      - podSpec: {of: deployment/catalog, namespace: books, has: {containers: [{image: "redis:7.4", resources: {limits: {memory: 64Mi}}}]}}
      - injected: {of: deployment/catalog, namespace: books, from: {CACHE_PASSWORD: secret/catalog-auth/password}}
  - title: Both Pods are ready on port 6380
    points: 3
    all:
      - running: {of: deployment/catalog, namespace: books, replicas: 2}
      - podSpec: {of: deployment/catalog, namespace: books, has: {containers: [{readinessProbe: {$anyOf: [{tcpSocket: {port: 6380}}, {exec: {command: {$matches: "6380"}}}]}}]}}
  - title: The Secret is kept
    penalty: 3
    unchanged: {of: secret/catalog-auth, namespace: books}
hints:
  - Each fault hides the next. After every fix, look at the newest Pod again.
  - A container needs its image, then its configuration, then a program that starts, and then a probe that passes.
  - The server is `redis-server`. Check the tag, the Secret's name and key, `--port`, and the probe's port.
solution: |
  kubectl -n books patch deployment catalog -p '
  spec:
    template:
      spec:
        containers:
        - name: redis
          image: redis:7.4
          command: [redis-server, --port, "6380"]
          env:
          - name: CACHE_PASSWORD
            valueFrom:
              secretKeyRef: {name: catalog-auth, key: password}
          readinessProbe:
            tcpSocket: {port: 6380}'
explanation: |
  The status tells how far a container got: `ImagePullBackOff`, then `CreateContainerConfigError`, then `CrashLoopBackOff`, then `Running` but not ready. A new status after a fix is progress. With a description of what is right, it is faster still to read the template against it once.

  Read: https://kubernetes.io/docs/tasks/debug/debug-application/debug-pods/
walkthrough:
  - look: k config set-context --current --namespace books
    note: Several commands follow in this namespace, so set it once.
  - look: k describe secret catalog-auth
    tells: "password:"
    note: The note does not name the Secret's key, so look it up.
  - steps: cause
  - verify: k rollout status deploy catalog
    tells: successfully rolled out
    note: The new Pods are ready, and the old ones are being removed.
right:
  - |
    kubectl -n books set image deployment/catalog redis=redis:7.4
    kubectl -n books set env deployment/catalog --from=secret/catalog-auth --prefix=CACHE_
    kubectl -n books patch deployment catalog -p '{"spec":{"template":{"spec":{"containers":[{"name":"redis","command":null,"args":["--port","6380"],"readinessProbe":{"tcpSocket":{"port":6380}}}]}}}}'
wrong:
  - fails: Both Pods are ready on port 6380
    script: |
      kubectl -n books set image deployment/catalog redis=redis:7.4
      kubectl -n books set env deployment/catalog --from=secret/catalog-auth --prefix=CACHE_
  - fails: The Secret is kept
    script: kubectl -n books patch secret catalog-auth -p '{"stringData":{"pass":"folio-27-ink"}}'
