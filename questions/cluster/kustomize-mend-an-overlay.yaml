title: An overlay does not do its job
topic: kustomize
difficulty: 3
minutes: 6
task: |
  The overlay in `/home/student/app/staging` should deploy the base beside it to namespace `staging`, with the image `nginx:1.27` and a memory limit of `128Mi` on its container. It does not.

  Fix the overlay, and apply it. Do not change the base.
setup: |
  kubectl create namespace staging
  mkdir -p app/base
  kubectl create deployment api --image=nginx:1.26 --dry-run=client -o yaml > app/base/deployment.yaml
  kubectl create service clusterip api --tcp=80 --dry-run=client -o yaml > app/base/service.yaml
  printf 'resources:\n- deployment.yaml\n- service.yaml\n' > app/base/kustomization.yaml
  remember deployment < app/base/deployment.yaml
  remember service < app/base/service.yaml
  remember kustomization < app/base/kustomization.yaml
  mkdir app/staging
  cat > app/staging/kustomization.yaml <<EOF
  resources:
  - ../base
  namespace: staging
  images:
  - name: nginx
    newTag: "1.27"
  patches:
  - path: limits.yaml
  EOF
  cat > app/staging/limits.yaml <<EOF
  apiVersion: apps/v1
  kind: Deployment
  metadata:
    name: api
  spec:
    template:
      spec:
        containers:
        - name: nginx
          resources:
            limits:
              memory: 128Mi
  EOF
causes:
  - name: patch-target
    setup: "sed -i 's/name: api/name: api-server/' app/staging/limits.yaml"
    solution: |
      sed -i 's/api-server/api/' app/staging/limits.yaml
      kubectl apply -k app/staging
    explanation: The patch named a Deployment that the base does not have. A patch finds its object by kind and name.
    walkthrough:
      - look: k kustomize app/staging
        tells: api-server
        note: The patch names a Deployment that the base does not have.
      - fix: vim app/staging/limits.yaml
        note: A patch finds its object by kind and name.
        edit:
          replace: api-server
          with: api
  - name: container-name
    setup: "sed -i 's/name: nginx/name: api/' app/staging/limits.yaml"
    solution: |
      sed -i 's/- name: api/- name: nginx/' app/staging/limits.yaml
      kubectl apply -k app/staging
    explanation: Containers are merged by name. The patch named another, so it added a second container, without an image.
    walkthrough:
      - look: k kustomize app/staging
        tells: "- name: api"
        note: The limit has gone to a second container, which has no image.
      - fix: vim app/staging/limits.yaml
        note: Containers are merged by name.
        edit:
          replace: "- name: api"
          with: "- name: nginx"
  - name: image-name
    setup: "sed -i 's/name: nginx/name: api/' app/staging/kustomization.yaml"
    solution: |
      sed -i 's/name: api/name: nginx/' app/staging/kustomization.yaml
      kubectl apply -k app/staging
    explanation: Under `images`, `name` is the name of the image to replace. One that matches nothing is passed over without a word.
    walkthrough:
      - look: k kustomize app/staging
        tells: "image: nginx:1.26"
        note: The build succeeds, but the image is still the old one.
      - fix: vim app/staging/kustomization.yaml
        note: Under `images`, `name` is that of the image to replace.
        edit:
          replace: "name: api"
          with: "name: nginx"
checks:
  - title: The overlay gives what it should
    points: 3
    kustomized:
      path: /home/student/app/staging
      base: /home/student/app/base
      has: {kind: Deployment, spec: {template: {spec: {containers: {$exactly: [{image: "nginx:1.27", resources: {limits: {memory: 128Mi}}}]}}}}}
  - title: It is applied
    points: 2
    all:
      - running: {of: deployment/api, namespace: staging, image: "nginx:1.27"}
      - podSpec: {of: deployment/api, namespace: staging, has: {containers: [{resources: {limits: {memory: 128Mi}}}]}}
  - title: The base is unchanged
    penalty: 3
    all:
      - file: {path: /home/student/app/base/deployment.yaml, remembered: deployment}
      - file: {path: /home/student/app/base/service.yaml, remembered: service}
      - file: {path: /home/student/app/base/kustomization.yaml, remembered: kustomization}
hints:
  - "`kubectl kustomize app/staging` shows the result, or the error, without touching the cluster."
  - Every name in an overlay must match one in the base.
  - Compare the Deployment's, the container's and the image's names with `app/base/deployment.yaml`.
explanation: |
  Always read the output of `kubectl kustomize` before applying: some mistakes stop the build, and others only give the wrong manifest.

  Read: https://kubernetes.io/docs/tasks/manage-kubernetes-objects/kustomization/#customizing
walkthrough:
  - steps: cause
  - fix: k apply -k app/staging
    note: Apply the overlay.
  - verify: k -n staging describe deploy api | grep -E 'Image|memory'
    tells: "memory: 128Mi"
    note: There is one container, with the new image and the limit.
right:
  - |
    cat > app/staging/kustomization.yaml <<EOF
    resources: [../base]
    namespace: staging
    patches:
    - target: {kind: Deployment}
      patch: |
        - {op: replace, path: /spec/template/spec/containers/0/image, value: "nginx:1.27"}
        - {op: add, path: /spec/template/spec/containers/0/resources, value: {limits: {memory: 128Mi}}}
    EOF
    kubectl apply -k app/staging
wrong:
  - fails: The overlay gives what it should
    script: |
      kubectl -n staging create deployment api --image=nginx:1.27
      kubectl -n staging set resources deployment api --limits=memory=128Mi
  - fails: The base is unchanged
    script: sed -i 's/1.26/1.27/' app/base/deployment.yaml
