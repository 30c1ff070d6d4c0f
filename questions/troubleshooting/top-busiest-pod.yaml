title: Find the busiest Pod of a group
topic: top
difficulty: 1
minutes: 3
addons: [metrics-server]
params:
  load:
    - {winner: crunch-b, a: 90m, b: 240m, c: 150m}
    - {winner: crunch-c, a: 130m, b: 70m, c: 210m}
    - {winner: crunch-a, a: 260m, b: 180m, c: 40m}
task: |
  Of the Pods labelled `team=risk` in namespace `analytics`, find the one that uses the most CPU. Write its name, and nothing else, to `/opt/answers/busiest.txt`.
setup: |
  mkdir -p /opt/answers
  kubectl create namespace analytics
  for entry in crunch-a:risk:__load.a__ crunch-b:risk:__load.b__ crunch-c:risk:__load.c__ crunch-d:sales:400m; do
  IFS=: read name team cpu <<< $entry
  cat <<EOF
  ---
  apiVersion: v1
  kind: Pod
  metadata: {name: $name, labels: {team: $team}}
  spec:
    containers:
    - {name: main, image: polinux/stress, command: [stress, --cpu, "1"], resources: {requests: {cpu: 20m}, limits: {cpu: $cpu}}}
  EOF
  done | kubectl -n analytics apply -f -
checks:
  - title: The file names the busiest Pod of the team
    points: 2
    file: {path: /opt/answers/busiest.txt, lines: __load.winner__, ignore: "^pod/"}
hints:
  - "`kubectl top` shows what is in use now."
  - It takes `-l` and `--sort-by`.
  - "`kubectl -n analytics top pods -l team=risk --sort-by=cpu`"
solution: |
  kubectl -n analytics top pods -l team=risk --sort-by=cpu --no-headers | head -1 | awk '{print $1}' > /opt/answers/busiest.txt
explanation: |
  `kubectl top` reads metrics-server, and `--sort-by=cpu` puts the heaviest first. Without the selector, a Pod of another team wins. Look at the file afterwards: a header or a second column makes the answer wrong.

  Read: https://kubernetes.io/docs/reference/kubectl/generated/kubectl_top/kubectl_top_pod/
walkthrough:
  - look: k -n analytics top pods -l team=risk --sort-by=cpu
    tells: __load.winner__
    note: The selector leaves out other teams, and the heaviest Pod comes first.
  - fix: echo __load.winner__ > /opt/answers/busiest.txt
    note: For one name, copying it is quicker than a pipeline.
  - verify: cat /opt/answers/busiest.txt
    tells: __load.winner__
    note: The file has the name, and nothing else.
right:
  - echo __load.winner__ > /opt/answers/busiest.txt
wrong:
  - fails: The file names the busiest Pod of the team
    script: kubectl -n analytics top pods --sort-by=cpu --no-headers | awk 'NR == 1 {print $1}' > /opt/answers/busiest.txt
  - fails: The file names the busiest Pod of the team
    script: kubectl -n analytics top pods -l team=risk --sort-by=cpu > /opt/answers/busiest.txt
