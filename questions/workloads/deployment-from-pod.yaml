title: Turn a standalone Pod into a Deployment
topic: deployments
difficulty: 2
minutes: 7
params:
  name: [quotes, ratings]
  namespace: [trading, reviews]
task: |
  The application `__name__` in namespace `__namespace__` runs as one standalone Pod, which nothing would replace if its node failed.

  Create Deployment `__name__` there, with 3 ready replicas. Its Pods must have the same labels, image, environment, resource requests and readiness probe as that Pod, and must not be tied to a node. Then remove the standalone Pod. Leave the rest of the namespace alone.
setup: |
  kubectl create namespace __namespace__
  kubectl -n __namespace__ apply -f - <<EOF
  apiVersion: v1
  kind: Pod
  metadata: {name: __name__, labels: {app: __name__, tier: api}}
  spec:
    containers:
    - name: api
      image: nginx:1.27
      env: [{name: CACHE_HOST, value: cache}, {name: CACHE_TTL, value: "90"}]
      resources: {requests: {cpu: 30m, memory: 48Mi}}
      readinessProbe: {httpGet: {path: /index.html, port: 80}, periodSeconds: 7}
  ---
  apiVersion: v1
  kind: Pod
  metadata: {name: cache, labels: {app: cache}}
  spec:
    containers: [{name: redis, image: "redis:7"}]
  EOF
checks:
  - title: The Deployment has 3 ready Pods with the labels, tied to no node
    points: 2
    all:
      - running: {of: deployment/__name__, namespace: __namespace__, replicas: 3, image: "nginx:1.27"}
      - fields: {of: deployment/__name__, namespace: __namespace__, has: {spec: {template: {metadata: {labels: {app: __name__, tier: api}}}}}}
      - scheduled: {of: deployment/__name__, namespace: __namespace__}
      - follows: {of: deployment/__name__, namespace: __namespace__, label: kubernetes.io/hostname, to: worker-3}
  - title: They have the same environment
    points: 1
    container: {of: deployment/__name__, namespace: __namespace__, env: {CACHE_HOST: cache, CACHE_TTL: 90}}
  - title: They have the same requests and probe
    points: 2
    podSpec:
      of: deployment/__name__
      namespace: __namespace__
      has:
        containers:
          - resources: {requests: {cpu: 30m, memory: 48Mi}}
            readinessProbe: {httpGet: {path: /index.html, port: 80}, periodSeconds: 7}
  - title: The Deployment has taken the standalone Pod's place
    points: 1
    all:
      - exists: {of: deployment/__name__, namespace: __namespace__}
      - absent: {of: pod/__name__, namespace: __namespace__}
  - title: The other Pod is left alone
    penalty: 3
    unchanged: {of: pod/cache, namespace: __namespace__}
hints:
  - A Deployment's `template` is a Pod without a name. Start from `kubectl get pod __name__ -o yaml`.
  - Generate a Deployment with `--dry-run=client -o yaml`, and copy the Pod's labels and container into its template.
  - Leave out what the cluster added to the Pod, which is `nodeName`, the `kube-api-access` volume and its mount.
solution: |
  kubectl -n __namespace__ get pod __name__ -o yaml
  kubectl -n __namespace__ apply -f - <<EOF
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: __name__
  spec:
    replicas: 3
    selector:
      matchLabels: {app: __name__}
    template:
      metadata:
        labels: {app: __name__, tier: api}
      spec:
        containers:
        - name: api
          image: nginx:1.27
          env:
          - {name: CACHE_HOST, value: cache}
          - {name: CACHE_TTL, value: "90"}
          resources:
            requests: {cpu: 30m, memory: 48Mi}
          readinessProbe:
            httpGet: {path: /index.html, port: 80}
            periodSeconds: 7
  EOF
  kubectl -n __namespace__ delete pod __name__
explanation: |
  The Pod's `metadata.labels` and `spec` become the Deployment's `template`. The Deployment does not adopt the standalone Pod, since its ReplicaSet also selects on `pod-template-hash`, so you delete that Pod yourself, and last, to avoid a gap.

  The trap is copying too much: a `nodeName` in the template pins every replica to one node.

  Read: https://kubernetes.io/docs/concepts/workloads/controllers/deployment/#writing-a-deployment-spec
walkthrough:
  - look: k config set-context --current --namespace __namespace__
    note: All the work is in one namespace, so set it once.
  - look: k describe pod __name__ | head -40
    tells: "Readiness: http-get"
    note: Note the labels, the image, the requests, the probe and the variables.
  - fix: k create deploy __name__ --image=nginx:1.27 --replicas=3 --dry-run=client -o yaml > deploy.yaml
    note: Start from the generator. A copy of the Pod would bring its `nodeName` along.
  - fix: vim deploy.yaml
    note: Add the second label, and carry the settings of the container over.
    edit:
      - at:
          - "template:"
          - "app:"
        after: "tier: api"
      - at: "resources:"
        becomes: |
          env:
          - name: CACHE_HOST
            value: cache
          - name: CACHE_TTL
            value: "90"
          resources:
            requests:
              cpu: 30m
              memory: 48Mi
          readinessProbe:
            httpGet:
              path: /index.html
              port: 80
            periodSeconds: 7
  - fix: k apply -f deploy.yaml
    note: Create it from the file.
  - verify: k rollout status deploy __name__
    tells: successfully rolled out
    note: Wait for the replacements before the old Pod goes.
  - fix: k delete pod __name__ --now
    note: Remove the standalone Pod.
  - verify: k get deploy,pods
    tells: __name__ 3/3
    note: Only the Pods of the Deployment and `cache` are left.
right:
  - |
    kubectl -n __namespace__ get pod __name__ -o json | jq '{apiVersion: "apps/v1", kind: "Deployment", metadata: {name: .metadata.name}, spec: {replicas: 3, selector: {matchLabels: .metadata.labels}, template: {metadata: {labels: .metadata.labels}, spec: (.spec | del(.nodeName))}}}' > deployment.json
    kubectl -n __namespace__ delete pod __name__
    kubectl -n __namespace__ create -f deployment.json
wrong:
  - fails: [They have the same environment, They have the same requests and probe]
    script: |
      kubectl -n __namespace__ create deployment __name__ --image=nginx:1.27 --replicas=3
      kubectl -n __namespace__ delete pod __name__
  - fails: The other Pod is left alone
    script: kubectl -n __namespace__ delete pods --all
  - fails: The Deployment has 3 ready Pods with the labels, tied to no node
    script: |
      kubectl -n __namespace__ get pod __name__ -o json | jq '{apiVersion: "apps/v1", kind: "Deployment", metadata: {name: .metadata.name}, spec: {replicas: 3, selector: {matchLabels: .metadata.labels}, template: {metadata: {labels: .metadata.labels}, spec: (.spec | .nodeSelector = {"kubernetes.io/hostname": .nodeName} | del(.nodeName))}}}' | kubectl -n __namespace__ create -f -
