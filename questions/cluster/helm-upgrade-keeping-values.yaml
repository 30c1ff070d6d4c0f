title: Upgrade a release and keep its settings
topic: helm
difficulty: 3
minutes: 7
params:
  namespace: [retail, partners]
  port: [8080, 8000]
task: |
  Somewhere in the cluster is a Helm release `shop`. Upgrade it to the newest version of its chart in the repository `example`, and raise its replicas to 4. Every other value that it was installed with must stay in effect.

  The release `shop-preview` is no longer needed: uninstall it. Leave all other releases alone.
setup: |
  helm repo add example https://charts.example.com
  helm install shop example/webapp --version 1.2.0 -n __namespace__ --create-namespace --set replicaCount=2,service.port=__port__,resources.requests.cpu=50m
  helm install shop-preview example/webapp --version 1.3.1 -n previews --create-namespace
  helm install sessions example/cache --version 3.0.4 -n __namespace__
checks:
  - title: The release is on the newest chart
    points: 2
    release: {name: shop, namespace: __namespace__, chart: webapp, version: 2.0.0}
  - title: It has 4 replicas, and its earlier values
    points: 3
    all:
      - release: {name: shop, namespace: __namespace__, values: {replicaCount: 4, service: {port: __port__}, resources: {requests: {cpu: 50m}}}}
      - running: {of: deployment/shop-webapp, namespace: __namespace__, replicas: 4}
  - title: The preview is uninstalled
    points: 2
    all:
      - release: {name: shop-preview, namespace: previews, installed: false}
      - absent: {of: deployment/shop-preview-webapp, namespace: previews}
  - title: The other release is left alone
    penalty: 4
    release: {name: sessions, namespace: __namespace__, version: 3.0.4}
mayBreak: [shop-preview-webapp]
hints:
  - "`helm list -A` finds releases, and `helm get values` shows what one was given."
  - As soon as an upgrade is given any value, it forgets the earlier ones, unless told otherwise.
  - "`helm upgrade shop example/webapp -n __namespace__ --reuse-values --set replicaCount=4`"
solution: |
  helm list -A
  helm upgrade shop example/webapp -n __namespace__ --reuse-values --set replicaCount=4
  helm uninstall shop-preview -n previews
explanation: |
  An upgrade with no values at all keeps the earlier ones. With any `--set` or `-f` it starts again from the chart's defaults, and `--reuse-values` is what prevents that. Saving `helm get values -o yaml` to a file and passing it back works too.

  A release belongs to a namespace, so every command on it needs `-n`.

  Read: https://helm.sh/docs/helm/helm_upgrade/
walkthrough:
  - look: helm list -A
    tells: shop __namespace__
    note: Releases are listed by namespace, so look in all of them.
  - look: helm -n __namespace__ get values shop
    tells: "port: __port__"
    note: An upgrade with `--set` drops these values, unless it is told to keep them.
  - fix: helm -n __namespace__ upgrade shop example/webapp --reuse-values --set replicaCount=4
    note: Without `--version`, this takes the newest chart.
  - fix: helm -n previews uninstall shop-preview
    note: Remove the other release.
  - verify: helm -n __namespace__ get values shop
    tells: "port: __port__"
    note: The old values are still there, beside the new count.
right:
  - |
    helm get values shop -n __namespace__ -o yaml > v.yaml
    helm upgrade shop example/webapp --version 2.0.0 -n __namespace__ -f v.yaml --set replicaCount=4
    helm delete shop-preview -n previews --keep-history
wrong:
  - fails: It has 4 replicas, and its earlier values
    script: helm upgrade shop example/webapp -n __namespace__ --set replicaCount=4
  - fails: The preview is uninstalled
    script: kubectl -n previews delete deployment shop-preview-webapp
