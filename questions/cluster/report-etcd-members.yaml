title: Report on the members of etcd
topic: etcd-members
difficulty: 2
minutes: 5
cluster:
  hosts: {cp-2: {role: control-plane}, cp-3: {role: control-plane}}
params:
  node:
    - {name: cp-2, other: cp-3}
    - {name: cp-3, other: cp-2}
task: |
  One of the three members of etcd is down. On `controlplane`, write:

  that member's ID, as `etcdctl member list` shows it, to `/home/student/down.txt`; the name of the member that is the leader to `/home/student/leader.txt`; and the number of further members that may fail, with the cluster still working, to `/home/student/spare.txt`.
setup: |
  cd /etc/kubernetes/pki/etcd
  sudo etcdctl --cacert ca.crt --cert server.crt --key server.key member list | grep ' __node.name__,' | cut -d, -f1 | remember down
  ssh __node.name__ sudo mv /etc/kubernetes/manifests/etcd.yaml /root
checks:
  - title: The member that is down is identified
    points: 2
    file: {path: /home/student/down.txt, remembered: down}
  - title: The leader is named
    points: 1
    file: {path: /home/student/leader.txt, lines: controlplane}
  - title: The margin is right
    points: 1
    file: {path: /home/student/spare.txt, lines: 0}
hints:
  - "`member list` says `started` even of a member that is down."
  - "`etcdctl endpoint status --cluster -w table` asks each member, and shows the leader."
  - Match the address that does not answer with `member list`. A majority of three is two.
solution: |
  cd /etc/kubernetes/pki/etcd
  e='sudo etcdctl --cacert ca.crt --cert server.crt --key server.key'
  $e endpoint status --cluster -w table
  $e member list | grep __node.name__ | cut -d, -f1 > ~/down.txt
  echo controlplane > ~/leader.txt
  echo 0 > ~/spare.txt
explanation: |
  `member list` is the configuration; `endpoint status` and `endpoint health` are the facts. The majority is counted from the members that are listed, whether they run or not.

  Read: https://kubernetes.io/docs/tasks/administer-cluster/configure-upgrade-etcd/
right:
  - |
    pki=/etc/kubernetes/pki/etcd
    kubectl exec -n kube-system etcd-__node.other__ -- etcdctl --cacert $pki/ca.crt --cert $pki/peer.crt --key $pki/peer.key member list | awk -F', ' '$3 == "__node.name__" {print $1}' > down.txt
    hostname > leader.txt; echo $((2 - (3 / 2 + 1))) > spare.txt
wrong:
  - fails: The member that is down is identified
    script: echo __node.name__ > ~/down.txt
  - fails: The margin is right
    script: echo 1 > ~/spare.txt
