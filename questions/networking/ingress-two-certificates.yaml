title: Serve two hosts, each with its own certificate
topic: ingress-tls
difficulty: 3
minutes: 8
addons: [ingress-nginx]
params:
  site:
    - {namespace: travel, right: cert-b, wrong: cert-a}
    - {namespace: hotels, right: cert-a, wrong: cert-b}
task: |
  Namespace `__site.namespace__` has Deployments `booking` and `partners`, whose Pods listen on port 5678. Only `booking` has a Service so far.

  1. Create Service `partners`, with port 80, for the Pods of `partners`.
  2. Make a self-signed certificate for `partners.example`, and store it with its key in TLS Secret `partners-tls`.
  3. Create Ingress `sites`, of class `nginx`, that serves every path of `booking.example` and of `partners.example` over HTTPS, each from the Service of its name.

  `partners.example` must show the new certificate. `booking.example` must show the one that was issued for it, which is in Secret `cert-a` or `cert-b`. Do not change those two.
setup: |
  kubectl create namespace __site.namespace__
  for app in booking partners; do
    kubectl -n __site.namespace__ create deployment $app --image=hashicorp/http-echo:1.0 -- /http-echo -text=$app
  done
  kubectl -n __site.namespace__ expose deployment booking --port=8080 --target-port=5678
  for pair in __site.right__:booking.example __site.wrong__:booking.test; do
    openssl req -x509 -nodes -newkey rsa:2048 -days 90 -keyout /tmp/key -out /tmp/crt -subj /CN=${pair#*:} -addext subjectAltName=DNS:${pair#*:}
    kubectl -n __site.namespace__ create secret tls ${pair%:*} --cert=/tmp/crt --key=/tmp/key
  done
  rm /tmp/key /tmp/crt
checks:
  - title: partners.example reaches the new Service
    points: 2
    routed:
      of: ingress/sites
      namespace: __site.namespace__
      requests: {url: "https://partners.example/rates", to: "partners:80"}
  - title: The Service selects the right Pods
    points: 1
    fields: {of: service/partners, namespace: __site.namespace__, has: {spec: {selector: {app: partners}}}}
  - title: partners.example shows the new certificate
    points: 2
    all:
      - fields: {of: secret/partners-tls, namespace: __site.namespace__, has: {type: kubernetes.io/tls}}
      - routed:
          of: ingress/sites
          namespace: __site.namespace__
          requests: {url: "https://partners.example/", to: partners, certificate: partners-tls}
  - title: booking.example is served with its own certificate
    points: 2
    routed:
      of: ingress/sites
      namespace: __site.namespace__
      requests: {url: "https://booking.example/rooms", to: booking, certificate: __site.right__}
  - title: The old Secrets are unchanged
    penalty: 4
    all:
      - unchanged: {of: secret/cert-a, namespace: __site.namespace__, fields: data}
      - unchanged: {of: secret/cert-b, namespace: __site.namespace__, fields: data}
hints:
  - A certificate names its host. Decode `tls.crt` of each Secret, and let `openssl x509 -noout -subject` read it.
  - "`openssl req -x509 -nodes -newkey rsa:2048 -keyout KEY -out CERT -subj /CN=HOST` makes a self-signed certificate."
  - A rule of `kubectl create ingress` can end in `,tls=SECRET`.
solution: |
  kubectl -n __site.namespace__ expose deployment partners --port=80 --target-port=5678
  openssl req -x509 -nodes -newkey rsa:2048 -keyout tls.key -out tls.crt -subj /CN=partners.example -addext subjectAltName=DNS:partners.example
  kubectl -n __site.namespace__ create secret tls partners-tls --cert=tls.crt --key=tls.key
  kubectl -n __site.namespace__ get secret cert-a -o jsonpath='{.data.tls\.crt}' | base64 -d | openssl x509 -noout -subject
  kubectl -n __site.namespace__ create ingress sites --class=nginx \
    --rule='booking.example/*=booking:8080,tls=__site.right__' \
    --rule='partners.example/*=partners:80,tls=partners-tls'
explanation: |
  Both hosts share port 443. The client names the host in its handshake (SNI), and the controller picks the entry of `spec.tls` that lists it.

  Nothing refuses an Ingress whose certificate is for another name. The controller falls back on its fake certificate, and only clients notice, so read the subject before you trust a Secret's name.

  Read: https://kubernetes.io/docs/concepts/services-networking/ingress/#tls
walkthrough:
  - look: k config set-context --current --namespace __site.namespace__
    note: All the work is in one namespace, so set it once.
  - look: for s in cert-a cert-b; do echo $s $(k get secret $s -o jsonpath='{.data.tls\.crt}' | base64 -d | openssl x509 -noout -subject); done
    tells: __site.right__ ... booking.example
    note: Only the certificate itself says which host it is for.
  - look: k get svc
    tells: 8080/TCP
    note: The Service `booking` has this port.
  - fix: k expose deploy partners --port=80 --target-port=5678
    note: Create the missing Service.
  - fix: openssl req -x509 -nodes -newkey rsa:2048 -keyout tls.key -out tls.crt -subj /CN=partners.example -addext subjectAltName=DNS:partners.example
    note: Clients check the alternative name, so give the host there too.
  - fix: k create secret tls partners-tls --cert=tls.crt --key=tls.key
    note: Store the pair.
  - fix: |-
      k create ingress sites --class=nginx \
        --rule='booking.example/*=booking:8080,tls=__site.right__' \
        --rule='partners.example/*=partners:80,tls=partners-tls'
    note: "`tls=` gives each host its own Secret."
  - verify: k get ingress sites
    tells: sites nginx
    keeps:
      ip: \d+\.\d+\.\d+\.\d+
    note: The controller has given it an address.
  - verify: "curl -skv --resolve partners.example:443:<ip> https://partners.example 2>&1 | grep subject:"
    tells: partners.example
    note: The host shows the new certificate.
right:
  - |
    kubectl config set-context --current --namespace=__site.namespace__
    kubectl create service clusterip partners --tcp=80:5678
    openssl genrsa -out p.key 2048
    openssl req -new -x509 -key p.key -out p.crt -subj /CN=partners.example
    kubectl create secret tls partners-tls --cert=p.crt --key=p.key
    kubectl create ingress sites --class=nginx --rule='booking.example/*=booking:8080' --rule='partners.example/*=partners:80'
    kubectl patch ingress sites -p '{"spec":{"tls":[{"hosts":["partners.example"],"secretName":"partners-tls"},{"hosts":["booking.example"],"secretName":"__site.right__"}]}}'
wrong:
  - fails: [booking.example is served with its own certificate, partners.example shows the new certificate]
    script: |
      kubectl -n __site.namespace__ expose deployment partners --port=80 --target-port=5678
      openssl req -x509 -nodes -newkey rsa:2048 -keyout tls.key -out tls.crt -subj /CN=partners
      kubectl -n __site.namespace__ create secret tls partners-tls --cert=tls.crt --key=tls.key
      kubectl -n __site.namespace__ create ingress sites --class=nginx --rule='booking.example/*=booking:8080,tls=__site.wrong__' --rule='partners.example/*=partners:80,tls=partners-tls'
  - fails: partners.example reaches the new Service
    script: |
      kubectl -n __site.namespace__ expose deployment partners --port=80
      kubectl -n __site.namespace__ create ingress sites --class=nginx --rule='partners.example/*=partners:80,tls=partners-tls'
