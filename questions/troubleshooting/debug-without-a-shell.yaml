title: Look inside Pods with kubectl debug
topic: crash-loops
difficulty: 2
minutes: 7
params:
  case:
    - {port: 7071, status: queue-depth-412}
    - {port: 9465, status: queue-depth-87}
task: |
  Two Pods in namespace `media` need a closer look. Do not delete or recreate either of them.

  1. The image of Pod `encoder` has no shell. Add an ephemeral container named `inspector` to that Pod, with the image `busybox:1.36`.
  2. `encoder` serves a status page over HTTP, but a NetworkPolicy blocks all connections from outside the Pod. Save that page to `/opt/answers/status.txt`, without changing the policy.
  3. Pod `importer` exits too quickly to be examined. Create a copy of it named `importer-debug`, in which its container runs `sleep 3600` instead of its own command. The copy must keep running, and Service `importer` must not select it.
setup: |
  mkdir -p /opt/answers
  kubectl create namespace media
  kubectl -n media apply -f - <<'EOF'
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: importer}
  data: {source: /mnt/incoming}
  ---
  apiVersion: networking.k8s.io/v1
  kind: NetworkPolicy
  metadata: {name: encoder}
  spec: {podSelector: {matchLabels: {app: encoder}}, policyTypes: [Ingress]}
  ---
  apiVersion: v1
  kind: Pod
  metadata: {name: encoder, labels: {app: encoder}}
  spec:
    containers:
    - {name: encoder, image: "hashicorp/http-echo:1.0", args: ["-listen=:__case.port__", "-text=__case.status__"]}
  ---
  apiVersion: v1
  kind: Pod
  metadata: {name: importer, labels: {app: importer}}
  spec:
    volumes: [{name: settings, configMap: {name: importer}}]
    containers:
    - name: loader
      image: busybox:1.36
      command: [sh, -c, 'ls $(cat /etc/importer/source)']
      volumeMounts: [{name: settings, mountPath: /etc/importer}]
  EOF
  kubectl -n media create service clusterip importer --tcp=80
checks:
  - title: encoder has the ephemeral container
    points: 2
    fields: {of: pod/encoder, namespace: media, has: {spec: {ephemeralContainers: [{name: inspector, image: "busybox:1.36"}]}}}
  - title: The status page is saved
    points: 2
    file: {path: /opt/answers/status.txt, contains: __case.status__, lacks: "-text="}
  - title: The copy runs sleep, with the original's configuration
    points: 2
    all:
      - running: {of: pod/importer-debug, namespace: media}
      - container: {of: pod/importer-debug, namespace: media, name: loader, files: {/etc/importer/source: /mnt/incoming}}
      - podSpec: {of: pod/importer-debug, namespace: media, has: {containers: [{name: loader, $anyOf: [{command: {$matches: 'sleep\W+3600'}}, {args: {$matches: '3600'}}]}]}}
  - title: The Service does not select the copy
    points: 1
    all:
      - label: {of: pod/importer-debug, namespace: media, lacks: app=importer}
      - unchanged: {of: service/importer, namespace: media}
  - title: The original Pods and the policy are kept
    penalty: 4
    all:
      - unchanged: {of: networkpolicy/encoder, namespace: media}
      - unchanged: {of: pod/encoder, namespace: media, fields: metadata.uid}
      - unchanged: {of: pod/importer, namespace: media, fields: metadata.uid}
hints:
  - "`kubectl debug -h` has an example for each part. All containers of a Pod share its network."
  - "`-c` names the container. Give the ephemeral one a command that lasts, and then use `kubectl exec` in it."
  - "`kubectl debug importer --copy-to=NAME -c CONTAINER -- COMMAND` changes the command of an existing container in the copy."
solution: |
  kubectl -n media debug encoder --image=busybox:1.36 -c inspector -- sleep 600
  kubectl -n media exec encoder -c inspector -- wget -qO- 127.0.0.1:__case.port__ > /opt/answers/status.txt
  kubectl -n media debug importer --copy-to=importer-debug -c loader -- sleep 3600
explanation: |
  An ephemeral container joins a running Pod and shares its network, so it reaches the application at the loopback address, where no NetworkPolicy applies. It cannot be changed or removed afterwards, so get its name and image right the first time.

  A Pod's command cannot be edited, so a container that exits at once is examined in a copy. `kubectl debug` leaves the labels out of the copy, which keeps it out of Services and ReplicaSets.

  Read: https://kubernetes.io/docs/tasks/debug/debug-application/debug-running-pod/
walkthrough:
  - look: k config set-context --current --namespace media
    note: Several commands follow in this namespace, so set it once.
  - fix: k debug encoder --image busybox:1.36 -c inspector -- sleep 600
    note: "`-c` names the ephemeral container, and `sleep` keeps it running."
  - look: k exec encoder -c inspector -- netstat -tln
    tells: :__case.port__ ... LISTEN
    note: It shares the Pod's network, so it sees which port the application listens on.
  - fix: k exec encoder -c inspector -- wget -qO- 127.0.0.1:__case.port__ > /opt/answers/status.txt
    note: The request is made in the Pod, and the redirection writes on this host.
  - look: k get pod importer -o jsonpath='{.spec.containers[*].name}'
    tells: loader
    note: The copy needs the name of the container whose command is to change.
  - fix: k debug importer --copy-to importer-debug -c loader -- sleep 3600
    note: With the name of an existing container, the command replaces its own. Any other name would add a container.
  - verify: cat /opt/answers/status.txt; k get pods --show-labels
    tells: importer-debug 1/1 Running ... <none>
    note: The copy runs, and has no labels that the Service could select.
right:
  - |
    kubectl -n media debug encoder --image=busybox:1.36 --container=inspector --target=encoder -- wget -qO- 127.0.0.1:__case.port__
    kubectl -n media logs encoder -c inspector > /opt/answers/status.txt
    kubectl -n media debug importer --copy-to=importer-debug --container=loader -- sh -c 'sleep 3600'
wrong:
  - fails: The Service does not select the copy
    script: kubectl -n media debug importer --copy-to=importer-debug --keep-labels -c loader -- sleep 3600
  - fails: ["The copy runs sleep, with the original's configuration", encoder has the ephemeral container]
    script: |
      kubectl -n media debug encoder --image=busybox:1.36 -- sleep 600
      kubectl -n media debug importer --copy-to=importer-debug --image=busybox:1.36 -- sleep 3600
