title: Use a custom resource from its schema
topic: crds
difficulty: 1
minutes: 5
params:
  day: [Sat, Sun]
task: |
  An extension adds the kind `Window` for maintenance windows. Its schema is the only documentation.

  In namespace `platform`, create a Window `patching` for the nodes `worker-1` and `worker-2`, on day `__day__`, that lasts an hour and a half. Then delete the Window `legacy` there, and keep the other one.
setup: |
  kubectl create namespace platform
  kubectl apply -f - <<'EOF'
  apiVersion: apiextensions.k8s.io/v1
  kind: CustomResourceDefinition
  metadata: {name: windows.ops.example.com}
  spec:
    group: ops.example.com
    scope: Namespaced
    names: {kind: Window, plural: windows}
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
              required: [day]
              properties:
                day: {type: string, enum: [Mon, Tue, Wed, Thu, Fri, Sat, Sun], description: The day of the week.}
                durationMinutes: {type: integer, description: How long the window stays open.}
                nodes: {type: array, items: {type: string}, description: The names of the nodes.}
  EOF
  kubectl -n platform apply -f - <<'EOF'
  apiVersion: ops.example.com/v1
  kind: Window
  metadata: {name: legacy}
  spec: {day: Mon}
  ---
  apiVersion: ops.example.com/v1
  kind: Window
  metadata: {name: firmware}
  spec: {day: Wed}
  EOF
checks:
  - title: The Window is as asked
    points: 3
    fields: {of: window/patching, namespace: platform, has: {spec: {day: __day__, durationMinutes: 90, nodes: {$exactly: [worker-1, worker-2]}}}}
  - title: The old Window is gone
    points: 1
    absent: {of: window/legacy, namespace: platform}
  - title: The other Window is kept
    penalty: 2
    unchanged: {of: window/firmware, namespace: platform}
hints:
  - "`kubectl api-resources` gives the group and the version of a kind."
  - "`kubectl explain` works for custom resources too."
  - Run `kubectl explain window.spec`.
solution: |
  kubectl apply -f - <<'EOF'
  apiVersion: ops.example.com/v1
  kind: Window
  metadata: {name: patching, namespace: platform}
  spec:
    day: __day__
    durationMinutes: 90
    nodes: [worker-1, worker-2]
  EOF
  kubectl -n platform delete window legacy
explanation: |
  A CustomResourceDefinition publishes its schema, so `kubectl explain` describes it like any built-in kind.

  Read: https://kubernetes.io/docs/concepts/extend-kubernetes/api-extension/custom-resources/
walkthrough:
  - look: k explain window.spec
    tells: durationMinutes <integer>
    note: The head gives the group and the version, and the duration is in minutes.
  - fix: vim window.yaml
    note: Write the object from those fields.
    edit:
      write: |
        apiVersion: ops.example.com/v1
        kind: Window
        metadata:
          name: patching
          namespace: platform
        spec:
          day: __day__
          durationMinutes: 90
          nodes:
          - worker-1
          - worker-2
  - fix: k apply -f window.yaml
    note: Create it from the file.
  - fix: k -n platform delete window legacy
    note: Delete the object, never the definition.
  - verify: k -n platform get windows
    tells: patching
    note: The new Window is there, beside `firmware`.
right:
  - |
    kubectl -n platform delete window legacy
    kubectl create -f - <<'EOF'
    apiVersion: ops.example.com/v1
    kind: Window
    metadata: {name: patching, namespace: platform}
    spec:
      day: __day__
      durationMinutes: 90
      nodes: [worker-2, worker-1]
    EOF
wrong:
  - fails: The Window is as asked
    script: |
      kubectl apply -f - <<'EOF'
      apiVersion: ops.example.com/v1
      kind: Window
      metadata: {name: patching, namespace: platform}
      spec:
        day: __day__
        durationMinutes: 1
        nodes: [worker-1, worker-2]
      EOF
  - fails: The other Window is kept
    script: |
      kubectl -n platform delete windows --all
