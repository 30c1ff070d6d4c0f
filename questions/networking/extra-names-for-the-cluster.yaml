title: Add two names to the cluster's DNS
topic: coredns
difficulty: 3
minutes: 6
params:
  address: [192.0.2.60, 192.0.2.75]
task: |
  For all Pods of the cluster, make:

  - `backup.corp.example` resolve to `__address__`;
  - `login.corp.example` resolve to whatever address Service `sso` in namespace `identity` has, also if it is recreated.

  All other names, inside and outside the cluster, must go on working.
setup: |
  kubectl create namespace identity
  kubectl -n identity create service clusterip sso --tcp=443
checks:
  - title: The fixed name resolves
    points: 3
    resolves: {name: backup.corp.example, to: __address__}
  - title: The other name follows the Service
    points: 3
    all:
      - resolves: {name: login.corp.example, to: service/sso in identity}
      - fields: {of: configmap/coredns, namespace: kube-system, has: {data: {Corefile: {$matches: 'sso\.identity'}}}}
  - title: Other names still work
    penalty: 3
    resolves: {name: [sso.identity, example.com]}
equivalent:
  - answer: without kubectl -n kube-system rollout restart
    because: CoreDNS reloads its Corefile by itself.
hints:
  - Edit the Corefile. One plugin holds fixed addresses, and another turns one name into another.
  - "`hosts { ADDRESS NAME }` takes every name, unless its block also says `fallthrough`."
  - "`rewrite name login.corp.example sso.identity.svc.cluster.local`"
solution: |
  kubectl -n kube-system get configmap coredns -o yaml | sed '/^ *ready$/a\
          rewrite name login.corp.example sso.identity.svc.cluster.local\
          hosts {\
             __address__ backup.corp.example\
             fallthrough\
          }' | kubectl replace -f -
  kubectl -n kube-system rollout restart deployment coredns
explanation: |
  CoreDNS calls its plugins in a fixed order, whatever their order in the file: `rewrite`, `hosts`, `kubernetes`, `forward`. So `hosts` without `fallthrough` answers for every name, and takes the whole cluster's DNS down. A `rewrite` needs the full name, as the search path belongs to the client.

  Read: https://kubernetes.io/docs/tasks/administer-cluster/dns-custom-nameservers/
walkthrough:
  - look: k -n kube-system describe cm coredns
    tells: kubernetes cluster.local
    note: The Corefile is a list of plugins. New ones go inside the same block.
  - fix: k -n kube-system edit cm coredns
    note: "`rewrite` follows the Service wherever it goes. `hosts` needs `fallthrough`, or it answers for all other names too."
    edit:
      at:
        - "Corefile:"
        - ready
      after: |
        rewrite name login.corp.example sso.identity.svc.cluster.local
        hosts {
           __address__ backup.corp.example
           fallthrough
        }
  - fix: k -n kube-system rollout restart deploy coredns
    note: CoreDNS reloads by itself within a minute or two. A restart saves the wait, and shows a mistake at once.
  - verify: k -n kube-system rollout status deploy coredns
    tells: successfully rolled out
    note: Wait for the new Pods, or the test could reach an old one.
  - verify: k run test --rm -i --restart=Never --image=busybox:1.36 -- nslookup backup.corp.example
    tells: __address__
    note: The fixed name resolves.
  - verify: k run test --rm -i --restart=Never --image=busybox:1.36 -- nslookup login.corp.example
    tells: "Address: 10."
    note: The alias gives the cluster IP of the Service.
right:
  - |
    kubectl -n kube-system get configmap coredns -o json | jq '.data.Corefile += "backup.corp.example:53 {\n hosts {\n __address__ backup.corp.example\n }\n}\nlogin.corp.example:53 {\n rewrite name exact login.corp.example sso.identity.svc.cluster.local\n forward . 10.96.0.10\n}\n"' | kubectl replace -f -
wrong:
  - fails: Other names still work
    script: kubectl -n kube-system get configmap coredns -o yaml | sed 's/^ *ready$/&\n        hosts {\n          __address__ backup.corp.example\n        }/' | kubectl replace -f -
  - fails: The other name follows the Service
    script: kubectl -n kube-system get configmap coredns -o yaml | sed 's/^ *ready$/&\n        rewrite name login.corp.example sso.identity/' | kubectl replace -f -
