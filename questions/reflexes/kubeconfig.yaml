title: Contexts
params:
  name: [dev, stage, prod]
prompts:
  switch-context:
    task: Switch to the context `__name__`.
    setup: &context k config set-context __name__ --cluster kubernetes --user kubernetes-admin
    check: {document: {path: /home/student/.kube/config, has: {current-context: __name__}}}
    solution: k config use __name__
  set-namespace:
    task: Make `__name__` the namespace of the current context.
    setup: k create ns __name__
    check: {kubeconfig: {path: /home/student/.kube/config, user: kubernetes-admin, namespace: __name__}}
    solution: k config set-context --current --namespace __name__
  print-context:
    task: Print just the name of the current context of the kubeconfig `~/other`.
    setup: |
      cp .kube/config other
      k config rename-context kubernetes-admin@kubernetes __name__ --kubeconfig other
    prints: {lines: __name__}
    solution: k config current-context --kubeconfig other
    wrong: k config current-context
  list-contexts:
    task: Write just the names of all contexts to `~/contexts`.
    setup: *context
    check: {file: {path: /home/student/contexts, lines: [__name__, kubernetes-admin@kubernetes]}}
    solution: k config get-contexts -oname >contexts
