title: JSONPath and output
params:
  app: [web, api, shop]
  node: [worker-1, worker-2, controlplane]
  image: ["nginx:1.27", "httpd:2.4", "redis:7"]
prompts:
  print-pod-address:
    task: Print just the IP address of the Pod `__app__`.
    setup: &pod k run __app__ --image __image__
    prints: {computed: {kind: pod, namespace: default, jsonpath: "{.status.podIP}"}}
    solution: k get po __app__ -ojsonpath={.status.podIP}
    wrong: k get po __app__ -owide
  print-pod-node:
    task: Print just the name of the node on which the Pod `__app__` runs.
    setup: *pod
    prints: {computed: {kind: pod, namespace: default, jsonpath: "{.spec.nodeName}"}}
    solution: k get po __app__ -ojsonpath={.spec.nodeName}
  print-image:
    task: Print just the image of the Deployment `__app__`.
    setup: k create deploy __app__ --image __image__
    prints: {lines: __image__}
    solution: k get deploy __app__ -ojsonpath={..image}
  print-names:
    task: Print just the names of all __kind.plural__, without a heading or a prefix.
    params:
      kind:
        - {plural: nodes, short: "no"}
        - {plural: namespaces, short: ns}
    prints: {computed: {kind: __kind.plural__}, words: true}
    solution: k get __kind.short__ -ojsonpath={..metadata.name}
    wrong: k get __kind.short__ -oname
  print-node-port:
    task: Print just the node port of the Service `__app__`.
    setup: k create svc nodeport __app__ --tcp 80
    prints:
      computed: {kind: svc, where: {metadata: {name: __app__}}, jsonpath: "{.spec.ports[0].nodePort}"}
    solution: k get svc __app__ -ojsonpath={..nodePort}
  print-node-address:
    task: Print just the `InternalIP` address of the node `__node__`.
    prints:
      computed:
        kind: node
        where: {metadata: {name: __node__}}
        jsonpath: '{.status.addresses[?(@.type=="InternalIP")].address}'
    solution: k get no __node__ -ojsonpath={..addresses[0].address}
  print-pod-range:
    task: Write just the Pod CIDR of the node `__node__` to `~/cidr`.
    check:
      file:
        path: /home/student/cidr
        computed: {kind: node, where: {metadata: {name: __node__}}, jsonpath: "{.spec.podCIDR}"}
    solution: k get no __node__ -ojsonpath={..podCIDR} >cidr
  print-dotted-key:
    task: Print just the value of the key `__app__.ini` in the ConfigMap `conf`.
    setup: k create cm conf --from-literal __app__.ini=size=4 --from-literal other.ini=size=9
    prints: {lines: size=4}
    solution: k get cm conf -ojsonpath='{..__app__\.ini}'
    wrong: k get cm conf -ojsonpath='{.data.__app__.ini}'
  custom-columns:
    task: List the Pods in just two columns, `POD` for the name and `__column.title__` for __column.what__.
    params:
      column:
        - {title: NODE, what: the node, path: .spec.nodeName}
        - {title: IP, what: the address, path: .status.podIP}
    setup: |
      k run __app__ --image __image__
      k get po -ocustom-columns=POD:.metadata.name,__column.title__:__column.path__ | remember table
    prints: {remembered: table, ordered: true}
    solution: k get po -ocustom-columns=POD:.metadata.name,__column.title__:__column.path__
  sort-by-age:
    task: List the __kind.title__ by the time of their creation, the oldest first.
    params:
      kind:
        - {title: ConfigMaps, short: cm}
        - {title: ServiceAccounts, short: sa}
    setup: |
      k create __kind.short__ pear
      k create __kind.short__ apple
      k create __kind.short__ melon
    prints: {matches: 'pear.*\n.*apple.*\n.*melon'}
    solution: k get __kind.short__ --sort-by metadata.creationTimestamp
    wrong: k get __kind.short__
  pods-of-a-node:
    task: List just the Pods on the node `__node.name__`, from all namespaces.
    params:
      node:
        - {name: worker-1, other: worker-2}
        - {name: worker-2, other: worker-1}
    setup: |
      k run here --image __image__ --overrides '{"spec":{"nodeName":"__node.name__"}}'
      k run away --image __image__ --overrides '{"spec":{"nodeName":"__node.other__"}}'
    prints: {contains: [here, kube-proxy], lacks: [away, etcd]}
    solution: k get po -Aowide|grep __node.name__
