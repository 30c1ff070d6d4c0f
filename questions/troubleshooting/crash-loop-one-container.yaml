title: One container of a Pod keeps failing
topic: crash-loops
difficulty: 3
minutes: 7
task: |
  The Pod of Deployment `blog` in namespace `press` never has all its containers running.

  Fix the Deployment. Keep all its containers and their images. `web` must keep its default port, and `stats` may use any other. `seed` must still provide the page, and `db` must get its password from the existing Secret.
setup: |
  kubectl create namespace press
  kubectl -n press apply -f - <<'EOF'
  apiVersion: v1
  kind: Secret
  metadata: {name: blog-db}
  stringData: {password: quince-31-moor}
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: blog}
  spec:
    selector: {matchLabels: {app: blog}}
    template:
      metadata: {labels: {app: blog}}
      spec:
        volumes: [{name: pages, emptyDir: {}}]
        initContainers:
        - name: seed
          image: busybox:1.36
          command: [sh, -c, "echo First post > __folder__/index.html"]
          volumeMounts: [{name: pages, mountPath: /pages}]
        containers:
        - {name: web, image: "nginx:1.27", volumeMounts: [{name: pages, mountPath: /usr/share/nginx/html}]}
        - {name: stats, image: "hashicorp/http-echo:1.0", args: ["-text=ok", "-listen=:__port__"]}
        - name: db
          image: postgres:17
          env: [{name: __variable__, valueFrom: {secretKeyRef: {name: blog-db, key: password}}}]
  EOF
causes:
  - name: port-taken
    params: {folder: /pages, port: 80, variable: POSTGRES_PASSWORD}
    solution: |
      kubectl -n press logs deployment/blog -c stats
      kubectl -n press patch deployment blog -p '{"spec":{"template":{"spec":{"containers":[{"name":"stats","args":["-text=ok","-listen=:8081"]}]}}}}'
    explanation: The containers of a Pod share one network address, and two of them wanted port 80.
    walkthrough:
      - look: k get pods
        tells: 2/3
        keeps: {pod: '^\S+'}
        note: One of the three containers is not running.
      - look: k describe pod <pod> | grep -E '^  \w+:$|State:|Back-off'
        tells: Back-off restarting failed container stats
        note: The one that fails is `stats`.
      - look: k logs <pod> -c stats
        tells: address already in use
        note: The containers of a Pod share their ports, and `web` has port 80.
      - fix: k edit deploy blog
        note: Give `stats` another port.
        edit: {at: "containers:", replace: "-listen=:80", with: "-listen=:8081"}
  - name: init-fails
    params: {folder: /page, port: 8081, variable: POSTGRES_PASSWORD}
    solution: |
      kubectl -n press logs deployment/blog -c seed
      kubectl -n press patch deployment blog -p '{"spec":{"template":{"spec":{"initContainers":[{"name":"seed","command":["sh","-c","echo First post > /pages/index.html"]}]}}}}'
    explanation: The init container wrote to a folder that does not exist, and nothing else starts until it succeeds.
    walkthrough:
      - look: k get pods
        tells: "Init:"
        keeps: {pod: '^\S+'}
        note: "`Init:` means that an init container fails, so the others have not started."
      - look: k logs <pod> -c seed
        tells: /page/index.html
        note: It writes to a directory that does not exist.
      - look: k describe pod <pod> | grep 'from pages'
        tells: /pages from pages
        note: The shared volume is mounted at `/pages`.
      - fix: k edit deploy blog
        note: Write the page into the volume.
        edit: {at: "initContainers:", replace: /page/, with: /pages/}
  - name: password-misnamed
    params: {folder: /pages, port: 8081, variable: DB_PASSWORD}
    solution: |
      kubectl -n press logs deployment/blog -c db
      kubectl -n press set env deployment/blog -c db --from=secret/blog-db --prefix=POSTGRES_
    explanation: The database wants its password in `POSTGRES_PASSWORD`, and exits without it.
    walkthrough:
      - look: k get pods
        tells: 2/3
        keeps: {pod: '^\S+'}
        note: One of the three containers is not running.
      - look: k describe pod <pod> | grep -E '^  \w+:$|State:|Back-off'
        tells: Back-off restarting failed container db
        note: The one that fails is `db`.
      - look: k logs <pod> -c db
        tells: POSTGRES_PASSWORD
        note: The database wants its password in this variable.
      - fix: k edit deploy blog
        note: The reference to the Secret is right. Only the variable's name is wrong.
        edit: {at: "containers:", replace: DB_PASSWORD, with: POSTGRES_PASSWORD}
checks:
  - title: All the containers run
    points: 2
    rolledOut: {of: deployment/blog, namespace: press}
  - title: The page is there, and the password comes from the Secret
    points: 3
    all:
      - rolledOut: {of: deployment/blog, namespace: press}
      - container: {of: deployment/blog, namespace: press, name: web, files: {/usr/share/nginx/html/index.html: First post}}
      - any:
          - injected: {of: deployment/blog, namespace: press, name: db, from: {POSTGRES_PASSWORD: secret/blog-db/password}}
          - injected: {of: deployment/blog, namespace: press, name: db, from: {$POSTGRES_PASSWORD_FILE: secret/blog-db/password}}
  - title: The containers and their images are kept
    penalty: 5
    podSpec:
      of: deployment/blog
      namespace: press
      has:
        initContainers: [{name: seed, image: "busybox:1.36"}]
        containers: [{name: web, image: "nginx:1.27", command: null, args: null}, {name: stats, image: "hashicorp/http-echo:1.0"}, {name: db, image: "postgres:17", command: null, args: null}]
hints:
  - "`kubectl describe pod` shows which container is in trouble. A status that begins with `Init:` points at an init container."
  - Read that container's log with `-c`. Without it, you get the first container's.
  - The log names a port, a path or a variable. Correct that one in the template.
explanation: |
  `READY 2/3` and `Init:CrashLoopBackOff` both mean that one container fails while the others are fine. Find it first, and then read its own log.

  Read: https://kubernetes.io/docs/tasks/debug/debug-application/debug-init-containers/
walkthrough:
  - look: k config set-context --current --namespace press
    note: Several commands follow in this namespace, so set it once.
  - steps: cause
  - verify: k rollout status deploy blog
    tells: successfully rolled out
    note: The new Pods are ready, and the old ones are being removed.
right:
  - |
    kubectl -n press get deployment blog -o yaml | sed 's/listen=:80$/listen=:9000/; s#/page/#/pages/#; s/name: DB_PASSWORD/name: POSTGRES_PASSWORD/' | kubectl replace -f -
wrong:
  - fails: The containers and their images are kept
    script: kubectl -n press patch deployment blog --type=json -p '[{"op":"remove","path":"/spec/template/spec/containers/1"}]'
  - fails: The page is there, and the password comes from the Secret
    script: kubectl -n press set env deployment/blog -c db POSTGRES_HOST_AUTH_METHOD=trust
