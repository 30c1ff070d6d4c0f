title: Change flags of the API server
topic: component-settings
difficulty: 2
minutes: 6
grace: 60
params:
  port: [20080, 28443]
  plugin: [DefaultStorageClass, LimitRanger]
task: |
  Configure the API server so that node ports may be from `20000` to `32767`, and so that the admission plugin `__plugin__` is turned off. It must keep its other flags.

  Then create a NodePort Service `console` in namespace `legacy`, for port `80` of the Pods of Deployment `console`, with node port `__port__`.
setup: |
  kubectl create namespace legacy
  kubectl -n legacy create deployment console --image=nginx:1.27
checks:
  - title: The API server has the wider range
    points: 2
    component: {name: kube-apiserver, flags: {service-node-port-range: 20000-32767}}
  - title: The plugin is turned off
    points: 1
    component: {name: kube-apiserver, flags: {disable-admission-plugins: __plugin__}}
  - title: The Service answers on its node port
    points: 2
    all:
      - connects: {from: controlplane, to: worker-1, port: __port__, reaches: deployment/console in legacy}
      - fields: {of: service/console, namespace: legacy, has: {spec: {type: NodePort}}}
  - title: The API server works, with its other flags
    penalty: 3
    component: {name: kube-apiserver, keepsFlags: true}
hints:
  - The API server is a static Pod.
  - Its reference page lists every flag. Search it for `port-range` and `admission`.
  - Add `--service-node-port-range` and `--disable-admission-plugins`, and wait until kubectl answers again.
solution: |
  sudo sed -i '/^    - kube-apiserver$/a\    - --service-node-port-range=20000-32767\n    - --disable-admission-plugins=__plugin__' /etc/kubernetes/manifests/kube-apiserver.yaml
  sleep 60
  kubectl -n legacy create service nodeport console --tcp=80 --node-port=__port__
explanation: |
  The kubelet restarts the API server when its manifest changes, and kubectl fails until it is back. A misspelt flag keeps it down: read its log with `crictl logs`.

  Read: https://kubernetes.io/docs/reference/command-line-tools-reference/kube-apiserver/
walkthrough:
  - look: k -n legacy create service nodeport console --tcp=80 --node-port=__port__
    tells: range of valid ports is 30000-32767
    note: The API server refuses the port, so its flag must come first.
  - fix: sudo vim /etc/kubernetes/manifests/kube-apiserver.yaml
    note: Add both flags. Keep any backup outside this folder.
    edit:
      at: "- kube-apiserver"
      after: |
        - --service-node-port-range=20000-32767
        - --disable-admission-plugins=__plugin__
  - verify: until k get --raw /readyz 2>/dev/null; do sleep 5; done
    tells: ok
    note: Wait until the API server answers again.
  - fix: k -n legacy create service nodeport console --tcp=80 --node-port=__port__
    note: The generator selects `app=console`, which is the label of these Pods.
  - verify: curl -s worker-1:__port__
    tells: Welcome to nginx
    note: The node port answers.
right:
  - |
    sudo sed -i '/^    - --allow-privileged=true$/a\    - --service-node-port-range=20000-32767\n    - --disable-admission-plugins=__plugin__' /etc/kubernetes/manifests/kube-apiserver.yaml
    sleep 60
    kubectl -n legacy create service nodeport console --tcp=80 --node-port=__port__
wrong:
  - fails: The API server works, with its other flags
    script: |
      sudo sed -i '/^    - kube-apiserver$/a\    - --service-node-port-range=20000-32767\n    - --disable-admission-plugin=__plugin__' /etc/kubernetes/manifests/kube-apiserver.yaml
  - fails: The Service answers on its node port
    script: |
      sudo sed -i '/^    - kube-apiserver$/a\    - --service-node-port-range=20000-32767\n    - --disable-admission-plugins=__plugin__' /etc/kubernetes/manifests/kube-apiserver.yaml
      sleep 60
      kubectl -n legacy create service nodeport console --tcp=80
