title: Set a security context and capabilities
topic: pod-security
difficulty: 2
minutes: 6
params:
  user: [1500, 10001]
task: |
  Change Deployment `signer` in namespace `vault`, so that its Pod runs with these settings:

  - Its container runs as user `__user__`, and its volumes belong to group `3000`.
  - The container cannot gain privileges, and its root file system is read-only.
  - It has the capability `NET_BIND_SERVICE`, and no other.
setup: |
  kubectl create namespace vault
  kubectl -n vault apply -f - <<'EOF'
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: signer}
  spec:
    replicas: 1
    selector: {matchLabels: {app: signer}}
    template:
      metadata: {labels: {app: signer}}
      spec:
        volumes: [{name: work, emptyDir: {}}]
        containers:
        - name: main
          image: busybox:1.36
          command: [sleep, infinity]
          volumeMounts: [{name: work, mountPath: /work}]
  EOF
checks:
  - title: It runs as the user
    points: 1
    any:
      - podSpec: {of: deployment/signer, namespace: vault, has: {containers: [{securityContext: {runAsUser: __user__}}]}}
      - podSpec: {of: deployment/signer, namespace: vault, has: {securityContext: {runAsUser: __user__}, containers: [{securityContext: {runAsUser: null}}]}}
  - title: Its volumes belong to the group
    points: 1
    podSpec: {of: deployment/signer, namespace: vault, has: {securityContext: {fsGroup: 3000}}}
  - title: It cannot gain privileges, or write to its root
    points: 2
    podSpec: {of: deployment/signer, namespace: vault, has: {containers: [{securityContext: {allowPrivilegeEscalation: {$present: true, $not: true}, readOnlyRootFilesystem: true}}]}}
  - title: It has only that capability
    points: 2
    podSpec: {of: deployment/signer, namespace: vault, has: {containers: [{securityContext: {capabilities: {drop: [ALL], add: {$exactly: [NET_BIND_SERVICE]}}}}]}}
  - title: The Pod runs
    penalty: 3
    running: {of: deployment/signer, namespace: vault}
hints:
  - A Pod and a container each have a `securityContext`, with different fields.
  - "`fsGroup` exists only on the Pod, and `capabilities` only on a container."
  - Drop `ALL`, and add the one back. Names have no `CAP_` prefix.
solution: |
  kubectl -n vault patch deployment signer -p '
  spec:
    template:
      spec:
        securityContext:
          runAsUser: __user__
          fsGroup: 3000
        containers:
        - name: main
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities:
              drop: [ALL]
              add: [NET_BIND_SERVICE]'
explanation: |
  A container has about a dozen capabilities by default, so adding one is not enough. `runAsUser` may stand at either level, and that of the container wins.

  Read: https://kubernetes.io/docs/tasks/configure-pod-container/security-context/
walkthrough:
  - look: k -n vault exec deploy/signer -- id
    tells: uid=0
    note: The container runs as root.
  - fix: k -n vault edit deploy signer
    note: The user and the group go on the Pod, and the rest on the container, as in "Configure a Security Context for a Pod or Container".
    edit:
      - at:
          - "template:"
          - "securityContext:"
        becomes: |
          securityContext:
            runAsUser: __user__
            fsGroup: 3000
      - at:
          - "template:"
          - "containers:"
          - "image:"
        after: |
          securityContext:
            allowPrivilegeEscalation: false
            readOnlyRootFilesystem: true
            capabilities:
              drop: [ALL]
              add: [NET_BIND_SERVICE]
  - verify: k -n vault get pods
    tells: Running
    keeps:
      pod: ^signer-\S+
    note: Take the new Pod, since the old one is still stopping.
  - verify: k -n vault exec <pod> -- id
    tells: uid=__user__
    note: It runs as the user, with the extra group.
right:
  - |
    kubectl -n vault patch deployment signer -p '
    spec:
      template:
        spec:
          securityContext: {fsGroup: 3000}
          containers:
          - name: main
            securityContext:
              allowPrivilegeEscalation: false
              readOnlyRootFilesystem: true
              capabilities:
                drop: [ALL]
                add: [NET_BIND_SERVICE]
              runAsUser: __user__'
wrong:
  - fails: It has only that capability
    script: |
      kubectl -n vault patch deployment signer -p '
      spec:
        template:
          spec:
            securityContext:
              runAsUser: __user__
              fsGroup: 3000
            containers:
            - name: main
              securityContext:
                allowPrivilegeEscalation: false
                readOnlyRootFilesystem: true
                capabilities:
                  drop: []
                  add: [NET_BIND_SERVICE]'
  - fails: Its volumes belong to the group
    script: |
      kubectl -n vault patch deployment signer -p '
      spec:
        template:
          spec:
            securityContext:
              runAsUser: __user__
              runAsGroup: 3000
            containers:
            - name: main
              securityContext:
                allowPrivilegeEscalation: false
                readOnlyRootFilesystem: true
                capabilities:
                  drop: [ALL]
                  add: [NET_BIND_SERVICE]'
