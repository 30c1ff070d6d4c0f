title: Approve one signing request and deny another
topic: user-certificates
difficulty: 2
minutes: 5
params:
  requests: [{good: request-a, bad: request-b}, {good: request-b, bad: request-a}]
task: |
  Two CertificateSigningRequests are waiting. Both ask for a certificate for the user `noor`, but one also asks for membership of the group `kubeadm:cluster-admins`.

  Deny that one, and approve the other. Save the issued certificate, as PEM text, in `/home/student/noor.crt`.
setup: |
  openssl genrsa -out /tmp/noor.key 2048
  ask() {
  kubectl create -f - <<EOF
  apiVersion: certificates.k8s.io/v1
  kind: CertificateSigningRequest
  metadata: {name: $1}
  spec:
    request: $(openssl req -new -key /tmp/noor.key -subj $2 | base64 -w0)
    signerName: kubernetes.io/kube-apiserver-client
    usages: [client auth]
  EOF
  }
  ask __requests.good__ /CN=noor/O=developers
  ask __requests.bad__ /CN=noor/O=kubeadm:cluster-admins
  rm /tmp/noor.key
checks:
  - title: The harmless request is approved
    points: 1
    fields: {of: csr/__requests.good__, has: {status: {conditions: [{type: Approved}]}}}
  - title: The other is denied
    points: 2
    fields: {of: csr/__requests.bad__, has: {status: {conditions: [{type: Denied}]}}}
  - title: The certificate is saved
    points: 2
    certificate: {path: /home/student/noor.crt, user: noor, groups: developers}
hints:
  - The groups are the organisations in the request's subject.
  - "`kubectl describe csr` shows each subject. The certificate arrives in `.status.certificate`, encoded."
  - "`kubectl get csr NAME -o jsonpath='{.status.certificate}' | base64 -d`"
solution: |
  kubectl describe csr
  kubectl certificate deny __requests.bad__
  kubectl certificate approve __requests.good__
  kubectl get csr __requests.good__ -o jsonpath='{.status.certificate}' | base64 -d > noor.crt
explanation: |
  The API server takes a certificate's common name for the user, and its organisations for the groups. The REQUESTOR column only says who sent the request, so read the subject before approving: a certificate cannot be revoked.

  Read: https://kubernetes.io/docs/reference/access-authn-authz/certificate-signing-requests/
walkthrough:
  - look: k describe csr | grep -E '^Name|Organization'
    tells: kubeadm:cluster-admins
    note: The organization of a certificate is its group. This one is listed under `__requests.bad__`.
  - fix: k certificate deny __requests.bad__
    note: It would make an administrator.
  - fix: k certificate approve __requests.good__
    note: The controller manager signs it.
  - fix: k get csr __requests.good__ -o jsonpath='{.status.certificate}' | base64 -d > noor.crt
    note: The certificate is in the status, in base64.
  - verify: openssl x509 -in noor.crt -noout -subject
    tells: developers
    note: The file is a certificate with the harmless group.
right:
  - |
    for r in request-a request-b; do
      if kubectl get csr $r -o jsonpath='{.spec.request}' | base64 -d | openssl req -noout -subject | grep -q admins; then kubectl certificate deny $r; else kubectl certificate approve $r; fi
    done
    kubectl get csr __requests.good__ -o go-template='{{.status.certificate | base64decode}}' > ~/noor.crt
wrong:
  - fails: The certificate is saved
    script: |
      kubectl certificate approve __requests.good__
      kubectl get csr __requests.good__ -o jsonpath='{.status.certificate}' > noor.crt
  - fails: The other is denied
    script: kubectl certificate approve request-a request-b
