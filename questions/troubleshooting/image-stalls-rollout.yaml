title: A release that never arrives
topic: image-faults
difficulty: 2
minutes: 6
task: |
  Deployment `sessions` in namespace `auth` was being updated to `redis:7.4`, but its old Pods are still serving.

  1. Write the reason why the new Pod's container is waiting (one word, as the Pod's status shows it) to `/opt/answers/reason.txt`.
  2. Complete the rollout, so that all 3 Pods run `redis:7.4`. The old Pods must keep serving until they are replaced, so do not recreate the Deployment.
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
    walkthrough:
      - look: k -n auth describe pod <pod> | tail
        tells: redis:74 ... not found
        note: The tag lacks its dot.
      - fix: k -n auth set image deploy sessions redis=redis:7.4
        note: The rollout goes on by itself with the corrected template.
  - name: malformed-name
    params: {image: "Redis:7.4", policy: IfNotPresent, reason: InvalidImageName, also: InvalidImageName}
    explanation: An image's name must be in lower case. The API server does not check that; the kubelet does.
    walkthrough:
      - look: k -n auth describe pod <pod> | tail
        tells: must be lowercase
        note: The image's name has a capital letter.
      - fix: k -n auth set image deploy sessions redis=redis:7.4
        note: The rollout goes on by itself with the corrected template.
  - name: never-pulled
    params: {image: "registry.auth.internal/redis:7.4", policy: Never, reason: ErrImageNeverPull, also: ErrImageNeverPull}
    explanation: The template asked for a local build that no node has, and `imagePullPolicy` `Never` forbade fetching anything. Change the policy too, or the Pods start only on nodes that happen to hold the image.
    walkthrough:
      - look: k -n auth describe pod <pod> | tail
        tells: pull policy of Never
        note: The image is from another registry, and the policy forbids pulling anything.
      - fix: k -n auth edit deploy sessions
        note: Correct both the image and the pull policy.
        edit:
          - at: "containers:"
            replace: registry.auth.internal/redis
            with: redis
          - at: "containers:"
            replace: Never
            with: IfNotPresent
checks:
  - title: The reason is saved
    points: 1
    any:
      - file: {path: /opt/answers/reason.txt, lines: __reason__}
      - file: {path: /opt/answers/reason.txt, lines: __also__}
  - title: All 3 Pods run the new version
    points: 3
    running: {of: deployment/sessions, namespace: auth, replicas: 3, image: "redis:7.4"}
  - title: The Deployment is not recreated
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
walkthrough:
  - look: k -n auth get pods
    tells: sessions ... 0/1
    keeps: {pod: '^\S+', reason: '0/1\s+(\S+)'}
    note: Three old Pods run, and the one new Pod does not. Its STATUS is the reason.
  - fix: echo <reason> > /opt/answers/reason.txt
    note: Save it now, because the fix removes this Pod.
  - steps: cause
  - verify: k -n auth rollout status deploy sessions
    tells: successfully rolled out
    note: The new Pods are ready, and the old ones are being removed.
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
