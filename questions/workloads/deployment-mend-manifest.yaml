title: Fix a manifest that is refused
topic: deployments
difficulty: 2
minutes: 6
params:
  name: [invoices, receipts]
task: |
  The cluster refuses the manifest `/opt/manifests/__name__.yaml`. It has several mistakes.

  Correct the file and apply it, so that Deployment `__name__` runs 2 ready replicas in namespace `billing`. Keep what it is meant to say: the Pods' labels, the variable `WORKERS` and the memory limit of 128 mebibytes.
setup: |
  kubectl create namespace billing
  mkdir -p /opt/manifests
  cat > /opt/manifests/__name__.yaml <<EOF
  apiVersion: apps/v1beta2
  kind: Deployment
  metadata:
    name: __name__
    namespace: billing
  spec:
    replicas: 2
    selector:
      matchLabels:
        app: billing
    template:
      metadata:
        labels:
          app: __name__
          team: finance
      spec:
        containers:
        - name: web
          image: nginx:1.27
          env:
          - name: WORKERS
            value: 4
          resources:
            limits:
              memory: 128MB
  EOF
checks:
  - title: 2 replicas run, with their labels
    points: 2
    all:
      - running: {of: deployment/__name__, namespace: billing, replicas: 2, image: "nginx:1.27"}
      - fields: {of: deployment/__name__, namespace: billing, has: {spec: {template: {metadata: {labels: {app: __name__, team: finance}}}}}}
  - title: They have the variable and the limit
    points: 2
    all:
      - container: {of: deployment/__name__, namespace: billing, env: {WORKERS: 4}}
      - podSpec: {of: deployment/__name__, namespace: billing, has: {containers: [{resources: {limits: {memory: 128Mi}}}]}}
  - title: The file is corrected
    points: 1
    document:
      path: /opt/manifests/__name__.yaml
      has:
        apiVersion: apps/v1
        spec:
          selector: {matchLabels: {app: {$not: billing}}}
          template: {spec: {containers: [{resources: {limits: {memory: 128Mi}}}]}}
hints:
  - Apply it, fix what the error names, and apply again. Each error hides the next.
  - "`kubectl api-resources | grep deployments` shows the API version. A variable's value is always a string."
  - The unit is `Mi`, and the selector must match the template's labels.
solution: |
  cd /opt/manifests
  sed -i 's#apps/v1beta2#apps/v1#; s/value: 4/value: "4"/; s/128MB/128Mi/; s/app: billing/app: __name__/' __name__.yaml
  kubectl apply -f __name__.yaml
explanation: |
  A manifest passes three gates, and you see one gate's errors at a time: the kind must exist in that API version; the values must have the right types (`4` is a number, `MB` is no unit); and the object must be valid, which for a Deployment means that its selector matches its template.

  `128M` is accepted, but is 128 million bytes. Mebibytes are `Mi`.

  Read: https://kubernetes.io/docs/concepts/workloads/controllers/deployment/#selector
walkthrough:
  - look: k apply -f /opt/manifests/__name__.yaml
    tells: no matches for kind "Deployment" in version "apps/v1beta2"
    note: That version of the API is gone. The server names one mistake at a time, so read the rest of the file too.
  - fix: vim /opt/manifests/__name__.yaml
    note: Deployments are in `apps/v1`. The selector must match the labels of the Pods, the value of a variable is text, and mebibytes are `Mi`.
    edit:
      - replace: apps/v1beta2
        with: apps/v1
      - replace: "app: billing"
        with: "app: __name__"
      - replace: "value: 4"
        with: 'value: "4"'
      - replace: 128MB
        with: 128Mi
  - fix: k apply -f /opt/manifests/__name__.yaml
    note: Now the server accepts it.
  - verify: k -n billing get deploy __name__
    tells: 2/2
    note: Both replicas are ready.
right:
  - |
    cd /opt/manifests
    sed -i "s/v1beta2/v1/; s/value: 4/value: '4'/; s/128MB/131072Ki/; s/app: billing/team: finance/" __name__.yaml
    kubectl create -f __name__.yaml
wrong:
  - fails: They have the variable and the limit
    script: |
      sed -i 's/v1beta2/v1/; s/value: 4/value: "4"/; s/128MB/128M/; s/app: billing/app: __name__/' /opt/manifests/__name__.yaml
      kubectl apply -f /opt/manifests/__name__.yaml
  - fails: 2 replicas run, with their labels
    script: |
      sed -i 's/v1beta2/v1/; s/value: 4/value: "4"/; s/128MB/128Mi/; s/app: __name__/app: billing/' /opt/manifests/__name__.yaml
      kubectl apply -f /opt/manifests/__name__.yaml
