title: Give the API server another name
topic: certificates
difficulty: 3
minutes: 6
grace: 60
params:
  extra:
    - {name: api.shop.example, address: 198.51.100.7}
    - {name: k8s.office.example, address: 203.0.113.40}
task: |
  Clients will soon reach the API server as `__extra.name__` and as `__extra.address__`.

  Have it present a certificate, signed by the cluster's present authority, that is valid for both of these as well as for all that it is valid for now. Restart it so that this takes effect.
setup: remember ca < /etc/kubernetes/pki/ca.crt
checks:
  - title: The API server presents a certificate for the new name
    points: 2
    clusterCertificate: {name: apiserver, names: __extra.name__}
  - title: The API server presents a certificate for the new address and all the old names
    points: 2
    clusterCertificate:
      name: apiserver
      names: [__extra.address__, controlplane, kubernetes, kubernetes.default, kubernetes.default.svc, kubernetes.default.svc.cluster.local, 10.96.0.1, 192.0.2.10]
  - title: The authority is the same
    penalty: 4
    file: {path: /etc/kubernetes/pki/ca.crt, remembered: ca}
hints:
  - Renewing keeps the names of the old certificate. It has to be made again.
  - "`kubeadm init phase certs apiserver` makes it, but only where there is none."
  - Move `apiserver.crt` and `apiserver.key` away, run that with `--apiserver-cert-extra-sans`, and restart the API server.
solution: |
  sudo mv /etc/kubernetes/pki/apiserver.{crt,key} /root
  sudo kubeadm init phase certs apiserver --apiserver-cert-extra-sans __extra.name__,__extra.address__
  sudo crictl stop $(sudo crictl ps -q --name kube-apiserver)
explanation: |
  A client checks the name that it asked for against the certificate's subject alternative names; `openssl x509 -noout -ext subjectAltName` shows them. To have them on control-plane nodes that join later, also add them to `apiServer.certSANs` in the ConfigMap `kubeadm-config`.

  Read: https://kubernetes.io/docs/reference/setup-tools/kubeadm/kubeadm-init-phase/#cmd-phase-certs
walkthrough:
  - look: openssl x509 -in /etc/kubernetes/pki/apiserver.crt -noout -ext subjectAltName
    tells: DNS:kubernetes.default
    note: These are the names that kubeadm gives by default, so it will give them again.
  - fix: sudo mv /etc/kubernetes/pki/apiserver.{crt,key} /root
    note: kubeadm keeps a certificate that exists, and a renewal keeps its names. Move it away.
  - fix: sudo kubeadm init phase certs apiserver --apiserver-cert-extra-sans __extra.name__,__extra.address__
    note: This signs a new one with the present authority.
  - fix: sudo crictl stop $(sudo crictl ps -q --name kube-apiserver)
    note: Stop its container, and the kubelet starts a new one. Deleting the mirror Pod would restart nothing.
  - verify: until k get --raw /readyz 2>/dev/null; do sleep 5; done
    tells: ok
    note: The API server is away for a moment. Wait until it answers again.
  - verify: openssl x509 -in /etc/kubernetes/pki/apiserver.crt -noout -ext subjectAltName
    tells: __extra.name__
    note: It has the new names beside the old.
right:
  - |
    sudo -i
    cd /etc/kubernetes/pki
    echo subjectAltName=DNS:__extra.name__,IP:__extra.address__,DNS:controlplane,DNS:kubernetes,DNS:kubernetes.default,DNS:kubernetes.default.svc,DNS:kubernetes.default.svc.cluster.local,IP:10.96.0.1,IP:192.0.2.10 > /tmp/names
    openssl req -new -key apiserver.key -subj /CN=kube-apiserver | openssl x509 -req -CA ca.crt -CAkey ca.key -extfile /tmp/names -days 365 -out apiserver.crt
    reboot
wrong:
  - fails: The API server presents a certificate for the new address and all the old names
    script: sudo kubeadm certs renew apiserver; sudo reboot
  - fails: The authority is the same
    script: sudo rm /etc/kubernetes/pki/{ca,apiserver}.*; sudo kubeadm init phase certs all --apiserver-cert-extra-sans __extra.name__,__extra.address__
