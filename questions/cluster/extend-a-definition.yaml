title: Extend a definition that is in use
topic: crds
hard: true
difficulty: 3
minutes: 10
params:
  tier: [premium, critical]
task: |
  Two extensions define a kind `Database`. This task is about the one whose objects have a field `spec.sizeGi`.

  1. Write every such Database with a size above 50 to `/home/student/large.txt`, as `NAMESPACE/NAME`, one on each line.
  2. Add the optional field `spec.tier` to its definition. It is a string, and only `standard` and `__tier__` are allowed. No existing Database may be lost.
  3. Set the tier of Database `orders` in namespace `sales` to `__tier__`.
  4. Allow the group `analysts` to `get` and `list` these Databases in namespace `sales`, and nothing more.
setup: |
  kubectl create namespace sales
  kubectl create namespace hr
  kubectl apply -f - <<'EOF'
  apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: databases.data.example.com}
  spec:
    group: data.example.com
    scope: Namespaced
    names: {kind: Database, plural: databases}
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
              properties:
                engine: {type: string}
                sizeGi: {type: integer}
  ---
  apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: databases.backup.example.com}
  spec:
    group: backup.example.com
    scope: Namespaced
    names: {kind: Database, plural: databases}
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
              properties:
                schedule: {type: string}
  EOF
  kubectl apply -f - <<'EOF'
  apiVersion: data.example.com/v1
  kind: Database
  metadata: {name: orders, namespace: sales}
  spec: {engine: postgres, sizeGi: 200}
  ---
  apiVersion: data.example.com/v1
  kind: Database
  metadata: {name: carts, namespace: sales}
  spec: {engine: postgres, sizeGi: 9}
  ---
  apiVersion: data.example.com/v1
  kind: Database
  metadata: {name: people, namespace: hr}
  spec: {engine: postgres, sizeGi: 50}
  ---
  apiVersion: data.example.com/v1
  kind: Database
  metadata: {name: payslips, namespace: hr}
  spec: {engine: postgres, sizeGi: 120}
  ---
  apiVersion: backup.example.com/v1
  kind: Database
  metadata: {name: orders, namespace: sales}
  spec: {schedule: daily}
  EOF
checks:
  - title: The large Databases are listed
    points: 2
    file: {path: /home/student/large.txt, lines: [sales/orders, hr/payslips]}
  - title: The definition has the new field
    points: 3
    fields:
      of: crd/databases.data.example.com
      has:
        spec:
          versions:
            - schema: {openAPIV3Schema: {properties: {spec: {required: null, properties: {tier: {type: string, enum: {$exactly: [standard, __tier__]}}}}}}}
  - title: orders has its tier
    points: 1
    fields: {of: databases.data.example.com/orders, namespace: sales, has: {spec: {tier: __tier__, sizeGi: 200}}}
  - title: The analysts may read them in sales
    points: 2
    access: {as: any-member, groups: analysts, can: "get,list databases.data.example.com in sales"}
  - title: No Database is lost, and nothing more is granted
    penalty: 4
    all:
      - count: {kind: databases.data.example.com, namespace: hr, is: 2}
      - count: {kind: databases.data.example.com, namespace: sales, is: 2}
      - access: {as: any-member, groups: analysts, mayGain: "get,list databases.data.example.com in sales", only: true}
      - nobodyGains: {but: group analysts}
hints:
  - Where two groups share a name, write `databases.GROUP` in every command.
  - Edit the definition. Deleting it would delete all its objects.
  - The field goes under `properties` of `spec`, with `type` and `enum`.
solution: |
  kubectl get databases.data.example.com -A -o jsonpath='{range .items[?(@.spec.sizeGi>50)]}{.metadata.namespace}/{.metadata.name}{"\n"}{end}' > large.txt
  kubectl patch crd databases.data.example.com --type=json -p '
  - op: add
    path: /spec/versions/0/schema/openAPIV3Schema/properties/spec/properties/tier
    value: {type: string, enum: [standard, __tier__]}'
  kubectl -n sales patch databases.data.example.com orders --type=merge -p '{"spec":{"tier":"__tier__"}}'
  kubectl create clusterrole database-viewer --verb=get,list --resource=databases.data.example.com
  kubectl -n sales create rolebinding database-viewer --clusterrole=database-viewer --group=analysts
explanation: |
  A short name goes to whichever group the server lists first. The API server drops or refuses a field that the schema lacks, so the definition must change before the object does.

  Read: https://kubernetes.io/docs/tasks/extend-kubernetes/custom-resources/custom-resource-definitions/
walkthrough:
  - look: k get crds
    tells: databases.data.example.com
    note: There are two, so every command needs the group.
  - look: k get databases.data.example.com -A -o custom-columns='NS:.metadata.namespace,NAME:.metadata.name,SIZE:.spec.sizeGi'
    tells: hr payslips 120
    note: This group has the sizes. Two are above 50, and one is exactly 50.
  - fix: vim large.txt
    note: Write the two down.
    edit:
      write: |
        hr/payslips
        sales/orders
  - fix: k edit crd databases.data.example.com
    note: Add the field beside the others.
    edit:
      at:
        - "spec:"
        - "sizeGi:"
      after: |
        tier:
          type: string
          enum: [standard, __tier__]
  - fix: k -n sales edit databases.data.example.com orders
    note: Now the field is accepted.
    edit:
      at:
        - "spec:"
        - "sizeGi:"
      after: "tier: __tier__"
  - fix: k -n sales create role database-viewer --verb=get,list --resource=databases.data.example.com
    note: Name the group here too.
  - fix: k -n sales create rolebinding database-viewer --role=database-viewer --group=analysts
    note: Bind it.
  - verify: k -n sales auth can-i list databases.data.example.com --as=anyone --as-group=analysts
    tells: "yes"
    note: The group may read them.
right:
  - |
    printf '%s\n' hr/payslips sales/orders > large.txt
    kubectl patch crd databases.data.example.com --type=json -p '
    - op: add
      path: /spec/versions/0/schema/openAPIV3Schema/properties/spec/properties/tier
      value: {type: string, enum: [standard, __tier__]}'
    kubectl -n sales patch databases.data.example.com orders --type=merge -p '{"spec":{"tier":"__tier__"}}'
    kubectl -n sales create role database-viewer --verb=get,list --resource=databases.data.example.com
    kubectl -n sales create rolebinding database-viewer --role=database-viewer --group=analysts
wrong:
  - fails: The large Databases are listed
    script: |
      kubectl get databases.data.example.com -A -o jsonpath='{range .items[?(@.spec.sizeGi>49)]}{.metadata.namespace}/{.metadata.name}{"\n"}{end}' > large.txt
  - fails: The analysts may read them in sales
    script: |
      kubectl create clusterrole database-viewer --verb=get,list --resource=databases.backup.example.com
      kubectl -n sales create rolebinding database-viewer --clusterrole=database-viewer --group=analysts
