title: A release that never arrives
topic: image-faults
difficulty: 2
minutes: 6
task: |
  Deployment `sessions` in namespace `auth` was to be moved to `redis:7.4`, but its old Pods are still serving.

  1. Write the reason for which the new Pod's container is waiting, one word as the Pod's status gives it, to `/opt/answers/reason.txt`.
  2. Finish the release, so that all 3 Pods run `redis:7.4`. The old Pods must go on serving until they are replaced, so do not create the Deployment anew.
setup: |
  mkdir -p /opt/answers
  kubectl create namespace auth
  kubectl -n auth create deployment sessions --image=redis:7.2 --replicas=3
  kubectl -n auth create deployment tokens --image=nginx:1.27
  kubectl -n auth patch deployment sessions -p '{"spec":{"template":{"spec":{"containers":[{"name":"redis","image":"__image__","imagePullPolicy":"__policy__"}]}}}}'
  sleep 8
causes:
  - name: no-such-tag
    params: {image: "redis:74", policy: IfNotPresent, reason: ImagePullBackOff, also: ErrImagePull}
    explanation: The tag lacked its dot.
  - name: malformed-name
    params: {image: "Redis:7.4", policy: IfNotPresent, reason: InvalidImageName, also: InvalidImageName}
    explanation: An image's name must be in lower case. The API server does not check that; the kubelet does.
  - name: never-pulled
    params: {image: "registry.auth.internal/redis:7.4", policy: Never, reason: ErrImageNeverPull, also: ErrImageNeverPull}
    explanation: The template asked for a local build that no node has, and `imagePullPolicy` `Never` forbade fetching anything. Change the policy too, or the Pods start only on nodes that happen to hold the image.
checks:
  - title: The reason is saved
    points: 1
    any:
      - file: {path: /opt/answers/reason.txt, lines: __reason__}
      - file: {path: /opt/answers/reason.txt, lines: __also__}
  - title: All 3 Pods run the new version
    points: 3
    running: {of: deployment/sessions, namespace: auth, replicas: 3, image: "redis:7.4"}
  - title: The Deployment is not created anew
    penalty: 2
    unchanged: {of: deployment/sessions, namespace: auth, fields: metadata.uid}
  - title: Old Pods serve until they are replaced
    penalty: 2
    fields: {of: deployment/sessions, namespace: auth, has: {spec: {strategy: {type: RollingUpdate}}}}
hints:
  - One Pod differs from the others. Its `STATUS` is the reason.
  - Describe that Pod, and check both the image and the pull policy.
  - Correct the template with `kubectl -n auth edit deployment sessions`. The rollout goes on by itself.
solution: |
  kubectl -n auth get pods
  echo __reason__ > /opt/answers/reason.txt
  kubectl -n auth patch deployment sessions -p '{"spec":{"template":{"spec":{"containers":[{"name":"redis","image":"redis:7.4","imagePullPolicy":"IfNotPresent"}]}}}}'
  kubectl -n auth rollout status deployment/sessions
explanation: |
  A rolling update removes old Pods only as new ones become ready, so a bad image stalls it and harms nobody. `READY 3/3` hides that; `UP-TO-DATE 1` gives it away. Kubernetes never rolls back by itself.

  Read: https://kubernetes.io/docs/concepts/containers/images/#image-pull-policy
right:
  - |
    kubectl -n auth get pods -o jsonpath='{..waiting.reason}' > /opt/answers/reason.txt
    kubectl -n auth rollout undo deployment/sessions
    kubectl -n auth set image deployment/sessions redis=redis:7.4
wrong:
  - fails: All 3 Pods run the new version
    script: kubectl -n auth rollout undo deployment/sessions
  - fails: The reason is saved
    script: echo Pending > /opt/answers/reason.txt
  - fails: Old Pods serve until they are replaced
    script: |
      kubectl -n auth patch deployment sessions -p '{"spec":{"strategy":{"type":"Recreate","rollingUpdate":null}}}'
