title: Serve a second cluster domain
topic: coredns
difficulty: 2
minutes: 6
params:
  domain: [corp.internal, east.lan]
task: |
  Save the ConfigMap that holds CoreDNS's configuration, as it is now, to `/home/student/coredns-backup.yaml`.

  Then make every Service also resolve as `SERVICE.NAMESPACE.svc.__domain__`. Names in `cluster.local`, and names outside the cluster, must go on working, and both CoreDNS Pods must be running.
setup: |
  kubectl create namespace shop
  kubectl -n shop create service clusterip till --tcp=80
checks:
  - title: The backup holds the old configuration
    points: 2
    all:
      - document: {path: /home/student/coredns-backup.yaml, has: {kind: ConfigMap, metadata: {name: coredns}}}
      - file: {path: /home/student/coredns-backup.yaml, contains: kubernetes cluster.local, lacks: __domain__}
  - title: Services resolve in the new domain
    points: 4
    all:
      - resolves: {name: till.shop.svc.__domain__, to: service/till in shop}
      - resolves: {name: kube-dns.kube-system.svc.__domain__, to: service/kube-dns in kube-system}
  - title: Other names still work
    penalty: 5
    all:
      - resolves: {name: [till.shop.svc.cluster.local, example.com]}
      - running: {of: deployment/coredns, namespace: kube-system, replicas: 2}
equivalent:
  - answer: without kubectl -n kube-system rollout restart
    because: CoreDNS reloads its Corefile by itself.
hints:
  - The Corefile is in ConfigMap `coredns` in `kube-system`.
  - The `kubernetes` plugin takes a list of zones.
  - Make the line `kubernetes cluster.local __domain__ in-addr.arpa ip6.arpa {`, then restart the Deployment and check its Pods.
solution: |
  kubectl -n kube-system get configmap coredns -o yaml > coredns-backup.yaml
  sed 's/kubernetes cluster.local/& __domain__/' coredns-backup.yaml | kubectl replace -f -
  kubectl -n kube-system rollout restart deployment coredns
explanation: |
  The `kubernetes` plugin answers for each zone after its name, and may appear only once in a server block. Replacing `cluster.local` would break every short name, since the Pods' search path still ends in it. CoreDNS reloads by itself, on a real cluster within about two minutes; a restart is quicker, and shows a mistake at once.

  Read: https://kubernetes.io/docs/tasks/administer-cluster/dns-custom-nameservers/
walkthrough:
  - fix: k -n kube-system get cm coredns -o yaml > coredns-backup.yaml
    note: Save the backup before any change.
  - look: grep kubernetes coredns-backup.yaml
    tells: kubernetes cluster.local
    note: The plugin `kubernetes` answers for each zone on this line.
  - fix: k -n kube-system edit cm coredns
    note: Add the new zone beside the old one.
    edit:
      replace: kubernetes cluster.local
      with: kubernetes cluster.local __domain__
  - fix: k -n kube-system rollout restart deploy coredns
    note: CoreDNS reloads by itself within a minute or two. A restart saves the wait, and shows a mistake at once.
  - verify: k -n kube-system rollout status deploy coredns
    tells: successfully rolled out
    note: Wait for the new Pods, or the test could reach an old one.
  - verify: k run test --rm -i --restart=Never --image=busybox:1.36 -- nslookup till.shop.svc.__domain__
    tells: "Name: till.shop.svc.__domain__"
    note: The new name resolves.
  - verify: k run test --rm -i --restart=Never --image=busybox:1.36 -- nslookup till.shop.svc.cluster.local
    tells: "Name: till.shop.svc.cluster.local"
    note: So does the old one.
right:
  - |
    kubectl -n kube-system get configmap coredns -o json > coredns-backup.yaml
    kubectl -n kube-system get configmap coredns -o yaml | sed 's/^ *ready$/&\n        rewrite name suffix .__domain__ .cluster.local answer auto/' | kubectl replace -f -
wrong:
  - fails: Other names still work
    script: kubectl -n kube-system get configmap coredns -o yaml | sed 's/kubernetes cluster.local/kubernetes __domain__/' | kubectl replace -f -
  - fails: The backup holds the old configuration
    script: |
      kubectl -n kube-system get configmap coredns -o yaml | sed 's/kubernetes cluster.local/& __domain__/' | kubectl replace -f -
      kubectl -n kube-system get configmap coredns -o yaml > coredns-backup.yaml
