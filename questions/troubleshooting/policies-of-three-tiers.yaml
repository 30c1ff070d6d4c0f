title: The policies of an application do not match its design
topic: policy-faults
hard: true
difficulty: 3
minutes: 10
params:
  port: [8080, 9000]
task: |
  An application has three Deployments: `web` in namespace `front`, `api` in namespace `middle`, and `db` in namespace `data`. Fix its NetworkPolicies so that they match this design.

  1. The Pods of `web` can connect to Service `api`. The Pods of `api` accept no other connection.
  2. The Pods of `api` can connect to Service `db`. They can open no other connection, except for DNS.
  3. The Pods of `db` accept connections only from the Pods of `api`, and only on the database's port.

  Do not change or delete the policies named `default-deny`. Do not change any Deployment, Service or namespace.
setup: |
  for name in front middle data; do kubectl create namespace $name; done
  kubectl -n front create deployment web --image=busybox:1.36 -- sleep infinity
  kubectl -n middle create deployment api --image=busybox:1.36 -- httpd -f -p __port__
  kubectl -n middle expose deployment api --port=80 --target-port=__port__
  kubectl -n middle run reports --image=busybox:1.36 -- sleep infinity
  kubectl -n data create deployment db --image=redis:7 --port=6379
  kubectl -n data expose deployment db
  policy() { printf -- '---\napiVersion: networking.k8s.io/v1\nkind: NetworkPolicy\nmetadata: {name: %s, namespace: %s}\nspec: {%s}\n' "$@"; }
  from() { echo "namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: $1}}"; }
  app() { echo "podSelector: {matchLabels: {app: $1}}"; }
  {
    policy default-deny middle 'podSelector: {}, policyTypes: [Ingress]'
    policy default-deny data 'podSelector: {}, policyTypes: [Ingress]'
    policy api-in middle "$(app api), ingress: [{from: [{$(from front), $(app web)}], ports: [{port: 80}]}]"
    policy api-out middle "$(app api), policyTypes: [Egress], egress: [{to: [{$(app db)}], ports: [{port: 6379}]}, {ports: [{port: 53, protocol: UDP}, {port: 53}]}]"
    policy db-in data "$(app db), ingress: [{from: [{$(from middle)}, {$(app api)}], ports: [{port: 6379}]}]"
    policy metrics data "$(app db), ingress: [{from: [{namespaceSelector: {}}], ports: [{port: 6000, endPort: 6500}]}]"
  } | kubectl apply -f -
checks:
  - title: web connects to api
    points: 3
    connects: {from: deployment/web in front, to: api.middle, port: 80}
  - title: api connects to db
    points: 3
    connects: {from: deployment/api in middle, to: db.data, port: 6379}
  - title: db accepts only api
    points: 3
    acceptsOnly: {pods: deployment/db in data, allow: {peer: app=api in middle, port: 6379}}
  - title: api accepts and opens no other connection
    penalty: 5
    all:
      - acceptsOnly: {pods: deployment/api in middle, allow: {peer: app=web in front, port: [80, __port__]}}
      - reachesOnly: {pods: deployment/api in middle, allow: [{peer: app=db in data, port: 6379}, {peer: app=db in middle, port: 6379}, {peer: anyone, port: [53, 53/UDP]}]}
  - title: The default policies, Deployments, Services and namespaces are unchanged
    penalty: 5
    all:
      - unchanged: {of: networkpolicy/default-deny, namespace: middle}
      - unchanged: {of: networkpolicy/default-deny, namespace: data}
      - unchanged: {of: deployment/web, namespace: front, fields: spec}
      - unchanged: {of: deployment/api, namespace: middle, fields: spec}
      - unchanged: {of: deployment/db, namespace: data, fields: spec}
      - unchanged: {of: service/api, namespace: middle}
      - unchanged: {of: service/db, namespace: data}
      - unchanged: {of: namespace/front}
      - unchanged: {of: namespace/middle}
      - unchanged: {of: namespace/data}
