title: Choose the default IngressClass
topic: ingress
difficulty: 2
minutes: 4
addons: [ingress-nginx]
params:
  old: [traefik, haproxy]
task: |
  The cluster's earlier Ingress controller has been removed, and only ingress-nginx is left.

  Make its IngressClass the only default, so that new Ingresses that name no class get it. Also get the existing Ingress `forum` in namespace `community` served by it.
setup: |
  kubectl create -f - <<EOF
  apiVersion: networking.k8s.io/v1
  kind: IngressClass
  metadata:
    name: __old__
    annotations: {ingressclass.kubernetes.io/is-default-class: "true"}
  spec: {controller: example.com/__old__}
  EOF
  kubectl create namespace community
  kubectl -n community create deployment forum --image=hashicorp/http-echo:1.0 -- /http-echo -text=forum
  kubectl -n community expose deployment forum --port=80 --target-port=5678
  kubectl -n community create ingress forum --rule='forum.example/*=forum:80'
checks:
  - title: nginx is the only default class
    points: 2
    all:
      - fields: {of: ingressclass/nginx, has: {metadata: {annotations: {ingressclass.kubernetes.io/is-default-class: "true"}}}}
      - count: {kind: ingressclass, where: {metadata: {annotations: {ingressclass.kubernetes.io/is-default-class: "true"}}}, is: 1}
  - title: The existing Ingress is served
    points: 2
    routed:
      of: ingress/forum
      namespace: community
      requests: {url: "http://forum.example/threads", to: forum}
hints:
  - Describe both classes to see what makes one the default.
  - The default is written into an Ingress once, when it is created.
  - Set the annotation `ingressclass.kubernetes.io/is-default-class=true` on `nginx`, take it off `__old__`, and change the Ingress's `ingressClassName`.
solution: |
  kubectl annotate ingressclass __old__ ingressclass.kubernetes.io/is-default-class-
  kubectl annotate ingressclass nginx ingressclass.kubernetes.io/is-default-class=true
  kubectl -n community patch ingress forum -p '{"spec":{"ingressClassName":"nginx"}}'
explanation: |
  Admission fills in `ingressClassName` when an Ingress is created, and never again. The usual trap is to expect existing Ingresses to follow a new default: this one still named `__old__`.

  Read: https://kubernetes.io/docs/concepts/services-networking/ingress/#default-ingress-class
walkthrough:
  - look: k describe ingressclass __old__
    tells: "is-default-class: true"
    note: This annotation makes the old class the default.
  - look: k -n community get ingress
    tells: forum __old__
    note: An Ingress gets the default class when it is created, and keeps it.
  - fix: k annotate ingressclass __old__ ingressclass.kubernetes.io/is-default-class-
    note: A minus at the end removes the annotation.
  - fix: k annotate ingressclass nginx ingressclass.kubernetes.io/is-default-class=true
    note: Give it to the class that has a controller.
  - fix: k -n community edit ingress forum
    note: The existing Ingress must be changed by hand.
    edit:
      at: "ingressClassName:"
      becomes: "ingressClassName: nginx"
  - verify: k -n community get ingress
    tells: forum nginx
    keeps:
      ip: \d+\.\d+\.\d+\.\d+
    note: It has an address now, so the controller has taken it up.
  - verify: "curl -s -H 'Host: forum.example' <ip>"
    tells: forum
    note: The application answers.
right:
  - |
    kubectl delete ingressclass __old__
    kubectl annotate ingressclass nginx ingressclass.kubernetes.io/is-default-class=true
    kubectl -n community delete ingress forum
    kubectl -n community create ingress forum --rule='forum.example/*=forum:80'
wrong:
  - fails: The existing Ingress is served
    script: |
      kubectl annotate ingressclass __old__ ingressclass.kubernetes.io/is-default-class-
      kubectl annotate ingressclass nginx ingressclass.kubernetes.io/is-default-class=true
  - fails: nginx is the only default class
    script: kubectl annotate ingressclass nginx ingressclass.kubernetes.io/is-default-class=true
