title: Bring a new user on board
topic: user-certificates
difficulty: 3
minutes: 10
params:
  user: [ines, tomas]
  team: [{namespace: web, group: web-devs}, {namespace: data, group: analysts}]
task: |
  `/home/student/__user__.key` is the private key of a new colleague. Through a CertificateSigningRequest named `__user__`, get a client certificate for user `__user__` in group `__team.group__`.

  In `/home/student/.kube/config`, add a context `__user__` that signs in with it, and works in namespace `__team.namespace__` by default. Leave the current context as it is.

  Allow the group `__team.group__` to `create`, `get` and `list` Pods in that namespace. Grant nothing more, to anyone.
setup: |
  kubectl create namespace __team.namespace__
  kubectl -n __team.namespace__ create deployment api --image=nginx:1.27
  openssl genrsa -out __user__.key 2048
checks:
  - title: The request is approved and issued
    points: 2
    fields: {of: csr/__user__, has: {status: {certificate: {$present: true}}}}
  - title: The context signs in as the user
    points: 3
    kubeconfig: {path: /home/student/.kube/config, context: __user__, user: __user__, groups: __team.group__, namespace: __team.namespace__}
  - title: The group has just the rights asked for
    points: 3
    access: {as: any-member, groups: __team.group__, can: "create,get,list pods in __team.namespace__", only: true}
  - title: The current context is still the administrator's
    penalty: 4
    kubeconfig: {path: /home/student/.kube/config, user: kubernetes-admin}
  - title: Nobody gains any other right
    penalty: 4
    all:
      - nobodyGains: {but: [group __team.group__, user __user__]}
      - access: {as: __user__, mayGain: "create,get,list pods in __team.namespace__", only: true}
hints:
  - "The steps are: a request made with openssl, a CertificateSigningRequest around it, approval, credentials, a context. `docs csr` has a skeleton."
  - "`openssl req -new -key __user__.key -subj /CN=__user__/O=__team.group__` makes the request. It goes into `spec.request` as one line of base64."
  - "`kubectl config set-credentials __user__ --client-key=... --client-certificate=...`, then `kubectl config set-context`."
solution: |
  openssl req -new -key __user__.key -subj /CN=__user__/O=__team.group__ -out __user__.csr
  kubectl apply -f - <<EOF
  apiVersion: certificates.k8s.io/v1
  kind: CertificateSigningRequest
  metadata: {name: __user__}
  spec:
    request: $(base64 -w0 __user__.csr)
    signerName: kubernetes.io/kube-apiserver-client
    usages: [client auth]
  EOF
  kubectl certificate approve __user__
  kubectl get csr __user__ -o jsonpath='{.status.certificate}' | base64 -d > __user__.crt
  kubectl config set-credentials __user__ --client-key=__user__.key --client-certificate=__user__.crt --embed-certs
  kubectl config set-context __user__ --cluster=kubernetes --user=__user__ --namespace=__team.namespace__
  kubectl -n __team.namespace__ create role developer --verb=create,get,list --resource=pods
  kubectl -n __team.namespace__ create rolebinding developer --role=developer --group=__team.group__
explanation: |
  The certificate says who you are (`CN`) and your groups (`O`); RBAC says what you may do; the kubeconfig only carries the certificate. The names of the request, the credentials and the context play no part in who you are.

  The usual slips are a `request` broken over several lines (use `base64 -w0`) and a certificate saved without decoding. Test with `kubectl --context __user__ auth whoami`.

  Read: https://kubernetes.io/docs/tasks/tls/certificate-issue-client-csr/
walkthrough:
  - look: k config get-contexts
    tells: kubernetes-admin@kubernetes kubernetes
    note: The new context needs the name of this cluster.
  - fix: openssl req -new -key __user__.key -subj /CN=__user__/O=__team.group__ -out __user__.csr
    note: "`CN` is the user, and `O` the group."
  - fix: base64 -w0 __user__.csr
    keeps:
      request: \S{40,}
    note: The request goes into the object on one line.
  - fix: vim csr.yaml
    note: There is no generator for this. Copy it from "Issue a Certificate for a Kubernetes API Client Using A CertificateSigningRequest" in the documentation.
    edit:
      write: |
        apiVersion: certificates.k8s.io/v1
        kind: CertificateSigningRequest
        metadata:
          name: __user__
        spec:
          request: <request>
          signerName: kubernetes.io/kube-apiserver-client
          usages:
          - client auth
  - fix: k apply -f csr.yaml
    note: Create it from the file.
  - fix: k certificate approve __user__
    note: The controller manager signs it.
  - fix: k get csr __user__ -o jsonpath='{.status.certificate}' | base64 -d > __user__.crt
    note: Save the certificate.
  - fix: k config set-credentials __user__ --client-key=__user__.key --client-certificate=__user__.crt --embed-certs
    note: Add the user to the kubeconfig.
  - fix: k config set-context __user__ --cluster=kubernetes --user=__user__ --namespace=__team.namespace__
    note: Add the context, and do not switch to it.
  - fix: k -n __team.namespace__ create role developer --verb=create,get,list --resource=pods
    note: Define the rights.
  - fix: k -n __team.namespace__ create rolebinding developer --role=developer --group=__team.group__
    note: Give them to the group.
  - verify: k --context __user__ get pods
    tells: api-
    note: The context signs in, and may list the Pods of its namespace.
right:
  - |
    echo "{apiVersion: certificates.k8s.io/v1, kind: CertificateSigningRequest, metadata: {name: __user__}, spec: {request: $(openssl req -new -key __user__.key -subj /O=__team.group__/CN=__user__ | base64 | tr -d '\n'), signerName: kubernetes.io/kube-apiserver-client, expirationSeconds: 86400, usages: [client auth, digital signature]}}" | sed 's/^/---\n/' | kubectl create -f -
    kubectl certificate approve __user__
    kubectl get csr __user__ -o jsonpath='{.status.certificate}' | base64 -d > cert.pem
    kubectl config set-credentials colleague --client-key=__user__.key --client-certificate=cert.pem
    kubectl config set-context __user__ --cluster=kubernetes --user=colleague --namespace=__team.namespace__
    kubectl create clusterrole developer --verb=create,get,list --resource=pods
    kubectl -n __team.namespace__ create rolebinding developer --clusterrole=developer --group=__team.group__
wrong:
  - fails: The context signs in as the user
    script: kubectl config set-context __user__ --cluster=kubernetes --user=kubernetes-admin --namespace=__team.namespace__
  - fails: The group has just the rights asked for
    script: kubectl -n __team.namespace__ create rolebinding developer --clusterrole=edit --group=__team.group__
