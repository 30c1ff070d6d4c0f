title: Call a Pod by its address
topic: pod-networking
difficulty: 1
minutes: 3
params:
  port: [5678, 9090, 7070]
  word: [heron, lynx, otter]
task: |
  Pod `beacon` in namespace `field` serves a short text over HTTP. It has no Service, and must not get one.

  Write the Pod's address and port as `IP:PORT` to `/home/student/beacon-address.txt`, and the text that it serves to `/home/student/beacon-text.txt`.
setup: |
  kubectl create namespace field
  kubectl -n field run beacon --image=hashicorp/http-echo:1.0 -- -listen=:__port__ -text=signal-__word__
  kubectl -n field run beacon-old --image=hashicorp/http-echo:1.0 -- -text=retired
  kubectl -n field get pod beacon -o jsonpath='{.status.podIP}:__port__' | remember address
checks:
  - title: The address and port are right
    points: 1
    file: {path: /home/student/beacon-address.txt, remembered: address}
  - title: The text is right
    points: 1
    file: {path: /home/student/beacon-text.txt, lines: signal-__word__}
  - title: There is no Service
    penalty: 1
    count: {kind: service, namespace: field, is: 0}
hints:
  - Every node can reach every Pod at the Pod's own address.
  - "`get pod -o wide` shows the address. The port is in the container's arguments, and in its log."
  - "`curl -s IP:PORT > /home/student/beacon-text.txt`"
solution: |
  echo "$(kubectl -n field get pod beacon -o jsonpath='{.status.podIP}'):__port__" > beacon-address.txt
  curl -s $(cat beacon-address.txt) > beacon-text.txt
explanation: |
  Pods and nodes share one flat network, so no Service is needed to reach a Pod. A port is open because a program listens on it: `containerPort` only documents it, and here it is not even declared.

  Read: https://kubernetes.io/docs/concepts/services-networking/
walkthrough:
  - look: k -n field get pod beacon -o wide
    tells: beacon 1/1
    keeps:
      ip: \d+\.\d+\.\d+\.\d+
    note: The column IP has the address of the Pod.
  - look: k -n field describe pod beacon | grep -A3 Args
    tells: -listen=:__port__
    note: The Pod declares no port, but its arguments say where it listens.
  - fix: echo <ip>:__port__ > beacon-address.txt
    note: Write the address and the port.
  - fix: curl -s <ip>:__port__ > beacon-text.txt
    note: A node reaches every Pod directly.
  - verify: cat beacon-*.txt
    tells: signal-
    note: Both files have what was asked for.
right:
  - |
    IP=$(kubectl -n field get pod beacon -o wide --no-headers | awk '{print $6}')
    echo $IP:__port__ > beacon-address.txt
    kubectl run probe --image=busybox:1.36 -- sleep 60
    kubectl exec probe -- wget -qO- $IP:__port__ > beacon-text.txt
wrong:
  - fails: The address and port are right
    script: kubectl -n field get pod beacon -o jsonpath='{.status.hostIP}:__port__' > beacon-address.txt
  - fails: The text is right
    script: curl -s $(kubectl -n field get pod beacon -o jsonpath='{.status.podIP}') > beacon-text.txt
