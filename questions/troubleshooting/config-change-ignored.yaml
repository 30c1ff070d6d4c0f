title: A setting that does not take effect
topic: config-faults
difficulty: 3
minutes: 6
task: |
  ConfigMap `pricing` in namespace `market` sets `TAX_RATE` to `21`, yet the Pods of Deployment `pricing` log that they use `19`.

  Make sure that the running Pods get `TAX_RATE` from that ConfigMap. Do not change any ConfigMap, and keep the Pods' other settings as they are.
setup: |
  kubectl create namespace market
  kubectl -n market apply -f - <<'EOF'
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: pricing}
  data: {TAX_RATE: "__first__", CURRENCY: EUR}
  ---
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: shared}
  data: {__shared__}
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: pricing}
  spec:
    replicas: 2
    selector: {matchLabels: {app: pricing}}
    template:
      metadata: {labels: {app: pricing}}
      spec:
        containers:
        - name: app
          image: busybox:1.36
          command: [sh, -c, 'echo "tax rate $TAX_RATE"; sleep 86400']
          envFrom: [{configMapRef: {name: pricing}}, {configMapRef: {name: shared}}]
          env: [{name: ROUNDING, value: up}, __extra__]
  EOF
  kubectl -n market patch configmap pricing -p '{"data":{"TAX_RATE":"21"}}'
causes:
  - name: not-restarted
    params: {first: 19, shared: "REGION: west", extra: ""}
    solution: kubectl -n market rollout restart deployment/pricing
    explanation: The ConfigMap was changed after the containers had started, and variables are read only at the start.
    walkthrough:
      - look: k describe deploy pricing | grep -A5 'Environment Variables from'
        tells: shared ConfigMap
        note: Variables come from two ConfigMaps, and `Environment` does not set the rate.
      - look: k get cm pricing shared -o yaml | grep -A3 ' data:'
        tells: 'TAX_RATE: "21"'
        note: Only `pricing` has the key. So the Pods must be older than this value.
      - fix: k rollout restart deploy pricing
        note: A container reads its variables only when it starts.
  - name: literal-wins
    params: {first: 21, shared: "REGION: west", extra: "{name: TAX_RATE, value: '19'}"}
    solution: kubectl -n market set env deployment/pricing TAX_RATE-
    explanation: The template also set `TAX_RATE` under `env`, which beats `envFrom`.
    walkthrough:
      - look: k describe deploy pricing | grep -A5 'Environment Variables from'
        tells: "TAX_RATE: 19"
        note: The template sets the variable itself, and `env` wins over `envFrom`.
      - fix: k set env deploy pricing TAX_RATE-
        note: A minus at the end removes the variable, so the ConfigMap's value applies.
  - name: later-source-wins
    params: {first: 21, shared: "REGION: west, TAX_RATE: '19'", extra: ""}
    solution: kubectl -n market set env deployment/pricing --from=configmap/pricing --keys=TAX_RATE
    explanation: ConfigMap `shared` has the same key, and comes later in `envFrom`.
    walkthrough:
      - look: k describe deploy pricing | grep -A5 'Environment Variables from'
        tells: shared ConfigMap
        note: A second ConfigMap follows `pricing`, and a later source wins.
      - look: k describe cm shared | grep -A2 TAX_RATE
        tells: "19"
        note: This is where the old rate comes from.
      - fix: k set env deploy pricing --from=configmap/pricing --keys=TAX_RATE
        note: An entry under `env` wins over every `envFrom`, and still refers to the ConfigMap.
    wrong:
      - fails: Their other settings are kept
        script: kubectl -n market patch deployment pricing --type=json -p '[{"op":"remove","path":"/spec/template/spec/containers/0/envFrom/1"}]'
checks:
  - title: The Pods use the rate 21
    points: 1
    container: {of: deployment/pricing, namespace: market, logs: tax rate 21}
  - title: They get it from the ConfigMap
    points: 3
    injected: {of: deployment/pricing, namespace: market, from: {TAX_RATE: configmap/pricing/TAX_RATE}}
  - title: Their other settings are kept
    penalty: 2
    container: {of: deployment/pricing, namespace: market, env: {CURRENCY: EUR, REGION: west, ROUNDING: up}}
  - title: The ConfigMaps are kept
    penalty: 4
    all:
      - unchanged: {of: configmap/pricing, namespace: market}
      - unchanged: {of: configmap/shared, namespace: market}
hints:
  - List every source of variables in the template, and look into each.
  - "`env` beats `envFrom`, and a later source beats an earlier one."
  - If nothing else sets it, the Pods are simply older than the change.
explanation: |
  A container's environment is built once, when it starts: first from each `envFrom` source in order, then from `env`, and the last value of a name wins. Writing `21` into the template works today, and hides the next change to the ConfigMap.

  Read: https://kubernetes.io/docs/tasks/inject-data-application/define-environment-variable-container/
walkthrough:
  - look: k config set-context --current --namespace market
    note: Several commands follow in this namespace, so set it once.
  - steps: cause
  - verify: k rollout status deploy pricing
    tells: successfully rolled out
    note: The new Pods are ready, and the old ones are being removed.
  - verify: k get pods --sort-by=.metadata.creationTimestamp | tail -1
    tells: Running
    keeps: {pod: '^\S+'}
    note: Take the newest Pod, since the old ones are still stopping.
  - verify: k logs <pod>
    tells: tax rate 21
    note: It has the value of the ConfigMap.
right:
  - |
    kubectl -n market patch deployment pricing --type=json -p '[{"op":"replace","path":"/spec/template/spec/containers/0/env","value":[{"name":"ROUNDING","value":"up"}]},{"op":"move","from":"/spec/template/spec/containers/0/envFrom/0","path":"/spec/template/spec/containers/0/envFrom/1"}]'
wrong:
  - fails: They get it from the ConfigMap
    script: kubectl -n market set env deployment/pricing TAX_RATE=21
  - fails: The ConfigMaps are kept
    script: kubectl -n market delete configmap shared
