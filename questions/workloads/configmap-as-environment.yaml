title: Give a Deployment its settings
topic: configmaps
difficulty: 1
minutes: 4
params:
  name: [mailer, notifier]
  retries: [5, 8]
task: |
  In namespace `messaging`, create ConfigMap `__name__-settings` with the keys `SMTP_HOST=relay.internal` and `MAX_RETRIES=__retries__`.

  The container of Deployment `__name__` must get both from that ConfigMap, as environment variables of the same names.
setup: |
  kubectl create namespace messaging
  kubectl -n messaging create deployment __name__ --image=nginx:1.27
checks:
  - title: The ConfigMap has both keys
    points: 1
    fields: {of: configmap/__name__-settings, namespace: messaging, has: {data: {SMTP_HOST: relay.internal, MAX_RETRIES: __retries__}}}
  - title: The container gets them from it
    points: 2
    injected:
      of: deployment/__name__
      namespace: messaging
      from: {SMTP_HOST: configmap/__name__-settings/SMTP_HOST, MAX_RETRIES: configmap/__name__-settings/MAX_RETRIES}
hints:
  - "`kubectl create configmap` takes `--from-literal` once for each key."
  - A container takes a whole ConfigMap with `envFrom`, or single keys with `valueFrom`.
  - "`kubectl -n messaging set env deployment/__name__ --from=configmap/__name__-settings`"
solution: |
  kubectl -n messaging create configmap __name__-settings --from-literal=SMTP_HOST=relay.internal --from-literal=MAX_RETRIES=__retries__
  kubectl -n messaging set env deployment/__name__ --from=configmap/__name__-settings
  kubectl -n messaging rollout status deployment/__name__
  kubectl -n messaging exec deployment/__name__ -- printenv SMTP_HOST MAX_RETRIES
explanation: |
  `set env --from` writes a `configMapKeyRef` for each key that exists now. `envFrom` does the same job, and also takes keys that are added later, at the container's next start.

  A ConfigMap must be in the Pod's own namespace. A comma does not separate two literals: it becomes part of the value.

  Read: https://kubernetes.io/docs/tasks/configure-pod-container/configure-pod-configmap/
walkthrough:
  - look: k config set-context --current --namespace messaging
    note: All the work is in one namespace, so set it once.
  - look: k get deploy,cm
    tells: __name__ 1/1
    note: The Deployment exists, and the ConfigMap does not.
  - fix: k create cm __name__-settings --from-literal=SMTP_HOST=relay.internal --from-literal=MAX_RETRIES=__retries__
    note: Give one `--from-literal` for each key.
  - fix: k set env deploy __name__ --from=configmap/__name__-settings
    note: This adds a reference to each key, with no YAML to write.
  - verify: k rollout status deploy __name__
    tells: successfully rolled out
    note: The new Pod has replaced the old one.
  - verify: k exec deploy/__name__ -- env | grep -E "SMTP|RETRIES"
    tells: SMTP_HOST=relay.internal
    note: The container has both variables.
right:
  - |
    printf 'SMTP_HOST=relay.internal\nMAX_RETRIES=__retries__\n' > settings.env
    kubectl -n messaging create configmap __name__-settings --from-env-file=settings.env
    kubectl -n messaging patch deployment __name__ -p '{"spec":{"template":{"spec":{"containers":[{"name":"nginx","envFrom":[{"configMapRef":{"name":"__name__-settings"}}]}]}}}}'
wrong:
  - fails: The container gets them from it
    script: |
      kubectl -n messaging create configmap __name__-settings --from-literal=SMTP_HOST=relay.internal --from-literal=MAX_RETRIES=__retries__
      kubectl -n messaging set env deployment/__name__ SMTP_HOST=relay.internal MAX_RETRIES=__retries__
  - fails: The ConfigMap has both keys
    script: kubectl -n messaging create configmap __name__-settings --from-literal=SMTP_HOST=relay.internal,MAX_RETRIES=__retries__
