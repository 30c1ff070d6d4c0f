title: Mount an application under a path
topic: ingress
difficulty: 3
minutes: 5
addons: [ingress-nginx]
params:
  app: [reports, billing]
task: |
  Ingress `intranet` in namespace `office` serves `intranet.example`. Service `__app__` there must now be served under `http://intranet.example/__app__`, but the application knows nothing of that prefix: `/__app__/2026/q1` must reach it as `/2026/q1`, and `/__app__` as `/`.

  Create Ingress `__app__` for this. The controller is ingress-nginx, which takes the new path from the annotation `nginx.ingress.kubernetes.io/rewrite-target`, where `$1` and `$2` stand for the groups of a regular expression in `path`.

  All other paths must still reach Service `home` as they are.
setup: |
  kubectl create namespace office
  for app in home __app__; do
    kubectl -n office create deployment $app --image=hashicorp/http-echo:1.0 -- /http-echo -text=$app
    kubectl -n office expose deployment $app --port=80 --target-port=5678
  done
  kubectl -n office create ingress intranet --class=nginx --rule='intranet.example/*=home:80'
checks:
  - title: The application gets its paths without the prefix
    points: 3
    routed:
      of: ingress/__app__
      namespace: office
      requests:
        - {url: "http://intranet.example/__app__/2026/q1", to: __app__, path: /2026/q1}
        - {url: "http://intranet.example/__app__", to: __app__, path: /}
  - title: Other paths still reach home as they are
    penalty: 2
    routed:
      of: ingress/intranet
      namespace: office
      requests:
        - {url: "http://intranet.example/news/today", to: home, path: /news/today}
        - {url: "http://intranet.example/__app__-faq", to: home, path: /__app__-faq}
hints:
  - The target replaces the whole path, so capture the part that is to stay.
  - "A path with a regular expression needs `pathType: ImplementationSpecific`. The prefix must be followed by a slash or by the end."
  - Use the path `/__app__(/|$)(.*)` and the target `/$2`.
solution: |
  kubectl -n office apply -f - <<'EOF'
  apiVersion: networking.k8s.io/v1
  kind: Ingress
  metadata:
    name: __app__
    annotations:
      nginx.ingress.kubernetes.io/rewrite-target: /$2
  spec:
    ingressClassName: nginx
    rules:
    - host: intranet.example
      http:
        paths:
        - path: /__app__(/|$)(.*)
          pathType: ImplementationSpecific
          backend: {service: {name: __app__, port: {number: 80}}}
  EOF
explanation: |
  An Ingress has no field for rewriting, so each controller has an annotation of its own. It applies to every path of its Ingress, which is why the application needs a second one; the controller merges all that name the same host.

  The usual trap is `rewrite-target: /`, which sends every request to the front page. In a heredoc, quote the delimiter, or the shell eats `$2`. The Gateway API does the same job with a `URLRewrite` filter.

  Read: https://kubernetes.io/docs/concepts/services-networking/ingress/#the-ingress-resource
walkthrough:
  - look: k -n office get ingress
    tells: intranet nginx
    keeps:
      ip: \d+\.\d+\.\d+\.\d+
    note: The new Ingress needs the same class and host. An annotation applies to all paths of an Ingress, which is why it gets one of its own.
  - fix: k -n office create ingress __app__ --class=nginx --rule='intranet.example/__app__=__app__:80' --annotation='nginx.ingress.kubernetes.io/rewrite-target=/$2' --dry-run=client -o yaml > ingress.yaml
    note: Single quotes keep the shell from expanding `$2`.
  - fix: vim ingress.yaml
    note: The second group is what follows the prefix. A regular expression needs this path type.
    edit:
      - at: "path:"
        becomes: "path: /__app__(/|$)(.*)"
      - at: "pathType:"
        becomes: "pathType: ImplementationSpecific"
  - fix: k apply -f ingress.yaml
    note: Create it from the file.
  - verify: "curl -s -H 'Host: intranet.example' <ip>/__app__/2026/q1"
    tells: __app__
    note: The prefix leads to the new Service.
right:
  - |
    kubectl -n office create ingress __app__ --class=nginx --rule='intranet.example/x=__app__:80' --annotation='nginx.ingress.kubernetes.io/rewrite-target=/$1' --dry-run=client -o yaml |
      sed 's|path: /x|path: /__app__(?:/(.*))?$|; s/Exact/ImplementationSpecific/' | kubectl -n office apply -f -
wrong:
  - fails: The application gets its paths without the prefix
    script: kubectl -n office create ingress __app__ --class=nginx --rule='intranet.example/__app__*=__app__:80' --annotation=nginx.ingress.kubernetes.io/rewrite-target=/
  - fails: Other paths still reach home as they are
    script: |
      kubectl -n office create ingress __app__ --class=nginx --rule='intranet.example/x=__app__:80' --annotation='nginx.ingress.kubernetes.io/rewrite-target=/$1' --dry-run=client -o yaml |
        sed 's|path: /x|path: /__app__/?(.*)|; s/Exact/ImplementationSpecific/' | kubectl -n office apply -f -
