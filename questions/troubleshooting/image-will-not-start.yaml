title: Pods that never get their container
topic: image-faults
difficulty: 1
minutes: 4
task: |
  No Pod of Deployment `storefront` in namespace `outlet` has ever started. They are meant to run version `1.27` of the official nginx image from Docker Hub, after an init container that uses `busybox:1.36`.

  Fix the Deployment so that both its Pods run.
setup: |
  kubectl create namespace outlet
  kubectl -n outlet apply -f - <<EOF
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: storefront}
  spec:
    replicas: 2
    selector: {matchLabels: {app: storefront}}
    template:
      metadata: {labels: {app: storefront}}
      spec:
        initContainers: [{name: prepare, image: "__init__", command: [echo, prepared]}]
        containers: [{name: web, image: "__image__"}]
  EOF
causes:
  - name: misspelt-name
    params: {init: "busybox:1.36", image: "ngnix:1.27"}
    solution: kubectl -n outlet set image deployment/storefront web=nginx:1.27
    explanation: The name was misspelt. A registry answers `pull access denied` to that, as it does for a private image.
    walkthrough:
      - look: k get pods
        tells: storefront ... 0/1
        keeps: {pod: '^\S+'}
        note: An image cannot be pulled. The events say which, and why.
      - look: k describe pod <pod> | tail
        tells: ngnix ... pull access denied
        note: The name is misspelt. A registry gives the same answer for a missing repository as for a private one.
      - look: k get deploy storefront -o wide
        tells: web ngnix:1.27
        note: "`set image` needs the container's name, which is `web`."
      - fix: k set image deploy storefront web=nginx:1.27
        note: Change the Deployment, so that later Pods are right too.
  - name: init-tag
    params: {init: "busybox:1.63", image: "nginx:1.27"}
    solution: kubectl -n outlet set image deployment/storefront prepare=busybox:1.36
    explanation: The init container's tag does not exist, which the event reports as `not found`.
    walkthrough:
      - look: k get pods
        tells: "Init:"
        keeps: {pod: '^\S+'}
        note: "`Init:` means that it is the init container's image that cannot be pulled."
      - look: k describe pod <pod> | grep -E -A1 '^Init Containers|Failed to pull'
        tells: busybox:1.63 ... not found
        note: The tag does not exist. The init container is called `prepare`.
      - fix: k set image deploy storefront prepare=busybox:1.36
        note: "`set image` also finds init containers by their name."
  - name: unknown-registry
    params: {init: "busybox:1.36", image: "mirror.outlet.internal/library/nginx:1.27"}
    solution: kubectl -n outlet set image deployment/storefront web=nginx:1.27
    explanation: The image named a registry that the nodes cannot find, which the event reports as `no such host`.
    walkthrough:
      - look: k get pods
        tells: storefront ... 0/1
        keeps: {pod: '^\S+'}
        note: An image cannot be pulled. The events say which, and why.
      - look: k describe pod <pod> | tail
        tells: no such host
        note: The image names a registry that the node cannot find.
      - look: k get deploy storefront -o wide
        tells: web mirror.outlet.internal
        note: "`set image` needs the container's name, which is `web`."
      - fix: k set image deploy storefront web=nginx:1.27
        note: An image without a registry comes from Docker Hub.
checks:
  - title: Both Pods run the right images
    points: 3
    all:
      - running: {of: deployment/storefront, namespace: outlet, replicas: 2, image: "nginx:1.27"}
      - podSpec: {of: deployment/storefront, namespace: outlet, has: {initContainers: [{image: "busybox:1.36"}]}}
hints:
  - The events at the end of `kubectl describe pod NAME` say what failed. Give one Pod's full name, or there are no events.
  - Read the image in the event letter by letter, as registry, name and tag.
  - "`kubectl set image deployment/storefront CONTAINER=IMAGE` works for init containers too."
explanation: |
  `ErrImagePull` is the failure, and `ImagePullBackOff` the wait before the next try. There is no log yet, so go to the events. Fix the Deployment and not its Pods, or the next Pod is broken again.

  Read: https://kubernetes.io/docs/concepts/containers/images/#imagepullbackoff
walkthrough:
  - look: k config set-context --current --namespace outlet
    note: Several commands follow in this namespace, so set it once.
  - steps: cause
  - verify: k rollout status deploy storefront
    tells: successfully rolled out
    note: The new Pods are ready, and the old ones are being removed.
right:
  - kubectl -n outlet set image deployment/storefront web=docker.io/library/nginx:1.27 prepare=busybox:1.36
wrong:
  - fails: Both Pods run the right images
    script: kubectl -n outlet set image deployment/storefront web=nginx prepare=busybox:1.36
  - fails: Both Pods run the right images
    script: kubectl -n outlet delete pods --all
