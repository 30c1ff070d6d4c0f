title: A setting that does not take effect
topic: config-faults
difficulty: 3
minutes: 6
task: |
  ConfigMap `pricing` in namespace `market` sets `TAX_RATE` to `21`, yet the Pods of Deployment `pricing` log that they use `19`.

  Make the running Pods take `TAX_RATE` from that ConfigMap. Do not change any ConfigMap, and keep the Pods' other settings as they are.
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
  - name: literal-wins
    params: {first: 21, shared: "REGION: west", extra: "{name: TAX_RATE, value: '19'}"}
    solution: kubectl -n market set env deployment/pricing TAX_RATE-
    explanation: The template also set `TAX_RATE` under `env`, which beats `envFrom`.
  - name: later-source-wins
    params: {first: 21, shared: "REGION: west, TAX_RATE: '19'", extra: ""}
    solution: kubectl -n market set env deployment/pricing --from=configmap/pricing --keys=TAX_RATE
    explanation: ConfigMap `shared` has the same key, and comes later in `envFrom`.
checks:
  - title: The Pods take the rate from the ConfigMap, and keep their other settings
    points: 4
    all:
      - injected: {of: deployment/pricing, namespace: market, from: {TAX_RATE: configmap/pricing/TAX_RATE}}
      - container: {of: deployment/pricing, namespace: market, logs: tax rate 21, env: {CURRENCY: EUR, REGION: west, ROUNDING: up}}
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
right:
  - |
    kubectl -n market patch deployment pricing --type=json -p '[{"op":"replace","path":"/spec/template/spec/containers/0/env","value":[{"name":"ROUNDING","value":"up"}]},{"op":"move","from":"/spec/template/spec/containers/0/envFrom/0","path":"/spec/template/spec/containers/0/envFrom/1"}]'
wrong:
  - fails: The Pods take the rate from the ConfigMap, and keep their other settings
    script: kubectl -n market set env deployment/pricing TAX_RATE=21
  - fails: The ConfigMaps are kept
    script: kubectl -n market delete configmap shared