hints:
  - "`kubectl get netpol -A` lists six policies. Read each one that selects `api` or `db`, whatever its name says."
  - A policy sees the Pod's port. A `podSelector` on its own means the policy's namespace. Two list items mean "or".
  - Policies add up, so `db` stays open for as long as any one of them allows too much.
solution: |
  kubectl -n middle get networkpolicy api-in -o yaml | sed 's/port: 80$/port: __port__/' | kubectl replace -f -
  kubectl -n middle patch networkpolicy api-out --type=json -p '[{"op":"add","path":"/spec/egress/0/to/0/namespaceSelector","value":{"matchLabels":{"kubernetes.io/metadata.name":"data"}}}]'
  kubectl -n data get networkpolicy db-in -o yaml | sed 's/- podSelector:/  podSelector:/' | kubectl replace -f -
  kubectl -n data delete networkpolicy metrics
explanation: |
  `api-in` named the Service's port and not the Pod's. `api-out` looked for `db` in its own namespace. `db-in` had its two selectors in separate list items, which admits every Pod of `middle`. And `metrics` opened a range of ports, including the database's, to all namespaces.

  A test of what should work never shows that too much is allowed. Test from a Pod that should be refused as well.

  Read: https://kubernetes.io/docs/concepts/services-networking/network-policies/
walkthrough:
  - look: k config set-context --current --namespace middle
    note: Several commands follow in this namespace, so set it once.
  - look: k describe netpol api-in api-out
    tells: "To Port: 80/TCP"
    note: "`api-in` allows port 80. Note also that `api-out` selects `app=db` without a namespace."
  - look: k describe svc api | grep Port
    tells: "TargetPort: __port__/TCP"
    note: A policy sees the Pod's port, and not the Service's.
  - fix: k edit netpol api-in
    note: Allow the Pod's port.
    edit: {at: "spec:", replace: "port: 80", with: "port: __port__"}
  - fix: k edit netpol api-out
    note: Add the namespace of `db` to the same list item.
    edit:
      at: ["to:", "podSelector:"]
      after: |
        namespaceSelector:
          matchLabels:
            kubernetes.io/metadata.name: data
  - look: k -n data describe netpol db-in metrics
    tells: 6000-6500
    note: "`metrics` opens a range that includes port 6379 to all namespaces. `db-in` has two `From` entries, and either is enough."
  - fix: k -n data delete netpol metrics
    note: The design allows nothing that this policy allows.
  - fix: k -n data edit netpol db-in
    note: Remove one dash, so that a client must match both selectors.
    edit: {at: "spec:", replace: "- podSelector:", with: "  podSelector:"}
  - verify: k -n front exec deploy/web -- nc -zv -w 2 api.middle 80
    tells: open
    note: The first connection works.
  - verify: k exec deploy/api -- nc -zv -w 2 db.data 6379
    tells: open
    note: So does the second.
  - verify: k exec reports -- nc -zv -w 2 db.data 6379
    tells: timed out
    note: Another Pod of the same namespace is now refused.
right:
  - |
    kubectl -n middle patch networkpolicy api-in --type=json -p '[{"op":"add","path":"/spec/ingress/0/ports/-","value":{"port":__port__}}]'
    kubectl -n middle patch networkpolicy api-out --type=json -p '[{"op":"add","path":"/spec/egress/0/to/-","value":{"podSelector":{"matchLabels":{"app":"db"}},"namespaceSelector":{"matchLabels":{"kubernetes.io/metadata.name":"data"}}}}]'
    kubectl -n data delete networkpolicy db-in metrics
    kubectl -n data create -f - <<< '{"apiVersion":"networking.k8s.io/v1","kind":"NetworkPolicy","metadata":{"name":"from-api"},"spec":{"podSelector":{"matchLabels":{"app":"db"}},"ingress":[{"from":[{"namespaceSelector":{"matchLabels":{"kubernetes.io/metadata.name":"middle"}},"podSelector":{"matchLabels":{"app":"api"}}}],"ports":[{"port":6379}]}]}}'
wrong:
  - fails: api accepts and opens no other connection
    script: kubectl -n middle delete networkpolicy api-out
  - fails: db accepts only api
    script: kubectl -n data delete networkpolicy metrics
