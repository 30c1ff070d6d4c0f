title: Ask for a load balancer
topic: external-services
difficulty: 1
minutes: 3
params:
  range: [203.0.113.0/24, 198.51.100.0/25]
task: |
  Create Service `gate` in namespace `edge`, which asks for an external load balancer. Its port 443 must lead to port 80 of the Pods of Deployment `gate`, and the load balancer must admit only clients in `__range__`.

  This cluster has nothing that provides load balancers, so the external address will stay pending.
setup: |
  kubectl create namespace edge
  kubectl -n edge create deployment gate --image=nginx:1.27
checks:
  - title: It is a LoadBalancer Service that leads to the Pods
    points: 2
    all:
      - fields: {of: service/gate, namespace: edge, has: {spec: {type: LoadBalancer}}}
      - connects: {from: unlabelled, to: gate.edge, port: 443, reaches: deployment/gate in edge}
  - title: Only that range is admitted
    points: 1
    any:
      - fields: {of: service/gate, namespace: edge, has: {spec: {loadBalancerSourceRanges: {$exactly: [__range__]}}}}
      # The older annotation counts where the field is not set.
      - fields:
          of: service/gate
          namespace: edge
          has:
            metadata: {annotations: {service.beta.kubernetes.io/load-balancer-source-ranges: __range__}}
            spec: {loadBalancerSourceRanges: null}
hints:
  - "`kubectl expose` takes `--type`."
  - Look through `kubectl explain service.spec` for a field about source ranges.
  - "Add `loadBalancerSourceRanges: [__range__]` to the Service's spec."
solution: |
  kubectl -n edge expose deployment gate --type=LoadBalancer --port=443 --target-port=80
  kubectl -n edge patch service gate -p '{"spec":{"loadBalancerSourceRanges":["__range__"]}}'
explanation: |
  A LoadBalancer Service is a NodePort Service plus a request, which a cloud's controller or one such as MetalLB fulfils. Without one, `<pending>` is no fault: the cluster IP and the node port work all the same. The source ranges guard only the load balancer's address.

  Read: https://kubernetes.io/docs/concepts/services-networking/service/#loadbalancer
walkthrough:
  - look: k explain svc.spec.loadBalancerSourceRanges
    tells: loadBalancerSourceRanges <[]string>
    note: This field limits the clients, and `expose` has no flag for it.
  - fix: k -n edge expose deploy gate --type=LoadBalancer --port=443 --target-port=80 --dry-run=client -o yaml > svc.yaml
    note: "`expose` takes the selector from the Deployment."
  - fix: vim svc.yaml
    note: Add the range as a list.
    edit:
      at: "spec:"
      under: |
        loadBalancerSourceRanges:
        - __range__
  - fix: k -n edge apply -f svc.yaml
    note: Create it from the file.
  - verify: k -n edge describe svc gate
    tells: "Endpoints: 10.244"
    note: The Service has its Pod behind it. The external address stays pending here.
right:
  - |
    kubectl apply -f - <<EOF
    apiVersion: v1
    kind: Service
    metadata: {name: gate, namespace: edge}
    spec:
      type: LoadBalancer
      selector: {app: gate}
      loadBalancerSourceRanges: [__range__]
      ports: [{port: 443, targetPort: 80}]
    EOF
  - |
    kubectl -n edge expose deployment gate --type=LoadBalancer --port=443 --target-port=80
    kubectl -n edge annotate service gate service.beta.kubernetes.io/load-balancer-source-ranges=__range__
wrong:
  - fails: It is a LoadBalancer Service that leads to the Pods
    script: kubectl -n edge expose deployment gate --type=LoadBalancer --port=443
  - fails: Only that range is admitted
    script: kubectl -n edge expose deployment gate --type=LoadBalancer --port=443 --target-port=80
