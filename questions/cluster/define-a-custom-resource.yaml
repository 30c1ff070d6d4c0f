title: Define a custom resource
topic: crds
difficulty: 3
minutes: 8
params:
  kind: [{name: Queue, plural: queues, short: qu}, {name: Topic, plural: topics, short: tp}]
task: |
  Create a CustomResourceDefinition for a namespaced kind `__kind.name__` in API group `mq.example.com`, version `v1`, with the plural `__kind.plural__` and the short name `__kind.short__`.

  Its `spec` has two fields: `owner`, a string, which is required; and `partitions`, an integer that must be at least 1.

  Then create a `__kind.name__` named `orders` in namespace `messaging`, with owner `shop` and 6 partitions.
setup: kubectl create namespace messaging
checks:
  - title: The kind is served under those names
    points: 2
    fields:
      of: crd/__kind.plural__.mq.example.com
      has: {spec: {scope: Namespaced, names: {kind: __kind.name__, shortNames: [__kind.short__]}, versions: [{name: v1, served: true}]}}
  - title: Its schema has the two fields and their rules
    points: 3
    fields:
      of: crd/__kind.plural__.mq.example.com
      has:
        spec:
          versions:
            - schema:
                openAPIV3Schema:
                  properties:
                    spec:
                      required: {$exactly: [owner]}
                      properties:
                        owner: {type: string}
                        partitions:
                          $anyOf:
                            - {type: integer, minimum: 1, exclusiveMinimum: false}
                            - {type: integer, minimum: 0, exclusiveMinimum: true}
  - title: The object exists
    points: 2
    fields: {of: __kind.plural__.mq.example.com/orders, namespace: messaging, has: {spec: {owner: shop, partitions: 6}}}
hints:
  - "`docs crd` has a skeleton. The definition's own name must be `PLURAL.GROUP`."
  - "`required` is a list beside `properties`, at the level of the object that holds the field."
  - "The object's `apiVersion` is `mq.example.com/v1`."
solution: |
  kubectl apply -f - <<EOF
  apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: __kind.plural__.mq.example.com}
  spec:
    group: mq.example.com
    scope: Namespaced
    names: {kind: __kind.name__, plural: __kind.plural__, shortNames: [__kind.short__]}
    versions:
    - name: v1
      served: true
      storage: true
      schema:
        openAPIV3Schema:
          type: object
          properties:
            spec:
              type: object
              required: [owner]
              properties:
                owner: {type: string}
                partitions: {type: integer, minimum: 1}
  EOF
  kubectl -n messaging apply -f - <<EOF
  apiVersion: mq.example.com/v1
  kind: __kind.name__
  metadata: {name: orders}
  spec: {owner: shop, partitions: 6}
  EOF
explanation: |
  A definition makes the API server store and validate a new kind; nothing acts on the objects until a controller does. Every field must be in the schema: others are refused by kubectl, or dropped.

  Read: https://kubernetes.io/docs/tasks/extend-kubernetes/custom-resources/custom-resource-definitions/
walkthrough:
  - look: k explain crd.spec.names
    tells: plural <string> -required-
    note: The definition itself must be named `PLURAL.GROUP`.
  - fix: vim crd.yaml
    note: There is no generator for this. Copy the example from "Extend the Kubernetes API with CustomResourceDefinitions" in the documentation. `required` stands beside `properties`, and `minimum` beside the type.
    edit:
      write: |
        apiVersion: apiextensions.k8s.io/v1
        kind: CustomResourceDefinition
        metadata:
          name: __kind.plural__.mq.example.com
        spec:
          group: mq.example.com
          scope: Namespaced
          names:
            kind: __kind.name__
            plural: __kind.plural__
            shortNames:
            - __kind.short__
          versions:
          - name: v1
            served: true
            storage: true
            schema:
              openAPIV3Schema:
                type: object
                properties:
                  spec:
                    type: object
                    required:
                    - owner
                    properties:
                      owner:
                        type: string
                      partitions:
                        type: integer
                        minimum: 1
  - fix: k apply -f crd.yaml
    note: The kind must exist before an object of it can.
  - fix: vim orders.yaml
    note: Its `apiVersion` is the group and the version.
    edit:
      write: |
        apiVersion: mq.example.com/v1
        kind: __kind.name__
        metadata:
          name: orders
        spec:
          owner: shop
          partitions: 6
  - fix: k -n messaging apply -f orders.yaml
    note: Create it from the file.
  - verify: k -n messaging get __kind.short__
    tells: orders
    note: The short name works, and the object exists.
right:
  - |
    echo '{"apiVersion":"apiextensions.k8s.io/v1","kind":"CustomResourceDefinition","metadata":{"name":"__kind.plural__.mq.example.com"},"spec":{"group":"mq.example.com","scope":"Namespaced","names":{"kind":"__kind.name__","plural":"__kind.plural__","shortNames":["__kind.short__"]},"versions":[{"name":"v1","served":true,"storage":true,"schema":{"openAPIV3Schema":{"type":"object","required":["spec"],"properties":{"spec":{"type":"object","required":["owner"],"properties":{"owner":{"type":"string"},"partitions":{"type":"integer","minimum":1,"default":6}}}}}}}]}}' | kubectl create -f -
    echo '{"apiVersion":"mq.example.com/v1","kind":"__kind.name__","metadata":{"name":"orders","namespace":"messaging"},"spec":{"owner":"shop"}}' | kubectl create -f -
wrong:
  - fails: Its schema has the two fields and their rules
    script: |
      echo '{"apiVersion":"apiextensions.k8s.io/v1","kind":"CustomResourceDefinition","metadata":{"name":"__kind.plural__.mq.example.com"},"spec":{"group":"mq.example.com","scope":"Namespaced","names":{"kind":"__kind.name__","plural":"__kind.plural__","shortNames":["__kind.short__"]},"versions":[{"name":"v1","served":true,"storage":true,"schema":{"openAPIV3Schema":{"type":"object","x-kubernetes-preserve-unknown-fields":true}}}]}}' | kubectl create -f -
  - fails: The kind is served under those names
    script: |
      echo '{"apiVersion":"apiextensions.k8s.io/v1","kind":"CustomResourceDefinition","metadata":{"name":"__kind.plural__.mq.example.com"},"spec":{"group":"mq.example.com","scope":"Cluster","names":{"kind":"__kind.name__","plural":"__kind.plural__"},"versions":[{"name":"v1","served":true,"storage":true,"schema":{"openAPIV3Schema":{"type":"object"}}}]}}' | kubectl create -f -
