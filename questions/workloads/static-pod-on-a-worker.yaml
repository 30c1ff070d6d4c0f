title: Run a static Pod on a worker
topic: static-pods
difficulty: 2
minutes: 5
params:
  node:
    - {name: worker-1, folder: /etc/kubernetes/manifests}
    - {name: worker-2, folder: /etc/kubelet.d}
  pod: [beacon, sentry]
task: |
  Have the kubelet of `__node.name__` run a static Pod `__pod__` in namespace `edge`, with the image `nginx:1.27` and a request of `50m` CPU.

  Do not change the kubelet's configuration.
setup: |
  kubectl create namespace edge
  ssh root@__node.name__ 'mkdir -p __node.folder__ && sed -i "s#^staticPodPath.*#staticPodPath: __node.folder__#" /var/lib/kubelet/config.yaml && systemctl restart kubelet'
  ssh root@__node.name__ cat /var/lib/kubelet/config.yaml | remember config
checks:
  - title: The static Pod is running
    points: 3
    all:
      - running: {of: pod/__pod__-__node.name__, namespace: edge, image: "nginx:1.27", on: __node.name__}
      - fields: {of: pod/__pod__-__node.name__, namespace: edge, has: {metadata: {annotations: {kubernetes.io/config.source: file}}}}
  - title: It requests 50m CPU
    points: 1
    podSpec: {of: pod/__pod__-__node.name__, namespace: edge, has: {containers: [{resources: {requests: {cpu: 50m}}}]}}
  - title: The kubelet's configuration is unchanged
    penalty: 2
    all:
      - file: {host: __node.name__, path: /var/lib/kubelet/config.yaml, remembered: config}
      - file: {host: __node.name__, path: /etc/default/kubelet, lacks: pod-manifest-path}
hints:
  - A static Pod is a file on its node.
  - "`staticPodPath` in that node's `/var/lib/kubelet/config.yaml` names the folder."
  - Make the manifest with `kubectl run --dry-run=client -o yaml`, and put it there as root.
solution: |
  ssh __node.name__ sudo grep staticPodPath /var/lib/kubelet/config.yaml
  kubectl run __pod__ -n edge --image=nginx:1.27 --dry-run=client -o yaml > pod.yaml
  kubectl set resources -f pod.yaml --local --requests=cpu=50m -o yaml | ssh __node.name__ sudo tee __node.folder__/__pod__.yaml
explanation: |
  The kubelet adds the node's name to the Pod's, so leave it out of the manifest. The folder is `/etc/kubernetes/manifests` only by kubeadm's custom: look it up.

  Read: https://kubernetes.io/docs/tasks/configure-pod-container/static-pod/
walkthrough:
  - fix: ssh __node.name__
    note: A static Pod is a file on its node.
  - look: sudo grep staticPodPath /var/lib/kubelet/config.yaml
    tells: "staticPodPath: __node.folder__"
    note: The kubelet watches this folder. Never assume the usual one.
  - fix: k -n edge run __pod__ --image=nginx:1.27 --dry-run=client -o yaml > pod.yaml
    note: A dry run on the client needs no cluster.
  - fix: vim pod.yaml
    note: Add the request.
    edit:
      at: "resources:"
      becomes: |
        resources:
          requests:
            cpu: 50m
  - fix: sudo cp pod.yaml __node.folder__/__pod__.yaml
    note: The kubelet starts it without a restart.
  - fix: exit
    note: Go back to where kubectl is set up.
  - verify: k -n edge get pods
    tells: __pod__-__node.name__ 1/1
    note: Its mirror in the API has the name of the node at the end.
right:
  - |
    ssh __node.name__
    sudo tee __node.folder__/pod.json <<EOF
    {"apiVersion": "v1", "kind": "Pod", "metadata": {"name": "__pod__", "namespace": "edge"},
     "spec": {"containers": [{"name": "web", "image": "nginx:1.27", "resources": {"requests": {"cpu": "0.05"}}}]}}
    EOF
wrong:
  - fails: The static Pod is running
    script: kubectl run __pod__-__node.name__ -n edge --image=nginx:1.27 --overrides='{"spec":{"nodeName":"__node.name__"}}'
  - fails: The static Pod is running
    script: kubectl run __pod__ -n edge --image=nginx:1.27 --dry-run=client -o yaml | sudo tee /etc/kubernetes/manifests/__pod__.yaml
