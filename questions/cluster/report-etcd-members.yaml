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
walkthrough:
  - fix: cd /etc/kubernetes/pki/etcd
    note: etcd wants a client certificate. From this folder, the three paths are short.
  - look: sudo etcdctl --cacert ca.crt --cert server.crt --key server.key endpoint status --cluster -w table
    tells: 192.0.2.10:2379 ... true
    note: One endpoint does not answer. IS LEADER is true for this one.
  - look: sudo etcdctl --cacert ca.crt --cert server.crt --key server.key member list
    tells: ", __node.name__,"
    keeps:
      member: ^[0-9a-f]+
    note: This list gives the name and the ID for each address. It says `started` even of a member that is down.
  - fix: echo <member> > ~/down.txt
    note: This is the member whose address did not answer.
  - fix: echo controlplane > ~/leader.txt
    note: The address of the leader is that of this member.
  - fix: echo 0 > ~/spare.txt
    note: Three members need two for a majority, and only two are left.
  - verify: head ~/*.txt
    tells: controlplane
    note: All three files are written.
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
