only cause:
  digest: 364495293
  setUp:
    namespace production: Active
    file /home/student/app/base/deployment.yaml: |-
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        labels:
          app: api
        name: api
      spec:
        replicas: 1
        selector:
          matchLabels:
            app: api
        strategy: {}
        template:
          metadata:
            labels:
              app: api
          spec:
            containers:
            - image: nginx:1.26
              name: nginx
              resources: {}
      status: {}
    file /home/student/app/base/service.yaml: |-
      apiVersion: v1
      kind: Service
      metadata:
        labels:
          app: api
        name: api
      spec:
        ports:
        - name: "80"
          port: 80
          protocol: TCP
          targetPort: 80
        selector:
          app: api
        type: ClusterIP
      status:
        loadBalancer: {}
    file /home/student/app/base/kustomization.yaml: |-
      resources:
      - deployment.yaml
      - service.yaml
  solution:
    deployment production/prod-api: 3 up to date, 3 available
    namespace production: Active
    pods production/prod-api: 3 Running, Ready (nginx ready)
    ready endpoints production/prod-api: 80/TCP, 80/TCP, 80/TCP
    traffic production/prod-api:80: connects
    traffic production/prod-api:80 by worker-1: connects
    traffic production/prod-api:80 by worker-2: connects
    file /home/student/app/base/deployment.yaml: |-
      apiVersion: apps/v1
      kind: Deployment
      metadata:
        labels:
          app: api
        name: api
      spec:
        replicas: 1
        selector:
          matchLabels:
            app: api
        strategy: {}
        template:
          metadata:
            labels:
              app: api
          spec:
            containers:
            - image: nginx:1.26
              name: nginx
              resources: {}
      status: {}
    file /home/student/app/base/service.yaml: |-
      apiVersion: v1
      kind: Service
      metadata:
        labels:
          app: api
        name: api
      spec:
        ports:
        - name: "80"
          port: 80
          protocol: TCP
          targetPort: 80
        selector:
          app: api
        type: ClusterIP
      status:
        loadBalancer: {}
    file /home/student/app/base/kustomization.yaml: |-
      resources:
      - deployment.yaml
      - service.yaml
