title: Go back to the last good revision
topic: rollouts
difficulty: 2
minutes: 6
params:
  name: [checkout, basket]
  tag: ["1.27", "1.28"]
task: |
  The latest releases of Deployment `__name__` in namespace `store` went wrong. The last good one is the newest revision whose Pods have `PAYMENT_MODE=live`.

  1. Before you change anything, write that revision's number to `/opt/answers/revision.txt`.
  2. Write the image of the current revision to `/opt/answers/bad-image.txt`.
  3. Roll the Deployment back to the good revision. It must end with all 3 replicas available, and must not be recreated.
setup: |
  mkdir -p /opt/answers
  kubectl create namespace store
  kubectl -n store create deployment search --image=httpd:2.4
  release() {
  kubectl -n store apply -f - <<EOF
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: __name__}
  spec:
    replicas: 3
    selector: {matchLabels: {app: __name__}}
    template:
      metadata: {labels: {app: __name__}}
      spec:
        containers:
        - {name: app, image: "$1", env: [{name: PAYMENT_MODE, value: $2}, {name: BUILD, value: $3}]}
  EOF
  }
  release nginx:1.25 live b101
  if [ __name__ = basket ]; then release nginx:1.26 sandbox b107; fi
  release nginx:__tag__ live b114
  release nginx:__tag__ sandbox b120
  kubectl -n store get deployment __name__ -o jsonpath='{.metadata.generation}' | awk '{print $1 - 1}' | remember revision
  release nginx:__tag__-hotfix sandbox b121
checks:
  - title: The good revision's number is saved
    points: 1
    file: {path: /opt/answers/revision.txt, remembered: revision}
  - title: The bad image is saved
    points: 1
    file: {path: /opt/answers/bad-image.txt, lines: "nginx:__tag__-hotfix"}
  - title: The good revision runs
    points: 3
    all:
      - running: {of: deployment/__name__, namespace: store, replicas: 3, image: "nginx:__tag__"}
      - container: {of: deployment/__name__, namespace: store, env: {PAYMENT_MODE: live, BUILD: b114}}
      - rolledOut: {of: deployment/__name__, namespace: store}
  - title: The Deployment is not recreated
    penalty: 3
    unchanged: {of: deployment/__name__, namespace: store, fields: metadata.uid}
hints:
  - "`kubectl rollout history` lists the revisions, and can show the template of each."
  - Add `--revision=N` to see one. Write the files first, since a rollback renumbers the revision.
  - "`kubectl -n store rollout undo deployment/__name__ --to-revision=N`"
solution: |
  kubectl -n store get deployment __name__ -o jsonpath='{.spec.template.spec.containers[0].image}' > /opt/answers/bad-image.txt
  for n in $(kubectl -n store rollout history deployment/__name__ | awk '/^[0-9]/ {print $1}'); do
    kubectl -n store rollout history deployment/__name__ --revision=$n | grep -q live && good=$n
  done
  echo $good > /opt/answers/revision.txt
  kubectl -n store rollout undo deployment/__name__ --to-revision=$good
  kubectl -n store rollout status deployment/__name__
explanation: |
  Each revision is a ReplicaSet that keeps a whole Pod template. `rollout undo` copies that template back, and the ReplicaSet gets the next revision number.

  A plain `undo` goes back one step only, to a release that runs but has the wrong setting. A second plain `undo` returns to the broken one.

  Read: https://kubernetes.io/docs/concepts/workloads/controllers/deployment/#rolling-back-a-deployment
walkthrough:
  - look: k config set-context --current --namespace store
    note: All the work is in one namespace, so set it once.
  - look: k get deploy __name__ -o wide
    tells: nginx:__tag__-hotfix
    note: This is the image of the current revision.
  - look: k get rs -l app=__name__ --sort-by=.metadata.annotations.'deployment\.kubernetes\.io/revision' -o custom-columns='REVISION:.metadata.annotations.deployment\.kubernetes\.io/revision,ENV:..env[*].value'
    tells: live,b114
    keeps:
      revision: ^\d+
    note: Each revision is a ReplicaSet, and this is the newest with `live`. `k rollout history --revision=N` shows them one at a time.
  - fix: echo <revision> > /opt/answers/revision.txt
    note: Write it down now, since a rollback gives the revision a new number.
  - fix: echo nginx:__tag__-hotfix > /opt/answers/bad-image.txt
    note: Write the image down too.
  - fix: k rollout undo deploy __name__ --to-revision=<revision>
    note: Without the flag it would go back only one revision.
  - verify: k rollout status deploy __name__
    tells: successfully rolled out
    note: All 3 replicas are available.
right:
  - |
    kubectl -n store get rs -l app=__name__ -o jsonpath='{range .items[*]}{.metadata.annotations.deployment\.kubernetes\.io/revision} {.spec.template.spec.containers[0].env[0].value}{"\n"}{end}' | grep live | sort -n | tail -1 | cut -d' ' -f1 > /opt/answers/revision.txt
    echo nginx:__tag__-hotfix > /opt/answers/bad-image.txt
    kubectl -n store set env deployment/__name__ PAYMENT_MODE=live BUILD=b114
    kubectl -n store set image deployment/__name__ app=nginx:__tag__
wrong:
  - fails: The good revision runs
    script: kubectl -n store rollout undo deployment/__name__
  - fails: [The good revision runs, The good revision's number is saved]
    script: |
      echo 1 > /opt/answers/revision.txt
      kubectl -n store rollout undo deployment/__name__ --to-revision=1
