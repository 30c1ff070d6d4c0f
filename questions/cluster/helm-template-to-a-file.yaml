title: Render a chart without its CRDs
topic: helm
difficulty: 2
minutes: 6
params:
  version: [{chart: 0.8.2, app: 1.4.2}, {chart: 0.9.0, app: 1.5.0}]
task: |
  Add the Helm repository `https://charts.example.com` under the name `example`.

  Write the manifest of its chart `backup-operator`, version `__version.chart__`, for a release `backups` in namespace `ops`, to `/home/student/backups.yaml`. CustomResourceDefinitions are managed elsewhere, so the file must hold none.

  Install nothing.
checks:
  - title: The repository is added
    points: 1
    any:
      - document: {path: /home/student/.config/helm/repositories.yaml, has: {repositories: [{name: example, url: {$matches: charts.example.com}}]}}
      - document: {path: /root/.config/helm/repositories.yaml, has: {repositories: [{name: example, url: {$matches: charts.example.com}}]}}
  - title: The file holds that release and version
    points: 2
    document:
      path: /home/student/backups.yaml
      has: {kind: Deployment, metadata: {name: backups-backup-operator, labels: {helm.sh/chart: backup-operator-__version.chart__}}}
  - title: It is rendered for the namespace
    points: 1
    document: {path: /home/student/backups.yaml, has: {kind: ClusterRoleBinding, subjects: [{namespace: ops}]}}
  - title: It holds no CustomResourceDefinition
    points: 2
    file: {path: /home/student/backups.yaml, contains: "kind: Deployment", lacks: "kind: CustomResourceDefinition"}
  - title: Nothing is installed
    penalty: 3
    count: {kind: clusterrolebindings, where: {metadata: {name: backups-backup-operator}}, is: 0}
hints:
  - "`helm template` takes the same arguments as `helm install`, and only prints."
  - This chart keeps its CRD among the templates. Read its values.
  - "Add `--set crds.install=false`."
solution: |
  helm repo add example https://charts.example.com
  helm show values example/backup-operator --version __version.chart__
  helm template backups example/backup-operator --version __version.chart__ -n ops --set crds.install=false > backups.yaml
explanation: |
  Charts ship CRDs in one of two ways. Those in a `crds/` folder obey `--skip-crds` and `--include-crds`. Those among the templates, as here, obey only a value of the chart's own, which `helm show values` reveals.

  Read: https://helm.sh/docs/chart_best_practices/custom_resource_definitions/
walkthrough:
  - fix: helm repo add example https://charts.example.com
    note: Add the repository.
  - look: helm show values example/backup-operator --version __version.chart__ | grep -A2 crds
    tells: "install: true"
    note: This chart makes its definitions from a template, so a value turns them off. `--skip-crds` is only for a `crds` folder.
  - fix: helm template backups example/backup-operator --version __version.chart__ -n ops --set crds.install=false > backups.yaml
    note: "`template` prints the manifest, and installs nothing."
  - verify: grep ^kind backups.yaml
    tells: "kind: Deployment"
    note: There is no CustomResourceDefinition among the kinds.
right:
  - |
    helm repo add example https://charts.example.com
    helm pull example/backup-operator --version __version.chart__ --untar
    sed -i 's/install: true/install: false/' backup-operator/values.yaml
    helm template backups ./backup-operator --namespace ops | tee backups.yaml
wrong:
  - fails: It holds no CustomResourceDefinition
    script: |
      helm repo add example https://charts.example.com
      helm template backups example/backup-operator --version __version.chart__ -n ops --skip-crds > backups.yaml
  - fails: It is rendered for the namespace
    script: |
      helm repo add example https://charts.example.com
      helm template backups example/backup-operator --version __version.chart__ --set crds.install=false > backups.yaml
