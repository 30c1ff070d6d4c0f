title: Install a chart from a repository
topic: helm
difficulty: 1
minutes: 4
params:
  release: [storefront, intranet]
  version: [1.3.1, 1.2.0]
  replicas: [3, 2]
task: |
  Add the Helm repository `https://charts.example.com` under the name `example`.

  From it, install version `__version__` of the chart `webapp` as release `__release__` in a new namespace `web`, with __replicas__ replicas. Set that through the chart's values.
checks:
  - title: The repository is added
    points: 1
    any:
      - document: {path: /home/student/.config/helm/repositories.yaml, has: {repositories: [{name: example, url: {$matches: charts.example.com}}]}}
      - document: {path: /root/.config/helm/repositories.yaml, has: {repositories: [{name: example, url: {$matches: charts.example.com}}]}}
  - title: The release is of that version
    points: 2
    release: {name: __release__, namespace: web, chart: webapp, version: __version__}
  - title: It runs the replicas that its values ask for
    points: 2
    all:
      - release: {name: __release__, namespace: web, values: {replicaCount: __replicas__}}
      - running: {of: deployment/__release__-webapp, namespace: web, replicas: __replicas__}
hints:
  - "`helm repo add NAME URL` comes first. The chart is then called `example/webapp`."
  - "`helm show values example/webapp` tells you what the value for replicas is called."
  - "`helm install NAME CHART --version ... -n web --create-namespace --set KEY=VALUE`"
solution: |
  helm repo add example https://charts.example.com
  helm show values example/webapp | grep -i replica
  helm install __release__ example/webapp --version __version__ -n web --create-namespace --set replicaCount=__replicas__
explanation: |
  Without `--version` Helm takes the newest chart. That number is the chart's, and not the application's.

  Helm accepts any key after `--set`, and one that no template reads does nothing. Look the name up; do not guess it.

  Read: https://helm.sh/docs/intro/using_helm/
walkthrough:
  - fix: helm repo add example https://charts.example.com
    note: Add the repository.
  - look: helm show values example/webapp --version __version__ | grep -i replica
    tells: replicaCount
    note: Never guess the name of a value. Helm ignores one that the chart does not use.
  - fix: helm install __release__ example/webapp --version __version__ -n web --create-namespace --set replicaCount=__replicas__
    note: Without `--version` you would get the newest.
  - verify: k -n web get deploy
    tells: __replicas__/__replicas__
    note: The value has taken effect.
right:
  - |
    helm repo add example https://charts.example.com/
    kubectl create namespace web
    echo 'replicaCount: __replicas__' > values.yaml
    helm upgrade --install __release__ example/webapp --version=__version__ --namespace web -f values.yaml
wrong:
  - fails: It runs the replicas that its values ask for
    script: |
      helm repo add example https://charts.example.com
      helm install __release__ example/webapp --version __version__ -n web --create-namespace --set replicas=__replicas__
  - fails: The release is of that version
    script: |
      helm repo add example https://charts.example.com
      helm install __release__ example/webapp -n web --create-namespace --set replicaCount=__replicas__
