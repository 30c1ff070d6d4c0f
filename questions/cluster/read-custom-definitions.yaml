title: Find out what an extension offers
topic: crds
difficulty: 1
minutes: 4
params:
  group: [certs.example.com, pki.example.com]
task: |
  Write the names of all CustomResourceDefinitions of the API group `__group__`, one on each line, to `/home/student/crds.txt`.

  Write what `kubectl explain` says about the field `spec.renewBefore` of that group's kind `Certificate` to `/home/student/renew.txt`.
setup: |
  define() {
  kubectl create -f - <<EOF
  apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: $2.$3}
  spec:
    group: $3
    scope: Namespaced
    names: {kind: $1, plural: $2}
    versions:
    - name: v1
      served: true
      storage: true
      schema: {openAPIV3Schema: {type: object, properties: {spec: {type: object, properties: {$4}}}}}
  EOF
  }
  define Certificate certificates __group__ 'host: {type: string, description: The name to certify.}, renewBefore: {type: string, description: How long before expiry a new certificate is ordered.}'
  define Issuer issuers __group__ 'url: {type: string}'
  define Order orders acme.example.com 'url: {type: string}'
checks:
  - title: The definitions are listed
    points: 2
    file: {path: /home/student/crds.txt, ignore: '^customresourcedefinition\S*/', lines: [certificates.__group__, issuers.__group__]}
  - title: The field's documentation is saved
    points: 2
    file: {path: /home/student/renew.txt, contains: ["FIELD: renewBefore", How long before expiry]}
hints:
  - A definition's name is its plural and its group.
  - "`kubectl explain` works on custom kinds too, and takes a dotted path."
  - "`kubectl explain certificate.spec.renewBefore`"
solution: |
  kubectl api-resources --api-group=__group__ -o name > crds.txt
  kubectl explain certificate.spec.renewBefore > renew.txt
explanation: |
  A definition's schema is the documentation of its kind, and `kubectl explain` reads it. In the exam that is often the only reference for an operator's fields.

  Read: https://kubernetes.io/docs/concepts/extend-kubernetes/api-extension/custom-resources/
walkthrough:
  - look: k get crds
    tells: orders.acme.example.com
    note: This one belongs to another group, so filter by the whole name of the group.
  - fix: k api-resources --api-group=__group__ -o name > crds.txt
    note: A definition is named `PLURAL.GROUP`, as this prints it.
  - fix: k explain certificate.spec.renewBefore > renew.txt
    note: "`explain` reads the schema of a definition."
  - verify: cat crds.txt renew.txt
    tells: How long before expiry
    note: Both files have their content.
right:
  - |
    kubectl get crd -o name | grep __group__ > crds.txt
    kubectl explain certificates.spec.renewBefore --api-version=__group__/v1 > renew.txt
wrong:
  - fails: The definitions are listed
    script: kubectl get crd -o name | grep example.com > crds.txt
  - fails: The field's documentation is saved
    script: kubectl explain certificate.spec > renew.txt
