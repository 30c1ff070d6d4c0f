title: Inspect a container from its node
topic: crictl
difficulty: 2
minutes: 6
params:
  node:
    - {name: worker-2, other: worker-1}
    - {name: worker-1, other: worker-2}
task: |
  Pod `meter` in namespace `energy` has two containers. Find its container `reader` with `crictl`, on the node that runs it. Then write three files on `controlplane`:

  1. Write the name of that node to `/home/student/node.txt`.
  2. Write the container's ID, in full or its first 13 characters, to `/home/student/id.txt`.
  3. Write the container's log to `/home/student/reader.log`.
setup: |
  kubectl create namespace energy
  kubectl apply -f - <<EOF
  apiVersion: v1
  kind: Pod
  metadata: {name: meter, namespace: energy}
  spec:
    nodeName: __node.name__
    containers:
    - {name: reader, image: "busybox:1.36", command: [sh, -c, "echo opened port 7; echo reading 4471 kWh; sleep 1d"]}
    - {name: uploader, image: "busybox:1.36", command: [sh, -c, "echo waiting for readings; sleep 1d"]}
  ---
  apiVersion: v1
  kind: Pod
  metadata: {name: meter}
  spec:
    nodeName: __node.name__
    containers:
    - {name: reader, image: "busybox:1.36", command: [sh, -c, "echo test mode; sleep 1d"]}
  EOF
  kubectl get pod meter -n energy -o jsonpath='{.status.containerStatuses[0].containerID}' | cut -c14-26 | remember id
checks:
  - title: The node is named
    points: 1
    file: {path: /home/student/node.txt, lines: __node.name__, ignore: ^node/}
  - title: The container's ID is saved
    points: 2
    file: {path: /home/student/id.txt, remembered: id, ignore: "containerd://|(?<=[0-9a-f]{13})[0-9a-f]{51}"}
  - title: Its log is saved
    points: 2
    file: {path: /home/student/reader.log, lines: [opened port 7, reading 4471 kWh], ignore: '^\d{4}-\S+Z '}
hints:
  - "`kubectl get pod -o wide` names the node. crictl sees only the containers of the node that it runs on, in all namespaces."
  - "`sudo crictl ps` has columns for the Pod and its namespace. `sudo crictl logs ID` prints a log."
  - "`ssh __node.name__ sudo crictl logs ID > ~/reader.log` runs there, and writes here."
solution: |
  kubectl get pod meter -n energy -o jsonpath={.spec.nodeName} > ~/node.txt
  ssh __node.name__ sudo crictl ps | awk '/reader.*energy/ {print $1}' > ~/id.txt
  ssh __node.name__ sudo crictl logs $(cat ~/id.txt) > ~/reader.log
explanation: |
  A container's name is unique only within its Pod, and this node has two called `reader`. The column POD ID is the sandbox's, and not the container's. Mind on which host a file is to be: a redirection after `ssh HOST COMMAND` writes on the host where you typed it.

  Read: https://kubernetes.io/docs/tasks/debug/debug-cluster/crictl/
walkthrough:
  - look: k -n energy get pod meter -o wide
    tells: meter ... __node.name__
    note: crictl sees only the containers of its own node, so find the node first.
  - fix: echo __node.name__ > node.txt
    note: The files belong on `controlplane`.
  - look: ssh __node.name__ sudo crictl ps --name reader
    tells: reader ... meter energy
    keeps: {id: '^[0-9a-f]{13}'}
    note: Two containers have this name. The last column tells them apart, and the first is the ID.
  - fix: echo <id> > id.txt
    note: Take the column CONTAINER, not POD ID.
  - fix: ssh __node.name__ sudo crictl logs <id> &> reader.log
    note: The command runs on the node, and the redirection writes here. `&>` also catches what the container wrote to standard error.
  - verify: cat node.txt id.txt reader.log
    tells: reading 4471 kWh
    note: Look at the files before you move on.
right:
  - |
    ssh __node.name__
    hostname > node.txt
    sudo crictl ps -q --name reader --pod $(sudo crictl pods -q --namespace energy) > id.txt
    sudo crictl logs $(cat id.txt) &> reader.log
    scp node.txt id.txt reader.log controlplane:
wrong:
  - fails: The container's ID is saved
    script: ssh __node.name__ sudo crictl pods -q --namespace energy > ~/id.txt
  - fails: Its log is saved
    script: ssh __node.name__ 'sudo crictl logs $(sudo crictl ps | awk "/reader.*energy/" | cut -c1-13) > reader.log'
