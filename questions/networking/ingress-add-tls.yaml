title: Add TLS to an Ingress
topic: ingress-tls
difficulty: 2
minutes: 4
addons: [ingress-nginx]
params:
  app: [pay, login]
task: |
  Ingress `__app__` in namespace `secure` serves `__app__.example` over plain HTTP. A certificate for that host and its key are in `/home/student/certs/`, as `__app__.crt` and `__app__.key`.

  Store them in a TLS Secret named `__app__-tls`, and make the Ingress serve the host over HTTPS with that certificate.
setup: |
  kubectl create namespace secure
  kubectl -n secure create deployment __app__ --image=hashicorp/http-echo:1.0 -- /http-echo -text=__app__
  kubectl -n secure expose deployment __app__ --port=80 --target-port=5678
  kubectl -n secure create ingress __app__ --class=nginx --rule='__app__.example/*=__app__:80'
  mkdir certs
  openssl req -x509 -nodes -newkey rsa:2048 -days 90 -keyout certs/__app__.key -out certs/__app__.crt -subj /CN=__app__.example -addext subjectAltName=DNS:__app__.example
  remember issued < certs/__app__.crt
checks:
  - title: The Secret is a TLS Secret
    points: 1
    fields: {of: secret/__app__-tls, namespace: secure, has: {type: kubernetes.io/tls}}
  - title: HTTPS reaches the Service behind that certificate
    points: 3
    routed:
      of: ingress/__app__
      namespace: secure
      remembered: issued
      requests: {url: "https://__app__.example/account", to: __app__, certificate: __app__-tls}
equivalent:
  - answer: with another __app__.example
    because: Where no entry names the host, ingress-nginx takes a certificate of the Ingress that is valid for it.
hints:
  - The Secret must be in the namespace of the Ingress.
  - "`kubectl create secret tls` takes `--cert` and `--key`. Then add `spec.tls` to the Ingress."
  - "Under `spec`, add `tls: [{hosts: [__app__.example], secretName: __app__-tls}]`."
solution: |
  kubectl -n secure create secret tls __app__-tls --cert=certs/__app__.crt --key=certs/__app__.key
  kubectl -n secure patch ingress __app__ -p '{"spec":{"tls":[{"hosts":["__app__.example"],"secretName":"__app__-tls"}]}}'
explanation: |
  The controller ends TLS, picking the certificate by the name that the client asks for, and speaks plain HTTP to the Pods.

  The usual trap is to test with `curl -k`, which also succeeds when the Secret is missing or in another namespace: the controller then shows a fake certificate. Test with `curl --cacert certs/__app__.crt --resolve __app__.example:443:192.0.2.200 https://__app__.example`.

  Read: https://kubernetes.io/docs/concepts/services-networking/ingress/#tls
walkthrough:
  - look: k -n secure get ingress
    tells: __app__.example
    keeps:
      ip: \d+\.\d+\.\d+\.\d+
    note: PORTS shows only 80, so it has no TLS yet.
  - fix: k -n secure create secret tls __app__-tls --cert=certs/__app__.crt --key=certs/__app__.key
    note: The Secret must be in the namespace of the Ingress.
  - fix: k -n secure edit ingress __app__
    note: Name the host and the Secret under `tls`.
    edit:
      at: "spec:"
      under: |
        tls:
        - hosts:
          - __app__.example
          secretName: __app__-tls
  - verify: "curl -skv --resolve __app__.example:443:<ip> https://__app__.example 2>&1 | grep subject:"
    tells: __app__.example
    note: This is your certificate, and not the controller's own.
right:
  - |
    kubectl -n secure create secret generic __app__-tls --type=kubernetes.io/tls --from-file=tls.crt=certs/__app__.crt --from-file=tls.key=certs/__app__.key
    kubectl -n secure delete ingress __app__
    kubectl -n secure create ingress __app__ --class=nginx --rule='__app__.example/*=__app__:80,tls=__app__-tls'
wrong:
  - fails: HTTPS reaches the Service behind that certificate
    script: |
      kubectl create secret tls __app__-tls --cert=certs/__app__.crt --key=certs/__app__.key
      kubectl -n secure patch ingress __app__ -p '{"spec":{"tls":[{"hosts":["__app__.example"],"secretName":"__app__-tls"}]}}'
  - fails: HTTPS reaches the Service behind that certificate
    script: |
      openssl req -x509 -nodes -newkey rsa:2048 -keyout own.key -out own.crt -subj /CN=__app__.example
      kubectl -n secure create secret tls __app__-tls --cert=own.crt --key=own.key
      kubectl -n secure patch ingress __app__ -p '{"spec":{"tls":[{"hosts":["__app__.example"],"secretName":"__app__-tls"}]}}'
