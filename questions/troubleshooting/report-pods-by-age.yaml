title: List Pods by age
topic: reports
difficulty: 1
minutes: 3
params:
  order: [pine ash oak fir, oak fir ash pine]
task: |
  Write the names of the Pods in namespace `nursery` to `/opt/answers/by-age.txt`: one on each line, the newest first, with no header and no other columns.
setup: |
  mkdir -p /opt/answers
  kubectl create namespace nursery
  for name in __order__; do kubectl -n nursery run $name --image=nginx:1.27; sleep 70; done
  printf '%s\n' __order__ | tac | remember names
checks:
  - title: The file lists the Pods, newest first
    points: 2
    file: {path: /opt/answers/by-age.txt, remembered: names, ordered: true, ignore: "^pod/"}
hints:
  - "`--sort-by` takes the path of a field, and always sorts in ascending order."
  - The field is `.metadata.creationTimestamp`. `tac` reverses the lines.
  - Add `-o custom-columns=NAME:.metadata.name --no-headers`.
solution: |
  kubectl -n nursery get pods --sort-by=.metadata.creationTimestamp -o custom-columns=NAME:.metadata.name --no-headers | tac > /opt/answers/by-age.txt
explanation: |
  Sorting by creation time puts the oldest first, and kubectl has no flag for the reverse. Do not sort the `AGE` column as text: `10m` would come before `2m`.

  Read: https://kubernetes.io/docs/reference/kubectl/#sorting-list-objects
walkthrough:
  - look: k -n nursery get pods --sort-by=.metadata.creationTimestamp
    tells: Running
    note: The first row is the oldest Pod, so this order has to be reversed.
  - fix: k -n nursery get pods --sort-by=.metadata.creationTimestamp --no-headers | awk '{print $1}' | tac > /opt/answers/by-age.txt
    note: "`awk` keeps the names, and `tac` reverses the lines."
  - verify: cat /opt/answers/by-age.txt
    tells: oak
    note: The file has only the names, in the reverse of the order above.
right:
  - |
    kubectl -n nursery get pods -o jsonpath='{range .items[*]}{.metadata.creationTimestamp} {.metadata.name}{"\n"}{end}' | sort -r | cut -d' ' -f2 > /opt/answers/by-age.txt
wrong:
  - fails: The file lists the Pods, newest first
    script: kubectl -n nursery get pods --sort-by=.metadata.creationTimestamp -o name > /opt/answers/by-age.txt
  - fails: The file lists the Pods, newest first
    script: kubectl -n nursery get pods --sort-by=.metadata.creationTimestamp | tac > /opt/answers/by-age.txt
