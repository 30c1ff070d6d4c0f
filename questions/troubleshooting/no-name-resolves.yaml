title: Pods cannot find Services by name
topic: dns-faults
difficulty: 3
minutes: 7
grace: 330
task: |
  No Pod can reach a Service by its name, though cluster IPs work. For example, Pod `probe` in namespace `lab` fails to look up `results`.

  Restore name resolution for the whole cluster, including external names, with two DNS Pods running. Do not give them access to Secrets.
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
    walkthrough:
      - look: k -n lab exec probe -- nslookup results.lab.svc.cluster.local
        tells: no servers could be reached
        note: No DNS server answers, so look at CoreDNS.
      - look: k config set-context --current --namespace kube-system
        note: Several commands follow in this namespace, so set it once.
      - look: k get pods -l k8s-app=kube-dns
        tells: coredns ... 0/1
        note: Its Pods keep exiting.
      - look: k logs deploy/coredns
        tells: Unknown directive 'foward'
        note: The Corefile has a misspelt plugin.
      - fix: k edit cm coredns
        note: The plugin is called `forward`.
        edit: {replace: foward, with: forward}
      - fix: k rollout restart deploy coredns
        note: New Pods read the Corefile at once, without waiting out the back-off.
      - verify: k rollout status deploy coredns
        tells: successfully rolled out
        note: The new Pods are ready, and the old ones are being removed.
    right:
      - kubectl -n kube-system get configmap coredns -o yaml | sed 's/foward/forward/' | kubectl replace -f -
  - name: scaled-down
    setup: kubectl -n kube-system scale deployment coredns --replicas=0
    solution: kubectl -n kube-system scale deployment coredns --replicas=2
    explanation: The CoreDNS Deployment had been scaled to zero.
    walkthrough:
      - look: k -n lab exec probe -- nslookup results.lab.svc.cluster.local
        tells: no servers could be reached
        note: No DNS server answers, so look at CoreDNS.
      - look: k config set-context --current --namespace kube-system
        note: Several commands follow in this namespace, so set it once.
      - look: k get deploy coredns
        tells: coredns 0/0
        note: It is scaled to zero.
      - fix: k scale deploy coredns --replicas 2
        note: The task asks for two Pods.
      - verify: k rollout status deploy coredns
        tells: successfully rolled out
        note: The new Pods are ready, and the old ones are being removed.
  - name: selector
    setup: kubectl -n kube-system set selector service kube-dns k8s-app=coredns
    solution: kubectl -n kube-system set selector service kube-dns k8s-app=kube-dns
    explanation: Service `kube-dns` selected `k8s-app=coredns`. CoreDNS's Pods keep the older label `k8s-app=kube-dns`.
    walkthrough:
      - look: k -n lab exec probe -- nslookup results.lab.svc.cluster.local
        tells: no servers could be reached
        note: No DNS server answers, so look at CoreDNS.
      - look: k config set-context --current --namespace kube-system
        note: Several commands follow in this namespace, so set it once.
      - look: k get pods --show-labels | grep dns
        tells: Running ... k8s-app=kube-dns
        note: Its Pods are healthy, so the fault is on the way to them.
      - look: k describe svc kube-dns
        tells: "Selector: k8s-app=coredns"
        note: The Service selects another label, and has no endpoints.
      - fix: k set selector svc kube-dns k8s-app=kube-dns
        note: Select the label that the Pods have.
  - name: zone
    setup: kubectl -n kube-system get configmap coredns -o yaml | sed 's/kubernetes cluster.local/kubernetes cluster.lokal/' | kubectl replace -f -
    solution: kubectl -n kube-system get configmap coredns -o yaml | sed 's/lokal/local/' | kubectl replace -f -
    explanation: CoreDNS was healthy, but served the zone `cluster.lokal`. An NXDOMAIN shows that a server is reached.
    walkthrough:
      - look: k -n lab exec probe -- nslookup results.lab.svc.cluster.local
        tells: NXDOMAIN
        note: A server answers, but does not know the name. That points to its configuration.
      - look: k config set-context --current --namespace kube-system
        note: Several commands follow in this namespace, so set it once.
      - look: k describe cm coredns
        tells: kubernetes cluster.lokal
        note: The `kubernetes` plugin serves a misspelt zone.
      - fix: k edit cm coredns
        note: Correct the zone.
        edit: {replace: cluster.lokal, with: cluster.local}
      - fix: k rollout restart deploy coredns
        note: CoreDNS would reload the file by itself, but that can take two minutes.
      - verify: k rollout status deploy coredns
        tells: successfully rolled out
        note: The new Pods are ready, and the old ones are being removed.
  - name: permission
    setup: |
      kubectl patch clusterrole system:coredns --type=json -p '[{"op":"remove","path":"/rules/1"}]'
      kubectl -n kube-system delete pod -l k8s-app=kube-dns
    solution: |
      kubectl patch clusterrole system:coredns --type=json -p '[{"op":"add","path":"/rules/-","value":{"apiGroups":["discovery.k8s.io"],"resources":["endpointslices"],"verbs":["list","watch"]}}]'
    explanation: ClusterRole `system:coredns` had lost its rule for EndpointSlices, so CoreDNS logged "forbidden" and its Pods never became ready.
    walkthrough:
      - look: k -n lab exec probe -- nslookup results.lab.svc.cluster.local
        tells: no servers could be reached
        note: No DNS server answers, so look at CoreDNS.
      - look: k config set-context --current --namespace kube-system
        note: Several commands follow in this namespace, so set it once.
      - look: k get pods -l k8s-app=kube-dns
        tells: 0/1 ... Running
        note: Its Pods run, but are not ready. Read their log.
      - look: k logs deploy/coredns
        tells: endpointslices ... forbidden
        note: CoreDNS may not list EndpointSlices, which it needs for its records.
      - look: k get clusterrolebinding -o wide | grep coredns
        tells: ClusterRole/system:coredns
        note: Its ServiceAccount gets its permissions from this ClusterRole.
      - fix: k edit clusterrole system:coredns
        note: Add a rule for just that resource, in the API group that the log names.
        edit:
          at: "rules:"
          under: |
            - apiGroups: [discovery.k8s.io]
              resources: [endpointslices]
              verbs: [list, watch]
      - verify: k rollout status deploy coredns
        tells: successfully rolled out
        note: The Pods become ready without a restart.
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
    penalty: 3
    access: {as: "system:serviceaccount:kube-system:coredns", cannot: "get,list secrets in kube-system"}
hints:
  - Run `nslookup kubernetes.default.svc.cluster.local` in the Pod. Is no server reached, or does one answer with an error?
  - Look at the Pods labelled `k8s-app=kube-dns` in `kube-system`, at their logs, and at the endpoints of Service `kube-dns`.
  - If those are healthy, read the Corefile in ConfigMap `coredns`, and ClusterRole `system:coredns`.
explanation: |
  A lookup goes from the Pod's `/etc/resolv.conf` to Service `kube-dns`, to a CoreDNS Pod, and through its Corefile. Check them in that order.

  Read: https://kubernetes.io/docs/tasks/administer-cluster/dns-debugging-resolution/
walkthrough:
  - steps: cause
  - verify: k -n lab exec probe -- nslookup results.lab.svc.cluster.local
    tells: "Name: results.lab.svc.cluster.local"
    note: The name resolves. Use the full name with busybox's `nslookup`, which reports an error for each search domain that fails.
right:
  - |
    kubectl -n kube-system delete configmap coredns
    kubectl -n kube-system create configmap coredns --from-literal=Corefile="$(printf '.:53 {\n health\n ready\n kubernetes cluster.local\n forward . /etc/resolv.conf\n}')"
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
