title: Renew the certificates that are about to expire
topic: certificates
difficulty: 2
minutes: 6
grace: 60
params:
  days: [9, 17]
task: |
  Some of the certificates that kubeadm manages on `controlplane` expire within 30 days.

  Write their names, as kubeadm gives them, to `/home/student/expiring.txt`, one to a line. Then renew them for a year, and restart the API server so that it presents its new certificate. The cluster's authority must stay the same.
setup: |
  sudo -i
  cd /etc/kubernetes/pki
  remember ca < ca.crt
  openssl req -new -key apiserver.key -subj /CN=kube-apiserver -addext subjectAltName=DNS:controlplane,DNS:kubernetes,DNS:kubernetes.default,DNS:kubernetes.default.svc,DNS:kubernetes.default.svc.cluster.local,IP:10.96.0.1,IP:192.0.2.10 -addext extendedKeyUsage=serverAuth | openssl x509 -req -CA ca.crt -CAkey ca.key -copy_extensions copy -days __days__ -out apiserver.crt
  openssl req -new -key front-proxy-client.key -subj /CN=front-proxy-client -addext extendedKeyUsage=clientAuth | openssl x509 -req -CA front-proxy-ca.crt -CAkey front-proxy-ca.key -copy_extensions copy -days 23 -out front-proxy-client.crt
  crictl stop $(crictl ps -q --name kube-apiserver)
  sleep 20
checks:
  - title: The expiring certificates are listed
    points: 1
    file: {path: /home/student/expiring.txt, lines: [apiserver, front-proxy-client]}
  - title: The API server presents a renewed certificate
    points: 3
    clusterCertificate: {name: apiserver, days: 360}
  - title: The other one is renewed
    points: 1
    clusterCertificate: {name: front-proxy-client, days: 360}
  - title: The authority is the same
    penalty: 3
    file: {path: /etc/kubernetes/pki/ca.crt, remembered: ca}
hints:
  - "`kubeadm certs --help`."
  - "`sudo kubeadm certs check-expiration`, then `renew NAME`. Read the last line that `renew all` prints."
  - Restart the API server with `crictl stop`, or by moving its manifest away and back.
solution: |
  sudo kubeadm certs check-expiration
  printf '%s\n' apiserver front-proxy-client > ~/expiring.txt
  sudo kubeadm certs renew all
  sudo crictl stop $(sudo crictl ps -q --name kube-apiserver)
explanation: |
  Renewing writes files; the documentation has you restart the components afterwards, since not all of them reload all certificates. `kubectl delete pod` does not restart a static Pod, and neither does restarting the kubelet.

  Read: https://kubernetes.io/docs/tasks/administer-cluster/kubeadm/kubeadm-certs/
walkthrough:
  - look: sudo kubeadm certs check-expiration
    tells: front-proxy-client
    note: RESIDUAL TIME is under 30 days for this one and for `apiserver`.
  - fix: vim expiring.txt
    note: Write the names down before they are renewed.
    edit:
      write: |
        apiserver
        front-proxy-client
  - fix: sudo kubeadm certs renew apiserver && sudo kubeadm certs renew front-proxy-client
    note: A renewal keeps the names, and uses the same authority.
  - fix: sudo crictl stop $(sudo crictl ps -q --name kube-apiserver)
    note: Stop its container, and the kubelet starts a new one. Deleting the mirror Pod would restart nothing.
  - verify: until k get --raw /readyz 2>/dev/null; do sleep 5; done
    tells: ok
    note: The API server is away for a moment. Wait until it answers again.
  - verify: sudo kubeadm certs check-expiration
    tells: apiserver ... 364d
    note: Both last for a year now.
right:
  - |
    sudo kubeadm certs check-expiration | awk '$7 ~ /^[12]?[0-9]d$/ {print $1}' > ~/expiring.txt
    for name in $(cat ~/expiring.txt); do sudo kubeadm certs renew $name; done
    sudo mv /etc/kubernetes/manifests/kube-apiserver.yaml /root; sleep 20
    sudo mv /root/kube-apiserver.yaml /etc/kubernetes/manifests
wrong:
  - fails: The API server presents a renewed certificate
    script: sudo kubeadm certs renew all; kubectl delete pod -n kube-system kube-apiserver-controlplane
  - fails: The other one is renewed
    script: sudo kubeadm certs renew apiserver; sudo reboot
