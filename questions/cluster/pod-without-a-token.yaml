title: Keep the API token out of Pods
topic: service-accounts
difficulty: 2
minutes: 4
params:
  namespace: [frontend, catalog]
task: |
  The application in Deployment `site`, namespace `__namespace__`, never talks to the API server.

  Create ServiceAccount `site` there, set so that Pods get no API token mounted from it by default. Make the Deployment's Pods run under that account, without a token.
setup: |
  kubectl create namespace __namespace__
  kubectl -n __namespace__ create deployment site --image=nginx:1.27 --replicas=2
checks:
  - title: The account mounts no token by default
    points: 2
    fields: {of: serviceaccount/site, namespace: __namespace__, has: {automountServiceAccountToken: false}}
  - title: The Pods run under it, without a token
    points: 2
    all:
      - running: {of: deployment/site, namespace: __namespace__, replicas: 2}
      - podSpec: {of: deployment/site, namespace: __namespace__, has: {serviceAccountName: site, volumes: {$not: [{projected: {sources: [{serviceAccountToken: {}}]}}]}}}
hints:
  - Both a ServiceAccount and a Pod have a field for this. The Pod's wins.
  - The token is added when a Pod is created, so change the account before the Deployment.
  - "Patch the account with `automountServiceAccountToken: false`, then use `kubectl set serviceaccount`."
solution: |
  kubectl -n __namespace__ create serviceaccount site
  kubectl -n __namespace__ patch serviceaccount site -p 'automountServiceAccountToken: false'
  kubectl -n __namespace__ set serviceaccount deployment site site
explanation: |
  Admission adds the token volume to each new Pod unless the Pod, or failing that its account, says `automountServiceAccountToken: false`. On a ServiceAccount the field is at the top level: there is no `spec`.

  Pods that already exist keep their token. If you changed the account last, `kubectl rollout restart` replaces them.

  Read: https://kubernetes.io/docs/tasks/configure-pod-container/configure-service-account/
walkthrough:
  - look: k config set-context --current --namespace __namespace__
    note: All the work is in one namespace, so set it once.
  - look: k describe pods | grep serviceaccount
    tells: /var/run/secrets/kubernetes.io/serviceaccount
    note: Every Pod gets a token here by default.
  - fix: k create sa site
    note: Create the account.
  - fix: k edit sa site
    note: An account has no `spec`, so the field is at the top level.
    edit:
      at: "kind:"
      before: "automountServiceAccountToken: false"
  - fix: k set sa deploy site site
    note: This replaces the Pods, so do it after the account is set.
  - verify: k rollout status deploy site
    tells: successfully rolled out
    note: The new Pods are running.
  - verify: k exec deploy/site -- ls /var/run/secrets/kubernetes.io
    tells: No such file or directory
    note: The token is gone.
right:
  - |
    kubectl -n __namespace__ create sa site
    kubectl -n __namespace__ set sa deploy site site
    kubectl -n __namespace__ patch sa site -p '{"automountServiceAccountToken":false}'
    kubectl -n __namespace__ rollout restart deploy site
  - |
    kubectl -n __namespace__ create serviceaccount site
    kubectl -n __namespace__ patch serviceaccount site -p '{"automountServiceAccountToken":false}'
    kubectl -n __namespace__ patch deployment site -p '{"spec":{"template":{"spec":{"serviceAccountName":"site","volumes":[{"name":"cache","emptyDir":{}}]}}}}'
wrong:
  - fails: The Pods run under it, without a token
    script: |
      kubectl -n __namespace__ create sa site
      kubectl -n __namespace__ set sa deploy site site
      kubectl -n __namespace__ patch sa site -p '{"automountServiceAccountToken":false}'
  - fails: The account mounts no token by default
    script: |
      kubectl -n __namespace__ create sa site
      kubectl -n __namespace__ patch deploy site -p '{"spec":{"template":{"spec":{"serviceAccountName":"site","automountServiceAccountToken":false}}}}'
