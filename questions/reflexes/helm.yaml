title: Helm
params:
  release: [site, shop, blog]
  count: [3, 2, 4]
prompts:
  install-release:
    task: Install the chart `example/webapp` as the release `__release__`, with `replicaCount` set to __count__.
    setup: helm repo add example https://charts.example.com
    check: {release: {name: __release__, chart: webapp, values: {replicaCount: __count__}}}
    solution: helm install __release__ example/webapp --set replicaCount=__count__
  list-releases:
    task: List the Helm releases of all namespaces.
    setup: &elsewhere |
      helm repo add example https://charts.example.com
      helm install __release__ example/webapp -n prod --create-namespace
    prints: {contains: [__release__, prod, deployed]}
    solution: helm ls -A
    wrong: helm ls
  roll-back-release:
    task: Roll the release `__release__` back to the revision before.
    setup: |
      helm repo add example https://charts.example.com
      helm install __release__ example/webapp --set replicaCount=__count__
      helm upgrade __release__ example/webapp --set replicaCount=1
    check: {release: {name: __release__, values: {replicaCount: __count__}}}
    solution: helm rollback __release__
  uninstall-release:
    task: Uninstall the release `__release__` from the namespace `prod`.
    setup: *elsewhere
    check: {release: {name: __release__, namespace: prod, installed: false}}
    solution: helm un __release__ -n prod
