title: The Pods of a node that goes silent
kind: concept
topic: taints
difficulty: 2
minutes: 1
task: |
  A worker loses power. With default settings, what happens to the Pods of a Deployment that ran on it?
options:
  - text: The node is tainted `unreachable`, and 5 minutes later they are replaced
    correct: true
    why: Every Pod is given a 300-second toleration of `node.kubernetes.io/unreachable:NoExecute`.
  - text: They are replaced as soon as the node is NotReady
    correct: false
    why: Their default toleration holds them for 300 seconds more.
  - text: They are never replaced, until someone drains the node
    correct: false
    why: The NoExecute taint has them deleted, and the ReplicaSet makes new ones.
  - text: The scheduler moves the same Pods to another node
    correct: false
    why: A Pod never changes its node. Replacements are new Pods.
hints:
  - "Look at the tolerations of any Pod: `k describe pod -n kube-system -l k8s-app=kube-dns`."
explanation: |
  The node controller sets `unreachable` when the kubelet is silent, and `not-ready` when it reports that it is not ready. A Pod's own toleration with a shorter `tolerationSeconds` makes it fail over sooner. The old Pods stay Terminating until the node is back or deleted.

  Read "Taints and Tolerations" on kubernetes.io.
