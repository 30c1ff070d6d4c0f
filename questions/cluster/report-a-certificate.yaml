title: Report a certificate's dates and issuer
topic: certificates
difficulty: 1
minutes: 4
params:
  cert:
    - {use: to connect to etcd, file: apiserver-etcd-client.crt, name: apiserver-etcd-client, issuer: etcd-ca}
    - {use: to connect to the kubelets, file: apiserver-kubelet-client.crt, name: apiserver-kubelet-client, issuer: kubernetes}
task: |
  Find the client certificate that the API server uses __cert.use__. Do not renew it. On `controlplane`, write these files in `/home/student`:

  - `expires.txt`: its expiry date, as `openssl x509` prints it
  - `issuer.txt`: the common name of its issuer, and nothing else
  - `renew.txt`: the `kubeadm` command that would renew only this certificate
setup: |
  sudo openssl x509 -in /etc/kubernetes/pki/__cert.file__ -noout -enddate | cut -d= -f2 | remember expires
  sudo cat /etc/kubernetes/pki/__cert.file__ | remember certificate
checks:
  - title: The expiry date is right
    points: 2
    file: {path: /home/student/expires.txt, remembered: expires, ignore: 'notAfter=|Not After *:'}
  - title: The issuer is right
    points: 1
    file: {path: /home/student/issuer.txt, lines: __cert.issuer__}
  - title: The command is right
    points: 1
    file: {path: /home/student/renew.txt, lines: kubeadm certs renew __cert.name__, ignore: 'sudo '}
  - title: The certificate is unchanged
    penalty: 2
    file: {path: /etc/kubernetes/pki/__cert.file__, remembered: certificate}
hints:
  - The flags of the API server name each of its certificates.
  - "`openssl x509 -noout` takes `-enddate` and `-issuer`."
  - "`kubeadm certs check-expiration` lists the names that `renew` takes."
solution: |
  sudo openssl x509 -in /etc/kubernetes/pki/__cert.file__ -noout -enddate | cut -d= -f2 > expires.txt
  echo __cert.issuer__ > issuer.txt
  echo 'kubeadm certs renew __cert.name__' > renew.txt
explanation: |
  The API server has one certificate to serve with, and others as a client. Those for etcd are signed by an authority of their own.

  Read: https://kubernetes.io/docs/setup/best-practices/certificates/
walkthrough:
  - look: sudo grep -E 'certfile|client-certificate' /etc/kubernetes/manifests/kube-apiserver.yaml
    tells: __cert.file__
    note: This flag names the certificate.
  - look: openssl x509 -in /etc/kubernetes/pki/__cert.file__ -noout -issuer -enddate
    tells: __cert.issuer__
    note: Here are the issuer and the date.
  - fix: openssl x509 -in /etc/kubernetes/pki/__cert.file__ -noout -enddate | cut -d= -f2 > expires.txt
    note: Let the command write the date, so that no character is lost.
  - fix: echo __cert.issuer__ > issuer.txt
    note: Write down the common name.
  - fix: echo 'kubeadm certs renew __cert.name__' > renew.txt
    note: kubeadm names a certificate after its file.
  - verify: head *.txt
    tells: GMT
    note: All three files are written.
right:
  - |
    sudo openssl x509 -in /etc/kubernetes/pki/__cert.file__ -noout -text | grep 'Not After' > expires.txt
    echo __cert.issuer__ > issuer.txt
    echo 'sudo kubeadm certs renew __cert.name__' > renew.txt
wrong:
  - fails: The expiry date is right
    script: |
      sudo openssl x509 -in /etc/kubernetes/pki/__cert.file__ -noout -startdate | cut -d= -f2 > expires.txt
  - fails: The command is right
    script: |
      echo 'kubeadm certs renew all' > renew.txt
