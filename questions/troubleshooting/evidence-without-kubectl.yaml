title: Collect evidence while kubectl is down
topic: crictl
difficulty: 2
minutes: 5
task: |
  The cluster does not answer, and another team will repair it. They want evidence first.

  Find the container on `controlplane` whose own configuration is at fault. Write its name to `/home/student/culprit.txt`, and all the output of its latest run to `/home/student/culprit.log`.

  Do not change its manifest.
checks:
  - title: The container is named
    points: 1
    file: {path: /home/student/culprit.txt, lines: __name__}
  - title: Its output is saved
    points: 2
    file: {path: /home/student/culprit.log, contains: __error__}
  - title: The manifest is unchanged
    penalty: 2
    file: {path: /etc/kubernetes/manifests/__name__.yaml, contains: __mark__}
hints:
  - "`crictl ps` lists only running containers."
  - "`sudo crictl ps -a`, then `sudo crictl logs ID`. A component that fails only because it cannot reach another one is not at fault."
  - These programs log to standard error, so redirect with `&>` or `2>&1`.
solution: |
  echo __name__ > ~/culprit.txt
  sudo crictl logs $(sudo crictl ps -a -q --name __name__ | head -1) &> ~/culprit.log
explanation: |
  Unlike `kubectl logs`, `crictl logs` keeps the two streams apart, so a plain `>` leaves the file empty while the text scrolls by. Look at every answer file before you go on.

  Read: https://kubernetes.io/docs/tasks/debug/debug-cluster/crictl/
walkthrough:
  - steps: cause
  - fix: echo __name__ > culprit.txt
    note: The container's name is in the column NAME.
  - fix: sudo crictl logs <id> &> culprit.log
    note: The component logs to standard error, which a plain `>` would miss.
  - verify: tail culprit.txt culprit.log
    tells: __error__
    note: The error is in the file.
right:
  - |
    sudo crictl logs $(sudo crictl ps --state exited --name __name__ --latest -q) 2>&1 | tee ~/culprit.log
    printf __name__ > ~/culprit.txt
wrong:
  - fails: Its output is saved
    script: sudo crictl logs $(sudo crictl ps -a -q --name __name__ | head -1) > ~/culprit.log
  - fails: The container is named
    script: echo kube-scheduler > ~/culprit.txt
causes:
  - name: API server
    params: {name: kube-apiserver, mark: sa.pem, error: "sa.pem: no such file"}
    setup: |
      sudo sed -i s/sa.pub/sa.pem/ /etc/kubernetes/manifests/kube-apiserver.yaml
      sleep 45
    explanation: The API server's `--service-account-key-file` names a file that does not exist.
    walkthrough:
      - look: sudo crictl ps -a
        tells: Exited kube-apiserver
        keeps: {id: '^[0-9a-f]{13}'}
        note: "`-a` also lists containers that have exited. etcd runs, and the API server does not."
      - look: sudo crictl logs <id> 2>&1 | tail -5
        tells: __error__
        note: One of its own flags names a file that does not exist.
  - name: etcd
    params: {name: etcd, mark: snapshot-counts, error: "not defined: -snapshot-counts"}
    setup: |
      sudo sed -i s/snapshot-count/snapshot-counts/ /etc/kubernetes/manifests/etcd.yaml
      sleep 130
    explanation: etcd has a misspelt flag. The API server exits too, but only because etcd is away.
    walkthrough:
      - look: sudo crictl ps -a
        tells: Exited etcd
        keeps: {id: '^[0-9a-f]{13}'}
        note: "`-a` also lists containers that have exited. Both etcd and the API server have, and the API server depends on etcd."
      - look: sudo crictl logs <id> 2>&1 | head -5
        tells: __error__
        note: etcd refuses one of its own flags.
