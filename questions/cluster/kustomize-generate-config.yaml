title: Generate configuration with Kustomize
topic: kustomize
difficulty: 2
minutes: 5
params:
  level: [debug, warn]
task: |
  The application in namespace `default` was applied from the kustomization in `/home/student/app/base`.

  Change its ConfigMap generator so that `LOG_LEVEL` is `__level__` and a new key `REGION` is `north`. Apply it, so that the running Pods have both variables.
setup: |
  mkdir -p app/base
  kubectl create deployment api --image=nginx:1.26 --dry-run=client -o yaml > app/base/deployment.yaml
  kubectl create service clusterip api --tcp=80 --dry-run=client -o yaml > app/base/service.yaml
  printf 'resources:\n- deployment.yaml\n- service.yaml\n' > app/base/kustomization.yaml
  yq -i '.spec.template.spec.containers[0].envFrom = [{"configMapRef": {"name": "settings"}}]' app/base/deployment.yaml
  printf 'configMapGenerator:\n- name: settings\n  literals:\n  - LOG_LEVEL=info\n' >> app/base/kustomization.yaml
  kubectl apply -k app/base
checks:
  - title: The kustomization generates both keys
    points: 2
    kustomized: {path: /home/student/app/base, has: {kind: ConfigMap, data: {LOG_LEVEL: __level__, REGION: north}}}
  - title: It is applied, and the Pods have both variables
    points: 2
    all:
      - count: {kind: configmaps, namespace: default, where: {data: {LOG_LEVEL: __level__, REGION: north}}, is: {$atLeast: 1}}
      - container: {of: deployment/api, env: {LOG_LEVEL: __level__, REGION: north}}
hints:
  - The keys are the `literals` under `configMapGenerator`.
  - Edit `kustomization.yaml`, not the ConfigMap in the cluster.
  - "`kubectl apply -k app/base` is all that is needed afterwards."
solution: |
  sed -i 's/LOG_LEVEL=info/LOG_LEVEL=__level__\n  - REGION=north/' app/base/kustomization.yaml
  kubectl apply -k app/base
explanation: |
  A generated ConfigMap's name ends in a digest of its content, and Kustomize rewrites the references to it. New content is a new name, which changes the Pod template and so rolls the Pods out. Editing a ConfigMap in place restarts nothing.

  Read: https://kubernetes.io/docs/tasks/manage-kubernetes-objects/kustomization/#configmapgenerator
walkthrough:
  - look: k get cm
    tells: settings-
    note: The name ends in a hash of the content. New content gets a new name, which rolls the Pods.
  - fix: vim app/base/kustomization.yaml
    note: Change the generator, never the ConfigMap that it made.
    edit:
      at: "- LOG_LEVEL"
      becomes: |
        - LOG_LEVEL=__level__
        - REGION=north
  - fix: k apply -k app/base
    note: Apply it again.
  - verify: k rollout status deploy api
    tells: successfully rolled out
    note: The new Pod runs.
  - verify: k exec deploy/api -- env | grep -E 'LOG_LEVEL|REGION'
    tells: REGION=north
    note: It has both variables.
right:
  - |
    cd app/base
    printf 'LOG_LEVEL=__level__\nREGION=north\n' > settings.env
    yq -i '.configMapGenerator = [{"name": "settings", "envs": ["settings.env"]}]' kustomization.yaml
    kubectl apply -k .
wrong:
  - fails: The kustomization generates both keys
    script: kubectl set env deployment api LOG_LEVEL=__level__ REGION=north
  - fails: It is applied, and the Pods have both variables
    script: |
      sed -i 's/LOG_LEVEL=info/LOG_LEVEL=__level__\n  - REGION=north/' app/base/kustomization.yaml
      kubectl set env deployment api LOG_LEVEL=__level__ REGION=north
