title: A site behind an Ingress is down
topic: routing-faults
difficulty: 2
minutes: 6
addons: [ingress-nginx]
task: |
  `https://news.example` should be served on every path by the Pods of Deployment `news` in namespace `media`, through Ingress `news` and Service `news`, with the certificate that was issued for it. Readers report errors. The Ingress controller's address is 192.0.2.200.

  Find the cause and fix it. The certificate must be in Secret `news-tls`. Do not change the Deployment. If you have to allow any traffic, allow only that of the controller.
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
  - title: The site is served on every path, with its certificate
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
    walkthrough:
      - look: curl -kv --resolve news.example:443:192.0.2.200 https://news.example/world 2>&1 | grep -E 'subject:|< HTTP|onnect'
        tells: "404"
        note: Send the request that a reader would. The controller answers, but knows no rule for this host.
      - look: k -n media get ingress
        tells: nginx-public
        note: The Ingress has no address, so no controller has taken up this class.
      - look: k get ingressclass
        tells: nginx k8s.io/ingress-nginx
        note: The only class is `nginx`.
      - fix: k -n media edit ingress news
        note: Name the class that exists.
        edit: {at: "ingressClassName:", becomes: "ingressClassName: nginx"}
    right:
      - kubectl create -f - <<< '{"apiVersion":"networking.k8s.io/v1","kind":"IngressClass","metadata":{"name":"nginx-public"},"spec":{"controller":"k8s.io/ingress-nginx"}}'
  - name: port
    setup: kubectl -n media patch ingress news --type=json -p '[{"op":"replace","path":"/spec/rules/0/http/paths/0/backend/service/port/number","value":80}]'
    solution: kubectl -n media patch ingress news --type=json -p '[{"op":"replace","path":"/spec/rules/0/http/paths/0/backend/service/port/number","value":8080}]'
    explanation: The Ingress named port 80, which the Service does not have, so the controller answered 503.
    walkthrough:
      - look: curl -kv --resolve news.example:443:192.0.2.200 https://news.example/world 2>&1 | grep -E 'subject:|< HTTP|onnect'
        tells: "503"
        note: Send the request that a reader would. A 503 means that a rule matches, but has no endpoints.
      - look: k -n media describe ingress news
        tells: news:80
        note: The backend is port 80 of the Service, so check that the Service has that port.
      - look: k -n media get svc news
        tells: 8080/TCP
        note: The Service has only port 8080.
      - fix: k -n media edit ingress news
        note: An Ingress names the port of the Service.
        edit: {at: "number:", becomes: "number: 8080"}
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
    walkthrough:
      - look: curl -kv --resolve news.example:443:192.0.2.200 https://news.example/world 2>&1 | grep -E 'subject:|< HTTP|onnect'
        tells: Fake Certificate
        note: Send the request that a reader would. The controller shows its own certificate when it cannot read that of the Ingress.
      - look: k get secrets -A | grep news
        tells: default news-tls
        note: The Secret must be in the namespace of the Ingress.
      - fix: k get secret news-tls -o yaml > secret.yaml
        note: A Secret cannot be moved, so copy it.
      - fix: vim secret.yaml
        note: Change the namespace.
        edit: {replace: "namespace: default", with: "namespace: media"}
      - fix: k create -f secret.yaml
        note: The controller loads it by itself.
    right:
      - |
        for part in crt key; do kubectl get secret news-tls -o jsonpath="{.data.tls\.$part}" | base64 -d > $part; done
        kubectl -n media create secret tls news-tls --cert=crt --key=key
  - name: controller
    setup: kubectl -n ingress-nginx scale deployment ingress-nginx-controller --replicas=0
    solution: kubectl -n ingress-nginx scale deployment ingress-nginx-controller --replicas=1
    explanation: The controller had been scaled to zero, so connections were refused. The address in the Ingress's status was only left over.
    walkthrough:
      - look: curl -kv --resolve news.example:443:192.0.2.200 https://news.example/world 2>&1 | grep -E 'subject:|< HTTP|onnect'
        tells: Failed to connect
        note: Send the request that a reader would. Nothing answers at the controller's address.
      - look: k get deploy -A | grep ingress
        tells: ingress-nginx-controller 0/0
        note: The controller is scaled to zero.
      - fix: k -n ingress-nginx scale deploy ingress-nginx-controller --replicas 1
        note: An Ingress does nothing without its controller.
      - verify: k -n ingress-nginx rollout status deploy ingress-nginx-controller
        tells: successfully rolled out
        note: The new Pods are ready, and the old ones are being removed.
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
    walkthrough:
      - look: curl -kv --resolve news.example:443:192.0.2.200 https://news.example/world 2>&1 | grep -E 'subject:|< HTTP|onnect'
        tells: "504"
        note: Send the request that a reader would. A 504 means that the controller has an endpoint, but its connection to it times out.
      - look: k -n media describe netpol
        tells: "PodSelector: <none>"
        note: The policy admits only Pods of `media` itself.
      - look: k get pods -A | grep ingress
        tells: ingress-nginx ingress-nginx-controller
        note: The controller is a Pod in another namespace.
      - fix: k -n media edit netpol own-namespace
        note: Add a second peer for the controller's namespace.
        edit:
          at: "from:"
          under: |
            - namespaceSelector:
                matchLabels:
                  kubernetes.io/metadata.name: ingress-nginx
    checks:
      - title: Other clients are still blocked
        penalty: 3
        blocked: {from: unlabelled in default, to: deployment/news in media, port: 5678}
    right:
      - kubectl -n media create -f - <<< '{"apiVersion":"networking.k8s.io/v1","kind":"NetworkPolicy","metadata":{"name":"controller"},"spec":{"podSelector":{"matchLabels":{"app":"news"}},"ingress":[{"ports":[{"port":5678}],"from":[{"namespaceSelector":{"matchLabels":{"app.kubernetes.io/instance":"ingress-nginx"}},"podSelector":{"matchLabels":{"app.kubernetes.io/name":"ingress-nginx"}}}]}]}}'
    wrong:
      - fails: Other clients are still blocked
        script: kubectl -n media delete networkpolicy own-namespace
explanation: |
  Follow the request: the controller must run, take up the Ingress, find a rule and a certificate, find endpoints, and reach them. The answer that `curl` gets tells you how far it came.

  Read: https://kubernetes.io/docs/concepts/services-networking/ingress/
walkthrough:
  - steps: cause
  - verify: curl -kv --resolve news.example:443:192.0.2.200 https://news.example/world 2>&1 | grep -E 'subject:|< HTTP'
    tells: "200"
    note: The site answers, with the certificate for `news.example`.
wrong:
  - fails: The Deployment is unchanged
    script: kubectl -n media scale deployment news --replicas=3
  - fails: The site is served on every path, with its certificate
    script: |
      kubectl -n media delete ingress news
      kubectl -n media create ingress news --class=nginx --rule='news.example/=news:8080,tls=news-tls'
