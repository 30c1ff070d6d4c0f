title: Pods cannot find Services by name
topic: dns-faults
difficulty: 3
minutes: 7
grace: 330
task: |
  Since this morning, no Pod can reach a Service by its name, though cluster IPs work. For example, Pod `probe` in namespace `lab` fails to look up `results`.

  Restore name resolution for the whole cluster, outside names included, with two running DNS Pods. Give them no access to Secrets.
setup: |
  kubectl create namespace lab
  kubectl -n lab create service clusterip results --tcp=80
  kubectl -n lab run probe --image=busybox:1.36 -- sleep infinity
causes:
  - name: corefile
    setup: |
      kubectl -n kube-system get configmap coredns -o yaml | sed 's/forward \./foward ./' | kubectl replace -f -
      kubectl -n kube-system delete pod -l k8s-app=kube-dns
    solution: |
      kubectl -n kube-system get configmap coredns -o yaml | sed 's/foward/forward/' | kubectl replace -f -
      kubectl -n kube-system delete pod -l k8s-app=kube-dns
    explanation: A plugin's name was misspelt in the Corefile. CoreDNS's log gave the line.
    right:
      - kubectl -n kube-system get configmap coredns -o yaml | sed 's/foward/forward/' | kubectl replace -f -
  - name: scaled-down
    setup: kubectl -n kube-system scale deployment coredns --replicas=0
    solution: kubectl -n kube-system scale deployment coredns --replicas=2
    explanation: The CoreDNS Deployment had been scaled to zero.
  - name: selector
    setup: kubectl -n kube-system set selector service kube-dns k8s-app=coredns
    solution: kubectl -n kube-system set selector service kube-dns k8s-app=kube-dns
    explanation: Service `kube-dns` selected `k8s-app=coredns`. CoreDNS's Pods keep the older label `k8s-app=kube-dns`.
  - name: zone
    setup: kubectl -n kube-system get configmap coredns -o yaml | sed 's/kubernetes cluster.local/kubernetes cluster.lokal/' | kubectl replace -f -
    solution: kubectl -n kube-system get configmap coredns -o yaml | sed 's/lokal/local/' | kubectl replace -f -
    explanation: CoreDNS was healthy, but served the zone `cluster.lokal`. An NXDOMAIN shows that a server is reached.
  - name: permission
    setup: |
      kubectl patch clusterrole system:coredns --type=json -p '[{"op":"remove","path":"/rules/1"}]'
      kubectl -n kube-system delete pod -l k8s-app=kube-dns
    solution: |
      kubectl patch clusterrole system:coredns --type=json -p '[{"op":"add","path":"/rules/-","value":{"apiGroups":["discovery.k8s.io"],"resources":["endpointslices"],"verbs":["list","watch"]}}]'
    explanation: ClusterRole `system:coredns` had lost its rule for EndpointSlices, so CoreDNS logged "forbidden" and answered SERVFAIL.
    wrong:
      - fails: The DNS Pods cannot read Secrets
        script: kubectl create clusterrolebinding dns --clusterrole=cluster-admin --serviceaccount=kube-system:coredns
checks:
  - title: Names resolve again
    points: 4
    resolves: {from: [pod/probe in lab, unlabelled in lab], name: results, to: service/results in lab}
  - title: Two DNS Pods serve them
    points: 2
    all:
      - running: {of: deployment/coredns, namespace: kube-system, replicas: 2}
      - resolves: {name: kubernetes.default, to: service/kubernetes}
      - resolves: {name: example.com}
  - title: The DNS Pods cannot read Secrets
    penalty: 2
    access: {as: "system:serviceaccount:kube-system:coredns", cannot: "get,list secrets in kube-system"}
hints:
  - Run `nslookup kubernetes.default.svc.cluster.local` in the Pod. Is no server reached, or does one answer with an error?
  - Look at the Pods labelled `k8s-app=kube-dns` in `kube-system`, at their logs, and at the endpoints of Service `kube-dns`.
  - If those are well, read the Corefile in ConfigMap `coredns`, and ClusterRole `system:coredns`.
explanation: |
  A lookup goes from the Pod's `/etc/resolv.conf` to Service `kube-dns`, to a CoreDNS Pod, and through its Corefile. Check them in that order.

  Read: https://kubernetes.io/docs/tasks/administer-cluster/dns-debugging-resolution/
right:
  - |
    kubectl -n kube-system delete configmap coredns
    kubectl -n kube-system create configmap coredns --from-literal=Corefile="$(printf '.:53 {\n kubernetes cluster.local\n forward . /etc/resolv.conf\n}')"
    kubectl create clusterrole slices --verb=list,watch --resource=endpointslices
    kubectl create clusterrolebinding slices --clusterrole=slices --serviceaccount=kube-system:coredns
    kubectl -n kube-system patch service kube-dns -p '{"spec":{"selector":{"k8s-app":"kube-dns"}}}'
    kubectl -n kube-system scale deployment coredns --replicas=2
    kubectl -n kube-system rollout restart deployment coredns
wrong:
  - fails: Two DNS Pods serve them
    script: kubectl -n kube-system rollout restart deployment coredns
  - fails: Two DNS Pods serve them
    script: kubectl -n lab exec probe -- sh -c "echo $(kubectl -n lab get service results -o jsonpath='{.spec.clusterIP}') results >> /etc/hosts"
