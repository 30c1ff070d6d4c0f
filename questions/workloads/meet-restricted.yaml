title: Bring a Deployment up to the restricted standard
topic: pod-security
difficulty: 3
minutes: 8
params:
  namespace: [vault, claims]
  user: [10001, 2000]
task: |
  Make namespace `__namespace__` enforce the `restricted` Pod Security Standard.

  Change Deployment `sealer` there so that it meets that standard, and has 2 running Pods whose containers all run as user __user__. Keep its containers. The container `sealer` must still have a volume mounted at `/work`, whose contents need not outlive the Pod.
setup: |
  kubectl create namespace __namespace__
  kubectl apply -f - <<EOF
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: sealer, namespace: __namespace__}
  spec:
    replicas: 2
    selector: {matchLabels: {app: sealer}}
    template:
      metadata: {labels: {app: sealer}}
      spec:
        initContainers:
        - {name: prepare, image: "busybox:1.36", command: ["true"]}
        containers:
        - name: sealer
          image: busybox:1.36
          command: [sleep, "86400"]
          volumeMounts: [{name: work, mountPath: /work}]
        volumes:
        - {name: work, hostPath: {path: /tmp/sealer, type: DirectoryOrCreate}}
  EOF
checks:
  - title: The namespace enforces restricted
    points: 1
    label: {of: namespace/__namespace__, has: pod-security.kubernetes.io/enforce=restricted}
  - title: Two Pods run, and meet the standard
    points: 4
    all:
      - meetsStandard: {of: deployment/sealer, namespace: __namespace__, level: restricted}
      - running: {of: deployment/sealer, namespace: __namespace__, replicas: 2}
  - title: Every container runs as that user
    points: 2
    any:
      - podSpec:
          of: deployment/sealer
          namespace: __namespace__
          has:
            securityContext: {runAsUser: __user__}
            containers: {$every: {securityContext: {runAsUser: {$anyOf: [__user__, null]}}}}
            initContainers: {$every: {securityContext: {runAsUser: {$anyOf: [__user__, null]}}}}
      - podSpec:
          of: deployment/sealer
          namespace: __namespace__
          has:
            containers: {$every: {securityContext: {runAsUser: __user__}}}
            initContainers: {$every: {securityContext: {runAsUser: __user__}}}
  - title: The containers and the mount are kept
    penalty: 4
    podSpec:
      of: deployment/sealer
      namespace: __namespace__
      has: {initContainers: [{name: prepare}], containers: [{name: sealer, volumeMounts: [{mountPath: /work}]}]}
hints:
  - Label the namespace first. Each change to the Deployment then prints what is still wrong.
  - Some settings can be made for the whole Pod, and two only for each container, the init container too. A `hostPath` is not allowed.
  - "The Pod needs `runAsNonRoot`, `runAsUser`, a `seccompProfile` and an `emptyDir`; each container `allowPrivilegeEscalation: false` and `capabilities: {drop: [ALL]}`."
solution: |
  kubectl label namespace __namespace__ pod-security.kubernetes.io/enforce=restricted
  kubectl -n __namespace__ patch deployment sealer -p '
  spec:
    template:
      spec:
        securityContext:
          runAsNonRoot: true
          runAsUser: __user__
          seccompProfile: {type: RuntimeDefault}
        initContainers:
        - name: prepare
          securityContext: {allowPrivilegeEscalation: false, capabilities: {drop: [ALL]}}
        containers:
        - name: sealer
          securityContext: {allowPrivilegeEscalation: false, capabilities: {drop: [ALL]}}
        volumes:
        - {name: work, hostPath: null, emptyDir: {}}'
explanation: |
  `enforce` refuses Pods, not Deployments. A template that falls short is stored with a warning, the old Pods keep running, and all looks well until one has to be replaced. Check with `kubectl rollout status`.

  Read: https://kubernetes.io/docs/concepts/security/pod-security-standards/#restricted
walkthrough:
  - look: k label ns __namespace__ pod-security.kubernetes.io/enforce=restricted --dry-run=server
    tells: restricted volume types
    note: The warning lists everything that the Pods must change.
  - fix: k label ns __namespace__ pod-security.kubernetes.io/enforce=restricted
    note: Set the level.
  - fix: k -n __namespace__ edit deploy sealer
    note: The user and the seccomp profile can be set once for the Pod. The other two settings exist only on a container, and the init container needs them too.
    edit:
      - at:
          - "template:"
          - "containers:"
          - "image:"
        after: |
          securityContext:
            allowPrivilegeEscalation: false
            capabilities:
              drop: [ALL]
      - at:
          - "initContainers:"
          - "image:"
        after: |
          securityContext:
            allowPrivilegeEscalation: false
            capabilities:
              drop: [ALL]
      - at:
          - "initContainers:"
          - "securityContext: {}"
        becomes: |
          securityContext:
            runAsNonRoot: true
            runAsUser: __user__
            seccompProfile:
              type: RuntimeDefault
      - at:
          - "volumes:"
          - "- hostPath:"
        becomes: |
          - name: work
            emptyDir: {}
  - verify: k -n __namespace__ rollout status deploy sealer
    tells: successfully rolled out
    note: The new Pods are admitted, and run.
right:
  - |
    kubectl -n __namespace__ get deployment sealer -o json | jq '{runAsNonRoot: true, runAsUser: __user__, seccompProfile: {type: "RuntimeDefault"}, allowPrivilegeEscalation: false, capabilities: {drop: ["ALL"]}} as $safe | .spec.template.spec |= (.containers[0].securityContext = $safe | .initContainers[0].securityContext = $safe | .volumes = [{name: "work", emptyDir: {}}])' | kubectl replace -f -
    kubectl label namespace __namespace__ pod-security.kubernetes.io/enforce=restricted
wrong:
  - fails: Two Pods run, and meet the standard
    script: kubectl label namespace __namespace__ pod-security.kubernetes.io/enforce=restricted
  - fails: The containers and the mount are kept
    script: |
      kubectl -n __namespace__ patch deployment sealer --type=json -p '[{"op":"remove","path":"/spec/template/spec/initContainers"}]'
