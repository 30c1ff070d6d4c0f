title: Give a running Pod more CPU
topic: scaling
difficulty: 2
minutes: 4
params:
  request: [200m, 250m]
  limit: [400m, 600m]
task: |
  Pod `session-store` in namespace `login` holds data in memory, so it must be neither restarted nor recreated.

  Raise the CPU request of its container to `__request__`, and its CPU limit to `__limit__`. Leave its memory settings as they are.
setup: |
  kubectl create namespace login
  kubectl -n login apply -f - <<EOF
  apiVersion: v1
  kind: Pod
  metadata: {name: session-store}
  spec:
    containers:
    - name: redis
      image: redis:7
      resources: {requests: {cpu: 100m, memory: 64Mi}, limits: {cpu: 150m, memory: 128Mi}}
  EOF
checks:
  - title: The container has the new CPU values, and its old memory
    points: 3
    podSpec:
      of: pod/session-store
      namespace: login
      has: {containers: [{resources: {requests: {cpu: __request__, memory: 64Mi}, limits: {cpu: __limit__, memory: 128Mi}}}]}
  - title: It is the same Pod, and has not restarted
    penalty: 3
    all:
      - unchanged: {of: pod/session-store, namespace: login, fields: metadata.uid}
      - fields: {of: pod/session-store, namespace: login, has: {status: {containerStatuses: [{restartCount: 0}]}}}
hints:
  - A plain edit of a Pod's resources is refused, but there is another door.
  - Pods have a `resize` subresource, which `kubectl patch` and `kubectl edit` can address.
  - "`kubectl -n login edit pod session-store --subresource=resize`"
solution: |
  kubectl -n login patch pod session-store --subresource=resize -p '
  spec:
    containers:
    - name: redis
      resources:
        requests: {cpu: __request__}
        limits: {cpu: __limit__}'
explanation: |
  CPU and memory can be changed in place, but only through the `resize` subresource. The kubelet then adjusts the running container, without a restart unless its `resizePolicy` asks for one.

  A resize may not change the Pod's QoS class. For a Deployment, change the template instead, which replaces the Pods.

  Read: https://kubernetes.io/docs/tasks/configure-pod-container/resize-container-resources/
walkthrough:
  - look: k -n login describe pod session-store | grep -A5 Limits
    tells: "cpu: 150m"
    note: These are the amounts now. A plain edit of them is refused.
  - fix: k -n login edit pod session-store --subresource=resize
    note: Through this subresource, a running container is resized in place.
    edit:
      - at:
          - "spec:"
          - "limits:"
          - "cpu:"
        becomes: "cpu: __limit__"
      - at:
          - "spec:"
          - "requests:"
          - "cpu:"
        becomes: "cpu: __request__"
  - verify: k -n login describe pod session-store | grep -A6 "Restart Count"
    tells: "Restart Count: 0"
    note: It has the new amounts, and was not restarted.
right:
  - |
    kubectl -n login patch pod session-store --subresource resize --type=json -p '[{"op":"replace","path":"/spec/containers/0/resources/limits/cpu","value":"__limit__"},{"op":"replace","path":"/spec/containers/0/resources/requests/cpu","value":"__request__"}]'
wrong:
  - fails: The container has the new CPU values, and its old memory
    script: kubectl -n login set resources pod session-store --requests=cpu=__request__ --limits=cpu=__limit__
  - fails: It is the same Pod, and has not restarted
    script: |
      kubectl -n login get pod session-store -o yaml | sed 's/100m/__request__/; s/150m/__limit__/' | kubectl replace --force -f -
