title: A Pod that is never whole
topic: crash-loops
difficulty: 3
minutes: 7
task: |
  The Pod of Deployment `blog` in namespace `press` never has all its containers running.

  Mend the Deployment. Keep all its containers and their images. `web` must keep its default port, and `stats` may use any other. `seed` must still provide the page, and `db` must get its password from the Secret that is there.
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
  - name: init-fails
    params: {folder: /page, port: 8081, variable: POSTGRES_PASSWORD}
    solution: |
      kubectl -n press logs deployment/blog -c seed
      kubectl -n press patch deployment blog -p '{"spec":{"template":{"spec":{"initContainers":[{"name":"seed","command":["sh","-c","echo First post > /pages/index.html"]}]}}}}'
    explanation: The init container wrote to a folder that does not exist, and nothing else starts until it succeeds.
  - name: password-misnamed
    params: {folder: /pages, port: 8081, variable: DB_PASSWORD}
    solution: |
      kubectl -n press logs deployment/blog -c db
      kubectl -n press set env deployment/blog -c db --from=secret/blog-db --prefix=POSTGRES_
    explanation: The database wants its password in `POSTGRES_PASSWORD`, and exits without it.
checks:
  - title: All the containers run, with the page and the password
    points: 5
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
  `READY 2/3` and `Init:CrashLoopBackOff` both mean that one container fails while the others are innocent. Find it first, and then read its own log.

  Read: https://kubernetes.io/docs/tasks/debug/debug-application/debug-init-containers/
right:
  - |
    kubectl -n press get deployment blog -o yaml | sed 's/listen=:80$/listen=:9000/; s#/page/#/pages/#; s/name: DB_PASSWORD/name: POSTGRES_PASSWORD/' | kubectl replace -f -
wrong:
  - fails: The containers and their images are kept
    script: kubectl -n press patch deployment blog --type=json -p '[{"op":"remove","path":"/spec/template/spec/containers/1"}]'
  - fails: All the containers run, with the page and the password
    script: kubectl -n press set env deployment/blog -c db POSTGRES_HOST_AUTH_METHOD=trust
