image-name:
  digest: 2569901953
  setUp:
    namespace staging: Active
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
    deployment staging/api: 1 up to date, 1 available
    namespace staging: Active
    pods staging/api: 1 Running, Ready (nginx ready)
    ready endpoints staging/api: 80/TCP
    traffic staging/api:80: connects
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
container-name:
  digest: 733995141
  setUp:
    namespace staging: Active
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
    deployment staging/api: 1 up to date, 1 available
    namespace staging: Active
    pods staging/api: 1 Running, Ready (nginx ready)
    ready endpoints staging/api: 80/TCP
    traffic staging/api:80: connects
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
patch-target:
  digest: 3240980729
  setUp:
    namespace staging: Active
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
    deployment staging/api: 1 up to date, 1 available
    namespace staging: Active
    pods staging/api: 1 Running, Ready (nginx ready)
    ready endpoints staging/api: 80/TCP
    traffic staging/api:80: connects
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
