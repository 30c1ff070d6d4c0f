title: Create a Deployment
topic: deployments
difficulty: 1
minutes: 3
params:
  name: [catalog, gallery]
  namespace: [retail, media]
  count: [3, 4]
task: |
  In a new namespace `__namespace__`, create Deployment `__name__` with __count__ running replicas of image `httpd:2.4`.

  Its container must declare port `80`, and have the environment variable `REGION=north`.
checks:
  - title: __count__ replicas run
    points: 2
    running: {of: deployment/__name__, namespace: __namespace__, replicas: __count__, image: "httpd:2.4"}
  - title: The container declares the port
    points: 1
    podSpec: {of: deployment/__name__, namespace: __namespace__, has: {containers: [{ports: [{containerPort: 80}]}]}}
  - title: The container has the variable
    points: 1
    container: {of: deployment/__name__, namespace: __namespace__, env: {REGION: north}}
hints:
  - No YAML is needed. See what `kubectl create deployment --help` offers.
  - The generator has flags for replicas and the port, but none for variables. `kubectl set` adds those.
  - "`kubectl -n __namespace__ set env deployment/__name__ REGION=north`"
solution: |
  kubectl create namespace __namespace__
  kubectl -n __namespace__ create deployment __name__ --image=httpd:2.4 --replicas=__count__ --port=80
  kubectl -n __namespace__ set env deployment/__name__ REGION=north
explanation: |
  `kubectl create deployment` writes the selector and the matching labels for you. What it has no flag for, `kubectl set` can often add; each change to the template rolls out new Pods.

  The usual slip is the namespace: without `-n`, the Deployment lands in `default`.

  Read: https://kubernetes.io/docs/concepts/workloads/controllers/deployment/
walkthrough:
  - look: k get ns __namespace__
    tells: NotFound
    note: The namespace must be created first.
  - fix: k create ns __namespace__
    note: Create it.
  - fix: k -n __namespace__ create deploy __name__ --image=httpd:2.4 --replicas=__count__ --port=80
    note: The generator has flags for the replicas and the port, but none for variables.
  - fix: k -n __namespace__ set env deploy __name__ REGION=north
    note: "`set env` adds one without an editor."
  - verify: k -n __namespace__ get deploy __name__
    tells: __count__/__count__
    note: All replicas are ready.
right:
  - |
    kubectl create ns __namespace__
    kubectl apply -f - <<EOF
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: __name__, namespace: __namespace__}
    spec:
      replicas: __count__
      selector: {matchLabels: {run: site}}
      template:
        metadata: {labels: {run: site}}
        spec:
          containers:
          - {name: site, image: "httpd:2.4", ports: [{containerPort: 80}], env: [{name: REGION, value: north}]}
    EOF
wrong:
  - fails: __count__ replicas run
    script: kubectl create deployment __name__ --image=httpd:2.4 --replicas=__count__ --port=80
  - fails: [The container declares the port, The container has the variable]
    script: |
      kubectl create namespace __namespace__
      kubectl -n __namespace__ create deployment __name__ --image=httpd:2.4 --replicas=__count__
