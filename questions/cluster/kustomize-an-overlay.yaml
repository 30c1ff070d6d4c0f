title: Write an overlay for production
topic: kustomize
difficulty: 3
minutes: 8
params:
  namespace: [production, live]
  replicas: [3, 4]
task: |
  `/home/student/app/base` is a Kustomize base. Without changing it, write an overlay of it in `/home/student/app/prod`, and apply it.

  The overlay must put everything into the existing namespace `__namespace__`, prefix every name with `prod-`, run __replicas__ replicas of the image `nginx:1.27`, and make the Service one of type `NodePort`.
setup: |
  kubectl create namespace __namespace__
  mkdir -p app/base
  kubectl create deployment api --image=nginx:1.26 --dry-run=client -o yaml > app/base/deployment.yaml
  kubectl create service clusterip api --tcp=80 --dry-run=client -o yaml > app/base/service.yaml
  printf 'resources:\n- deployment.yaml\n- service.yaml\n' > app/base/kustomization.yaml
  remember deployment < app/base/deployment.yaml
  remember service < app/base/service.yaml
  remember kustomization < app/base/kustomization.yaml
checks:
  - title: The overlay gives the Deployment asked for
    points: 3
    kustomized:
      path: /home/student/app/prod
      base: /home/student/app/base
      has: {kind: Deployment, metadata: {name: prod-api, namespace: __namespace__}, spec: {replicas: __replicas__, template: {spec: {containers: [{image: "nginx:1.27"}]}}}}
  - title: The overlay gives the Service asked for
    points: 2
    kustomized: {path: /home/student/app/prod, base: /home/student/app/base, has: {kind: Service, metadata: {name: prod-api, namespace: __namespace__}, spec: {type: NodePort}}}
  - title: It is applied
    points: 2
    all:
      - running: {of: deployment/prod-api, namespace: __namespace__, replicas: __replicas__, image: "nginx:1.27"}
      - fields: {of: service/prod-api, namespace: __namespace__, has: {spec: {type: NodePort}}}
  - title: The base is unchanged
    penalty: 4
    all:
      - file: {path: /home/student/app/base/deployment.yaml, remembered: deployment}
      - file: {path: /home/student/app/base/service.yaml, remembered: service}
      - file: {path: /home/student/app/base/kustomization.yaml, remembered: kustomization}
hints:
  - An overlay is a folder whose `kustomization.yaml` lists the base among its `resources`. `learn kustomize` shows the fields.
  - "`namespace`, `namePrefix`, `replicas` and `images` are fields of their own. The Service's type needs a patch."
  - Look at the result with `kubectl kustomize app/prod`, then use `kubectl apply -k app/prod`.
solution: |
  mkdir app/prod
  cat > app/prod/kustomization.yaml <<EOF
  resources: [../base]
  namespace: __namespace__
  namePrefix: prod-
  replicas: [{name: api, count: __replicas__}]
  images: [{name: nginx, newTag: "1.27"}]
  patches:
  - target: {kind: Service}
    patch: |
      - {op: replace, path: /spec/type, value: NodePort}
  EOF
  kubectl apply -k app/prod
explanation: |
  An overlay names objects as the base does: `api`, and not `prod-api`. Under `images`, `name` is the image's name, not the container's, and a tag that looks like a number needs quotes.

  `apply -k` takes the folder. `apply -f` on a kustomization fails, since it is no Kubernetes object.

  Read: https://kubernetes.io/docs/tasks/manage-kubernetes-objects/kustomization/
walkthrough:
  - look: k kustomize app/base | grep -E '^kind|^  name|image'
    tells: "image: nginx:1.26"
    note: The overlay refers to the Deployment and the image by these names.
  - fix: mkdir app/prod
    note: An overlay is a folder with a kustomization.
  - fix: vim app/prod/kustomization.yaml
    note: Each field is in "Declarative Management of Kubernetes Objects Using Kustomize". Only the type of the Service needs a patch.
    edit:
      write: |
        resources:
        - ../base
        namespace: __namespace__
        namePrefix: prod-
        replicas:
        - name: api
          count: __replicas__
        images:
        - name: nginx
          newTag: "1.27"
        patches:
        - patch: |
            apiVersion: v1
            kind: Service
            metadata:
              name: api
            spec:
              type: NodePort
  - fix: k apply -k app/prod
    note: "`-k` builds the folder, and applies the result."
  - verify: k -n __namespace__ get deploy,svc -o wide
    tells: prod-api NodePort
    note: The objects have the prefix and the changes.
right:
  - |
    mkdir app/prod; cd app/prod
    cat > patch.yaml <<EOF
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: api}
    spec: {replicas: __replicas__, template: {spec: {containers: [{name: nginx, image: "nginx:1.27"}]}}}
    ---
    apiVersion: v1
    kind: Service
    metadata: {name: api}
    spec: {type: NodePort}
    EOF
    printf 'resources: [../base]\nnamespace: __namespace__\nnamePrefix: prod-\npatches: [{path: patch.yaml}]\n' > kustomization.yaml
    kubectl kustomize | kubectl apply -f -
wrong:
  - fails: The base is unchanged
    script: sed -i 's/1.26/1.27/' app/base/deployment.yaml
  - fails: [The overlay gives the Deployment asked for, The overlay gives the Service asked for]
    script: |
      kubectl -n __namespace__ create deployment prod-api --image=nginx:1.27 --replicas=__replicas__
      kubectl -n __namespace__ expose deployment prod-api --port=80 --type=NodePort
