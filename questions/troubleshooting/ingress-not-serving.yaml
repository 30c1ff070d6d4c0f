title: A site behind an Ingress is down
topic: routing-faults
difficulty: 2
minutes: 6
addons: [ingress-nginx]
task: |
  `https://news.example` should be served on every path by the Pods of Deployment `news` in namespace `media`, through Ingress `news` and Service `news`, with the certificate that was issued for it. Readers report errors. The Ingress controller's address is 192.0.2.200.

  Find the cause and repair it. The certificate must be in Secret `news-tls`. Do not change the Deployment. If you have to allow any traffic, allow only that of the controller.
setup: |
  kubectl create namespace media
  kubectl -n media create deployment news --image=hashicorp/http-echo:1.0 -- /http-echo -text=news
  kubectl -n media expose deployment news --port=8080 --target-port=5678
  openssl req -x509 -nodes -newkey rsa:2048 -days 90 -keyout /tmp/key -out /tmp/crt -subj /CN=news.example -addext subjectAltName=DNS:news.example
  kubectl -n media create secret tls news-tls --cert=/tmp/crt --key=/tmp/key
  remember issued < /tmp/crt
  rm /tmp/key /tmp/crt
  kubectl -n media create ingress news --class=nginx --rule='news.example/*=news:8080,tls=news-tls'
checks:
  - title: The site is served on every path, behind its certificate
    points: 4
    routed:
      of: ingress/news
      namespace: media
      remembered: issued
      requests:
        - {url: "https://news.example/world/today", to: news, certificate: news-tls}
        - {url: "https://news.example/", to: news}
  - title: The Deployment is unchanged
    penalty: 2
    unchanged: {of: deployment/news, namespace: media, fields: spec}
hints:
  - Ask as a reader would, with `curl -kv --resolve news.example:443:192.0.2.200 https://news.example/world`.
  - A 404 means that no rule fits, a 503 that the rule has no endpoints, and a 504 that the Pod cannot be reached. Read the certificate's subject too.
  - "`kubectl -n media describe ingress news` shows its class, address, Secret and endpoints. Check each against what exists."
causes:
  - name: class
    setup: kubectl -n media patch ingress news -p '{"spec":{"ingressClassName":"nginx-public"}}'
    solution: kubectl -n media patch ingress news -p '{"spec":{"ingressClassName":"nginx"}}'
    explanation: The Ingress named a class that does not exist, so the controller ignored it. Its empty address was the sign.
    right:
      - kubectl create -f - <<< '{"apiVersion":"networking.k8s.io/v1","kind":"IngressClass","metadata":{"name":"nginx-public"},"spec":{"controller":"k8s.io/ingress-nginx"}}'
  - name: port
    setup: kubectl -n media patch ingress news --type=json -p '[{"op":"replace","path":"/spec/rules/0/http/paths/0/backend/service/port/number","value":80}]'
    solution: kubectl -n media patch ingress news --type=json -p '[{"op":"replace","path":"/spec/rules/0/http/paths/0/backend/service/port/number","value":8080}]'
    explanation: The Ingress named port 80, which the Service does not have, so the controller answered 503.
    right:
      - kubectl -n media patch service news --type=json -p '[{"op":"replace","path":"/spec/ports/0/port","value":80}]'
  - name: secret
    setup: |
      kubectl -n media get secret news-tls -o yaml | sed 's/namespace: media/namespace: default/' | kubectl create -f -
      kubectl -n media delete secret news-tls
    solution: |
      kubectl get secrets -A
      kubectl get secret news-tls -o yaml | sed 's/namespace: default/namespace: media/' | kubectl create -f -
    explanation: The Secret was in namespace `default`. An Ingress sees only those of its own namespace, so the controller showed its fake certificate.
    right:
      - |
        for part in crt key; do kubectl get secret news-tls -o jsonpath="{.data.tls\.$part}" | base64 -d > $part; done
        kubectl -n media create secret tls news-tls --cert=crt --key=key
  - name: controller
    setup: kubectl -n ingress-nginx scale deployment ingress-nginx-controller --replicas=0
    solution: kubectl -n ingress-nginx scale deployment ingress-nginx-controller --replicas=1
    explanation: The controller had been scaled to zero, so connections were refused. The address in the Ingress's status was only left over.
    right:
      - kubectl -n ingress-nginx patch deployment ingress-nginx-controller -p '{"spec":{"replicas":2}}'
  - name: policy
    setup: |
      kubectl -n media create -f - <<< '{"apiVersion":"networking.k8s.io/v1","kind":"NetworkPolicy","metadata":{"name":"own-namespace"},"spec":{"podSelector":{},"ingress":[{"from":[{"podSelector":{}}]}]}}'
    solution: |
      kubectl -n media patch networkpolicy own-namespace --type=json -p '
      - op: add
        path: /spec/ingress/0/from/-
        value: {namespaceSelector: {matchLabels: {kubernetes.io/metadata.name: ingress-nginx}}}'
    explanation: A NetworkPolicy admitted only Pods of `media`. The controller is a Pod in another namespace, so its connections timed out, and it answered 504.
    checks:
      - title: Other clients are still shut out
        penalty: 3
        blocked: {from: unlabelled in default, to: deployment/news in media, port: 5678}
    right:
      - kubectl -n media create -f - <<< '{"apiVersion":"networking.k8s.io/v1","kind":"NetworkPolicy","metadata":{"name":"controller"},"spec":{"podSelector":{"matchLabels":{"app":"news"}},"ingress":[{"ports":[{"port":5678}],"from":[{"namespaceSelector":{"matchLabels":{"app.kubernetes.io/instance":"ingress-nginx"}},"podSelector":{"matchLabels":{"app.kubernetes.io/name":"ingress-nginx"}}}]}]}}'
    wrong:
      - fails: Other clients are still shut out
        script: kubectl -n media delete networkpolicy own-namespace
explanation: |
  Follow the request: the controller must run, take up the Ingress, find a rule and a certificate, find endpoints, and reach them. The answer that `curl` gets tells you how far it came.

  Read: https://kubernetes.io/docs/concepts/services-networking/ingress/
wrong:
  - fails: The Deployment is unchanged
    script: kubectl -n media scale deployment news --replicas=3
  - fails: The site is served on every path, behind its certificate
    script: |
      kubectl -n media delete ingress news
      kubectl -n media create ingress news --class=nginx --rule='news.example/=news:8080,tls=news-tls'
