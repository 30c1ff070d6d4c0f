title: Get a volume from a class
topic: dynamic-provisioning
difficulty: 1
minutes: 4
addons: [local-path]
params:
  size: [500Mi, 2Gi]
task: |
  In namespace `web`, create a PersistentVolumeClaim `pages` for `__size__` with the access mode `ReadWriteOnce`. Its volume must be provisioned by the StorageClass `local-path`.

  Run a Pod `site` there, with the image `nginx:1.27`, that mounts the claim at `/usr/share/nginx/html`. Put a file `index.html` with the text `open for business` on the volume.
setup: kubectl create namespace web
checks:
  - title: The claim has a provisioned volume
    points: 2
    all:
      - bound: {of: pvc/pages, namespace: web, by: rancher.io/local-path, capacity: __size__}
      - fields: {of: pvc/pages, namespace: web, has: {spec: {storageClassName: local-path, accessModes: [ReadWriteOnce]}}}
  - title: The Pod runs with it mounted
    points: 2
    all:
      - running: {of: pod/site, namespace: web, image: "nginx:1.27"}
      - mounts: {of: pod/site, namespace: web, claim: pages, at: /usr/share/nginx/html, readOnly: either}
  - title: The file is on the volume
    points: 1
    stored: {of: pvc/pages, namespace: web, file: index.html, contains: open for business}
equivalent:
  - answer: with another business
    because: The file still holds the text.
hints:
  - Write no PersistentVolume. The class makes it.
  - With this class the claim stays Pending until the Pod exists.
  - "Write the file with `kubectl exec ... -- sh -c 'echo ... > FILE'`."
solution: |
  kubectl apply -f - <<EOF
  apiVersion: v1
  kind: PersistentVolumeClaim
  metadata: {name: pages, namespace: web}
  spec:
    accessModes: [ReadWriteOnce]
    resources: {requests: {storage: __size__}}
    storageClassName: local-path
  ---
  apiVersion: v1
  kind: Pod
  metadata: {name: site, namespace: web}
  spec:
    containers:
    - name: site
      image: nginx:1.27
      volumeMounts: [{name: data, mountPath: /usr/share/nginx/html}]
    volumes:
    - {name: data, persistentVolumeClaim: {claimName: pages}}
  EOF
  kubectl -n web exec site -- sh -c 'echo open for business > /usr/share/nginx/html/index.html'
explanation: |
  The class has `WaitForFirstConsumer`, so a Pending claim is no fault: the volume is made on the node that the scheduler picks for the first Pod. A Pod that sets `nodeName` skips the scheduler, and its claim then waits for ever.

  Read: https://kubernetes.io/docs/concepts/storage/dynamic-provisioning/
walkthrough:
  - look: k config set-context --current --namespace web
    note: All the work is in one namespace, so set it once.
  - look: k get sc
    tells: WaitForFirstConsumer
    note: With this binding mode a claim stays Pending until a Pod uses it, so do not wait for it to bind first.
  - fix: vim pvc.yaml
    note: There is no generator for this. Copy the example from "Persistent Volumes" in the documentation. Set the size, the access mode and the class.
    edit:
      write: |
        apiVersion: v1
        kind: PersistentVolumeClaim
        metadata:
          name: pages
          namespace: web
        spec:
          accessModes:
          - ReadWriteOnce
          resources:
            requests:
              storage: __size__
          storageClassName: local-path
  - fix: k run site --image=nginx:1.27 --dry-run=client -o yaml > pod.yaml
    note: Let kubectl write the Pod.
  - fix: vim pod.yaml
    note: Name the claim under `volumes`, and mount that volume by the same name in the container.
    edit:
      - at:
          - "containers:"
          - "image:"
        after: |
          volumeMounts:
          - name: data
            mountPath: /usr/share/nginx/html
      - at:
          - "containers:"
        before: |
          volumes:
          - name: data
            persistentVolumeClaim:
              claimName: pages
  - fix: k apply -f pvc.yaml -f pod.yaml
    note: Once the Pod is scheduled, the provisioner makes the volume on its node.
  - fix: k exec site -- sh -c 'echo open for business > /usr/share/nginx/html/index.html'
    note: Keep the redirection inside the quotes, or your own shell writes the file on the host.
  - verify: k get pvc pages
    tells: Bound
    note: The claim has a volume.
  - verify: k exec site -- curl -s localhost
    tells: open for business
    note: nginx serves the file from the volume.
right:
  - |
    kubectl apply -f - <<EOF
    apiVersion: v1
    kind: Pod
    metadata: {name: site, namespace: web}
    spec:
      containers:
      - name: site
        image: nginx:1.27
        volumeMounts: [{name: html, mountPath: /usr/share/nginx/html/}]
      volumes:
      - {name: html, persistentVolumeClaim: {claimName: pages}}
    ---
    apiVersion: v1
    kind: PersistentVolumeClaim
    metadata: {name: pages, namespace: web}
    spec:
      accessModes: [ReadWriteOnce]
      resources: {requests: {storage: __size__}}
    EOF
    echo open for business > index.html
    kubectl -n web cp index.html site:/usr/share/nginx/html/index.html
wrong:
  - fails: The claim has a provisioned volume
    script: |
      kubectl apply -f - <<EOF
      apiVersion: v1
      kind: PersistentVolumeClaim
      metadata: {name: pages, namespace: web}
      spec:
        accessModes: [ReadWriteOnce]
        resources: {requests: {storage: __size__}}
      ---
      apiVersion: v1
      kind: Pod
      metadata: {name: site, namespace: web}
      spec:
        nodeName: worker-1
        containers:
        - name: site
          image: nginx:1.27
          volumeMounts: [{name: data, mountPath: /usr/share/nginx/html}]
        volumes:
        - {name: data, persistentVolumeClaim: {claimName: pages}}
      EOF
  - fails: The Pod runs with it mounted
    script: |
      kubectl apply -f - <<EOF
      apiVersion: v1
      kind: PersistentVolumeClaim
      metadata: {name: pages, namespace: web}
      spec:
        accessModes: [ReadWriteOnce]
        resources: {requests: {storage: __size__}}
      ---
      apiVersion: v1
      kind: Pod
      metadata: {name: site, namespace: web}
      spec:
        containers:
        - name: site
          image: nginx:1.27
          volumeMounts: [{name: data, mountPath: /usr/share/nginx}]
        volumes:
        - {name: data, persistentVolumeClaim: {claimName: pages}}
      EOF
