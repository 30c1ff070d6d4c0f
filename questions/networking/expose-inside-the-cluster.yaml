title: Give a Deployment a stable address
topic: services
difficulty: 1
minutes: 2
params:
  port: [80, 8000]
task: |
  The Pods of Deployment `greeter` in namespace `lobby` listen on port 8080. Create Service `hello` in that namespace, reachable only inside the cluster, which leads to them from its port __port__.
setup: |
  kubectl create namespace lobby
  kubectl -n lobby create deployment greeter --image=traefik/whoami:v1.10 --replicas=2 -- /whoami --port 8080
checks:
  - title: The Service leads to the Pods
    points: 2
    connects: {from: unlabelled, to: hello.lobby, port: __port__, reaches: deployment/greeter in lobby}
  - title: It is internal
    points: 1
    fields: {of: service/hello, namespace: lobby, has: {spec: {type: ClusterIP, externalIPs: null}}}
hints:
  - One command makes a Service with the Deployment's own selector.
  - "`--port` is the Service's port, and `--target-port` the Pods'."
  - "`kubectl -n lobby expose deployment greeter --name=hello --port=... --target-port=...`"
solution: |
  kubectl -n lobby expose deployment greeter --name=hello --port=__port__ --target-port=8080
explanation: |
  `kubectl expose` copies the Deployment's selector. `kubectl create service` does not: it selects `app=hello`, which matches nothing here. Without `--target-port`, traffic goes to the same number as `--port`.

  Read: https://kubernetes.io/docs/concepts/services-networking/service/
walkthrough:
  - look: k -n lobby get deploy greeter -o wide
    tells: app=greeter
    note: "`expose` will copy this selector."
  - fix: k -n lobby expose deploy greeter --name=hello --port=__port__ --target-port=8080
    note: "`--port` is that of the Service, and `--target-port` that of the Pods. The type is ClusterIP by default."
  - verify: k -n lobby get svc hello
    tells: hello ClusterIP
    keeps:
      ip: \d+\.\d+\.\d+\.\d+
    note: It has a cluster IP, which a node can reach.
  - verify: curl -s <ip>:__port__
    tells: "Hostname: greeter"
    note: A Pod answers.
right:
  - |
    kubectl -n lobby create service clusterip hello --tcp=__port__:8080
    kubectl -n lobby set selector service hello app=greeter
wrong:
  - fails: The Service leads to the Pods
    script: kubectl -n lobby create service clusterip hello --tcp=__port__:8080
  - fails: It is internal
    script: kubectl -n lobby expose deployment greeter --name=hello --port=__port__ --target-port=8080 --type=NodePort
