title: Bring the Helm releases in order
topic: helm
hard: true
difficulty: 3
minutes: 9
params:
  namespace: [partners, members]
  port: [8081, 9090]
task: |
  The cluster has Helm releases in several namespaces, all from the repository `example`. Use Helm for every change.

  1. One release has Pods that cannot start. Return it to its last revision that worked.
  2. One release still uses version `1.2.0` of the chart `webapp`. Upgrade it to the newest `1.x` version of the chart. All its values must stay in effect.
  3. Write the value of `service.port` of that release to `/home/student/port.txt`.
  4. Uninstall the releases of the chart `cache` in namespaces that have the label `trial=ended`. Leave all other releases alone.
setup: |
  helm repo add example https://charts.example.com
  helm install site example/webapp --version 1.3.1 -n news --create-namespace --set replicaCount=2
  helm upgrade site example/webapp --version 1.3.1 -n news --set replicaCount=3,image.repository=ngnix
  helm install portal example/webapp --version 1.2.0 -n __namespace__ --create-namespace --set service.port=__port__
  helm install sessions example/cache --version 3.0.4 -n trial-a --create-namespace
  helm install landing example/webapp --version 1.3.1 -n trial-a
  helm install sessions example/cache --version 3.0.4 -n trial-b --create-namespace
  kubectl label namespace trial-a trial=ended
  kubectl label namespace trial-b trial=running
checks:
  - title: The broken release is back at its working revision
    points: 2
    all:
      - release: {name: site, namespace: news, values: {replicaCount: 2}}
      - running: {of: deployment/site-webapp, namespace: news, replicas: 2}
  - title: The old release is upgraded, with its values
    points: 3
    release: {name: portal, namespace: __namespace__, version: 1.3.1, values: {service: {port: __port__}}}
  - title: The port is written down
    points: 1
    file: {path: /home/student/port.txt, lines: "__port__"}
  - title: The cache of the ended trial is uninstalled
    points: 2
    release: {name: sessions, namespace: trial-a, installed: false}
  - title: The other releases are left alone
    penalty: 4
    all:
      - release: {name: sessions, namespace: trial-b, version: 3.0.4}
      - release: {name: landing, namespace: trial-a, version: 1.3.1}
mayBreak: [sessions-cache]
hints:
  - Start with `helm list -A` and `kubectl get pods -A`.
  - "`helm search repo example/webapp --versions` lists the versions of a chart."
  - Give `helm upgrade` both `--version` and `--reuse-values`.
solution: |
  helm -n news rollback site 1
  helm -n __namespace__ upgrade portal example/webapp --version 1.3.1 --reuse-values
  helm -n trial-a uninstall sessions
  echo __port__ > /home/student/port.txt
explanation: |
  Helm calls a release `deployed` whether or not its Pods start. An upgrade without `--version` takes the newest chart, which here is a new major version.

  Read: https://helm.sh/docs/intro/using_helm/
walkthrough:
  - look: helm list -A
    tells: portal __namespace__ ... webapp-1.2.0
    note: This is the old one. All of them are `deployed`, so Helm does not show which is broken.
  - look: k get pods -A | grep -v Running
    tells: news site-webapp
    note: The Pods of `site` cannot pull their image, and it has only one earlier revision.
  - fix: helm -n news rollback site 1
    note: Go back to it.
  - look: helm search repo example/webapp --versions
    tells: 1.3.1
    note: This is the newest below 2.
  - fix: helm -n __namespace__ upgrade portal example/webapp --version 1.3.1 --reuse-values
    note: Name the version, and keep the values.
  - verify: helm -n __namespace__ get values portal
    tells: "port: __port__"
    note: The value has stayed.
  - fix: echo __port__ > port.txt
    note: Write it down.
  - look: k get ns -l trial=ended
    tells: trial-a
    note: Of its two releases, only `sessions` is of the chart `cache`.
  - fix: helm -n trial-a uninstall sessions
    note: Uninstall that one.
  - verify: helm list -A
    tells: portal ... webapp-1.3.1
    note: Four releases are left.
right:
  - |
    helm -n news rollback site
    helm -n __namespace__ upgrade portal example/webapp --version 1.3.1 --set service.port=__port__
    helm -n trial-a uninstall sessions
    echo __port__ > /home/student/port.txt
wrong:
  - fails: The old release is upgraded, with its values
    script: |
      helm -n __namespace__ upgrade portal example/webapp --reuse-values
  - fails: The other releases are left alone
    script: |
      helm -n trial-a uninstall sessions landing
