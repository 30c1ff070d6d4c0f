title: Send a share of the traffic to a canary
topic: rollouts
difficulty: 2
minutes: 6
params:
  split:
    - {total: 5, stable: 4, canary: 1, percent: 20}
    - {total: 8, stable: 6, canary: 2, percent: 25}
task: |
  Service `feed` in namespace `news` sends its traffic to the Pods of Deployment `feed-stable`.

  Try out image `nginx:1.28` with a second Deployment, `feed-canary`, whose Pods have the label `track=canary`. In the end __split.total__ ready Pods must be behind the Service, and __split.percent__% of them must be canaries.

  Do not change the Service, nor anything in `feed-stable` but its number of replicas.
setup: |
  kubectl create namespace news
  kubectl -n news apply -f - <<EOF
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: feed-stable}
  spec:
    replicas: __split.total__
    selector: {matchLabels: {app: feed, track: stable}}
    template:
      metadata: {labels: {app: feed, tier: web, track: stable}}
      spec:
        containers: [{name: web, image: "nginx:1.27"}]
  ---
  apiVersion: v1
  kind: Service
  metadata: {name: feed}
  spec:
    selector: {app: feed, tier: web}
    ports: [{port: 80}]
  EOF
checks:
  - title: The right number of canaries run
    points: 2
    running: {of: deployment/feed-canary, namespace: news, replicas: __split.canary__, image: "nginx:1.28"}
  - title: They are labelled, and the Service selects them
    points: 2
    fields: {of: deployment/feed-canary, namespace: news, has: {spec: {template: {metadata: {labels: {app: feed, tier: web, track: canary}}}}}}
  - title: The stable Pods make up the rest
    points: 1
    running: {of: deployment/feed-stable, namespace: news, replicas: __split.stable__}
  - title: The Service and the stable template are kept
    penalty: 3
    all:
      - unchanged: {of: service/feed, namespace: news}
      - unchanged: {of: deployment/feed-stable, namespace: news, except: spec.replicas}
hints:
  - A Service spreads connections over all the ready Pods that its selector matches, whoever owns them.
  - Copy `feed-stable`, and change its name, its `track` labels, its image and its replicas.
  - You need __split.canary__ of `feed-canary` and __split.stable__ of `feed-stable`, all with `app=feed` and `tier=web`.
solution: |
  kubectl -n news get deployment feed-stable -o yaml | sed 's/stable/canary/; s/nginx:1.27/nginx:1.28/' | kubectl create -f -
  kubectl -n news scale deployment feed-canary --replicas=__split.canary__
  kubectl -n news scale deployment feed-stable --replicas=__split.stable__
  kubectl -n news get pods -l app=feed,tier=web -L track
explanation: |
  The Service selects on the labels that both Deployments share, and each Deployment's own selector adds `track`. The share of traffic is then the share of Pods.

  The trap is `kubectl create deployment`, which labels the Pods `app=feed-canary`: they run, but get no traffic.

  Read: https://kubernetes.io/docs/concepts/workloads/management/#canary-deployments
walkthrough:
  - look: k config set-context --current --namespace news
    note: All the work is in one namespace, so set it once.
  - look: k get svc feed -o wide
    tells: app=feed,tier=web
    note: The canary Pods need both labels to get traffic.
  - fix: k create deploy feed-canary --image=nginx:1.28 --replicas=__split.canary__ --dry-run=client -o yaml > canary.yaml
    note: Traffic is shared by the number of Pods, so __split.percent__% of __split.total__ is __split.canary__.
  - fix: vim canary.yaml
    note: The selector includes `track`, so that the two Deployments keep their Pods apart.
    edit:
      - at:
          - "matchLabels:"
          - "app:"
        becomes: |
          app: feed
          track: canary
      - at:
          - "template:"
          - "app:"
        becomes: |
          app: feed
          tier: web
          track: canary
  - fix: k apply -f canary.yaml
    note: Create it from the file.
  - fix: k scale deploy feed-stable --replicas=__split.stable__
    note: Keep the total as it was.
  - verify: k get pods -l app=feed,tier=web -L track
    tells: Running ... canary
    note: These are the Pods that the Service selects.
right:
  - |
    kubectl -n news scale deployment feed-stable --replicas=__split.stable__
    kubectl -n news apply -f - <<EOF
    apiVersion: apps/v1
    kind: Deployment
    metadata: {name: feed-canary}
    spec:
      replicas: __split.canary__
      selector: {matchLabels: {track: canary}}
      template:
        metadata: {labels: {app: feed, tier: web, track: canary}}
        spec:
          containers: [{name: nginx, image: "nginx:1.28"}]
    EOF
wrong:
  - fails: They are labelled, and the Service selects them
    script: kubectl -n news create deployment feed-canary --image=nginx:1.28 --replicas=__split.canary__
  - fails: The Service and the stable template are kept
    script: kubectl -n news set image deployment/feed-stable web=nginx:1.28
