title: Remove a Pod that keeps coming back
topic: static-pods
difficulty: 2
minutes: 4
grace: 30
params:
  node: [worker-2, worker-1]
task: |
  Pod `greeter-__node__` in namespace `default` is back each time that it is deleted. Remove it permanently.

  Every other Pod must keep running, and the node must stay Ready.
setup: |
  kubectl run greeter --image=httpd:2.4 --dry-run=client -o yaml > /tmp/10-site.yaml
  kubectl run watchdog --image=nginx:1.27 --dry-run=client -o yaml > /tmp/20-site.yaml
  ssh root@__node__ 'mkdir /etc/node-pods && echo KUBELET_EXTRA_ARGS=--pod-manifest-path=/etc/node-pods > /etc/default/kubelet && systemctl restart kubelet'
  scp /tmp/10-site.yaml /tmp/20-site.yaml root@__node__:/etc/node-pods
  rm /tmp/*-site.yaml
checks:
  - title: The Pod is permanently gone
    points: 3
    absent: {of: pod/greeter-__node__}
  - title: The node and its other Pod are well
    penalty: 3
    all:
      - unit: {name: kubelet, host: __node__, active: true}
      - nodeReady: {node: __node__}
      - running: {of: pod/watchdog-__node__}
hints:
  - "`kubectl describe` says who controls the Pod."
  - The kubelet's folder is set by `staticPodPath` in its configuration, unless a flag overrides that. `ps aux | grep kubelet` shows its flags.
  - A file's name need not be the Pod's. Use `grep -r greeter` in the folder.
solution: |
  ssh __node__
  pgrep -a kubelet
  sudo rm $(grep -rl greeter /etc/node-pods)
  exit
explanation: |
  A name that ends in the node's, and `Controlled By: Node`, mark a static Pod. kubectl deletes only its mirror, and the container never stops. Here `--pod-manifest-path` took the place of `staticPodPath`.

  Read: https://kubernetes.io/docs/tasks/configure-pod-container/static-pod/
walkthrough:
  - look: k describe pod greeter-__node__ | grep Controlled
    tells: Node/__node__
    note: A Pod that a node owns is a static Pod. Its kubelet runs it from a file.
  - fix: ssh __node__
    note: The file is on that node.
  - look: pgrep -a kubelet
    tells: --pod-manifest-path=/etc/node-pods
    note: This flag overrides `staticPodPath` in the configuration file.
  - look: sudo grep -rl greeter /etc/node-pods
    tells: /etc/node-pods/10-site.yaml
    note: The name of the file says nothing, so search by content.
  - fix: sudo rm /etc/node-pods/10-site.yaml
    note: The kubelet stops the Pod when its file goes.
  - fix: exit
    note: Go back to where kubectl is set up.
  - fix: k wait pod greeter-__node__ --for=delete --timeout=60s
    note: The kubelet removes the Pod from the API too.
  - verify: k get pods
    tells: watchdog-__node__ 1/1
    note: Only the other static Pod is left.
right:
  - ssh root@__node__ 'cp /etc/node-pods/20-site.yaml /etc/kubernetes/manifests; rm /etc/default/kubelet; systemctl restart kubelet'
wrong:
  - fails: The Pod is permanently gone
    script: kubectl delete pod greeter-__node__ --force
  - fails: The node and its other Pod are well
    script: ssh root@__node__ 'rm /etc/node-pods/*'
