title: Promote a release through its overlay
topic: kustomize
hard: true
difficulty: 3
minutes: 9
params:
  tag: ["1.28", "1.29"]
  count: [3, 4]
task: |
  `/home/student/shop` holds a Kustomize base and the overlays `staging` and `prod`. The cluster has drifted from both overlays. Change only the overlay `prod`, so that:

  1. It builds again.
  2. Deployment `web` gets the image that is now running in namespace `staging`.
  3. It keeps the number of replicas that `web` has now in namespace `prod`.
  4. The generated ConfigMap has `MODE=live`, and keeps the other keys of the base.

  Then apply the overlay. Do not change anything in namespace `staging`.
setup: |
  kubectl create namespace staging
  kubectl create namespace prod
  mkdir -p shop/{base,staging,prod}
  kubectl create deployment web --image=nginx:1.26 --dry-run=client -o yaml > shop/base/web.yaml
  yq -i '.spec.template.spec.containers[0].envFrom = [{"configMapRef": {"name": "settings"}}]' shop/base/web.yaml
  printf 'resources:\n- web.yaml\nconfigMapGenerator:\n- name: settings\n  literals:\n  - MODE=test\n  - CURRENCY=EUR\n' > shop/base/kustomization.yaml
  printf 'resources:\n- ../base\nnamespace: staging\nimages:\n- name: nginx\n  newTag: "1.27"\n' > shop/staging/kustomization.yaml
  printf 'resources:\n- ../base\nnamespace: prod\n' > shop/prod/kustomization.yaml
  kubectl apply -k shop/staging
  kubectl apply -k shop/prod
  kubectl -n staging set image deployment/web nginx=nginx:__tag__
  kubectl -n prod scale deployment web --replicas=__count__
  sed -i s/base/common/ shop/prod/kustomization.yaml
  remember web < shop/base/web.yaml
  remember base < shop/base/kustomization.yaml
checks:
  - title: The overlay gives the image of staging
    points: 2
    kustomized: {path: /home/student/shop/prod, base: /home/student/shop/base, has: {kind: Deployment, spec: {template: {spec: {containers: [{image: "nginx:__tag__"}]}}}}}
  - title: The overlay keeps the replicas
    points: 2
    kustomized: {path: /home/student/shop/prod, base: /home/student/shop/base, has: {kind: Deployment, spec: {replicas: __count__}}}
  - title: The overlay merges the setting
    points: 2
    kustomized: {path: /home/student/shop/prod, base: /home/student/shop/base, has: {kind: ConfigMap, data: {MODE: live, CURRENCY: EUR}}}
  - title: The overlay is applied
    points: 2
    all:
      - running: {of: deployment/web, namespace: prod, replicas: __count__, image: "nginx:__tag__"}
      - container: {of: deployment/web, namespace: prod, env: {MODE: live}}
  - title: The base and staging are unchanged
    penalty: 4
    all:
      - file: {path: /home/student/shop/base/web.yaml, remembered: web}
      - file: {path: /home/student/shop/base/kustomization.yaml, remembered: base}
      - unchanged: {of: deployment/web, namespace: staging, fields: spec}
hints:
  - Take the image and the replicas from the cluster, not from the files, and before you apply anything.
  - "`kubectl kustomize shop/prod` shows the error, and later the result."
  - "A generator of the same name in an overlay needs `behavior: merge`."
solution: |
  cat > shop/prod/kustomization.yaml <<'EOF'
  resources:
  - ../base
  namespace: prod
  images:
  - name: nginx
    newTag: "__tag__"
  replicas:
  - name: web
    count: __count__
  configMapGenerator:
  - name: settings
    behavior: merge
    literals:
    - MODE=live
  EOF
  kubectl apply -k shop/prod
explanation: |
  An apply puts back whatever the files say, so a change that was made by hand must be written into the overlay first. With `behavior: replace`, the other keys of the base would be lost.

  Read: https://kubernetes.io/docs/tasks/manage-kubernetes-objects/kustomization/
walkthrough:
  - look: k get deploy -A -o wide | grep " web "
    tells: staging web ... nginx:__tag__
    note: This is the image to promote. `prod` has __count__ replicas.
  - look: k kustomize shop/prod
    tells: common
    note: The overlay names a folder that does not exist. The base is in `../base`.
  - fix: vim shop/prod/kustomization.yaml
    note: Correct the path, and add the three changes. `merge` keeps the keys of the base.
    edit:
      write: |
        resources:
        - ../base
        namespace: prod
        images:
        - name: nginx
          newTag: "__tag__"
        replicas:
        - name: web
          count: __count__
        configMapGenerator:
        - name: settings
          behavior: merge
          literals:
          - MODE=live
  - fix: k apply -k shop/prod
    note: Apply the overlay.
  - verify: k -n prod rollout status deploy web
    tells: successfully rolled out
    note: The new Pods are running.
  - verify: k -n prod exec deploy/web -- printenv MODE CURRENCY
    tells: live
    note: The Pods have the new key and the old one.
right:
  - |
    cat > shop/prod/kustomization.yaml <<'EOF'
    resources:
    - ../base
    namespace: prod
    images:
    - name: nginx
      newTag: "__tag__"
    replicas:
    - name: web
      count: __count__
    configMapGenerator:
    - name: settings
      behavior: replace
      literals:
      - MODE=live
      - CURRENCY=EUR
    EOF
    kubectl kustomize shop/prod | kubectl apply -f -
wrong:
  - fails: The overlay gives the image of staging
    script: |
      cat > shop/prod/kustomization.yaml <<'EOF'
      resources:
      - ../base
      namespace: prod
      images:
      - name: nginx
        newTag: "1.27"
      replicas:
      - name: web
        count: __count__
      configMapGenerator:
      - name: settings
        behavior: merge
        literals:
        - MODE=live
      EOF
      kubectl apply -k shop/prod
  - fails: The overlay merges the setting
    script: |
      cat > shop/prod/kustomization.yaml <<'EOF'
      resources:
      - ../base
      namespace: prod
      images:
      - name: nginx
        newTag: "__tag__"
      replicas:
      - name: web
        count: __count__
      configMapGenerator:
      - name: settings
        behavior: replace
        literals:
        - MODE=live
      EOF
      kubectl apply -k shop/prod
