title: Services and Ingresses
params:
  app: [web, api, shop]
  port: [8080, 81, 9090]
prompts:
  expose-deployment:
    task: Expose the Deployment `__app__` as a Service of the same name, from port __port__ to the Pods' port 80.
    setup: &deployment k create deploy __app__ --image nginx:1.27
    check: {fields: {of: svc/__app__, has: {spec: {selector: {app: __app__}, ports: [{port: __port__, targetPort: 80}]}}}}
    solution: k expose deploy __app__ --port __port__ --target-port 80
    wrong: k expose deploy __app__ --port __port__
  expose-node-port:
    task: Expose port 80 of the Deployment `__app__` as a NodePort Service of the same name.
    setup: *deployment
    check: {fields: {of: svc/__app__, has: {spec: {type: NodePort, selector: {app: __app__}, ports: [{port: 80, targetPort: 80}]}}}}
    solution: k expose deploy __app__ --port 80 --type NodePort
  expose-pod:
    task: Expose port 80 of the Pod `__app__` as a Service `front`.
    setup: k run __app__ --image nginx:1.27
    check: {fields: {of: svc/front, has: {spec: {selector: {run: __app__}, ports: [{port: 80, targetPort: 80}]}}}}
    solution: k expose po __app__ --port 80 --name front
  expose-headless:
    task: Expose port 80 of the Deployment `__app__` as a headless Service of the same name.
    setup: *deployment
    check: {fields: {of: svc/__app__, has: {spec: {clusterIP: None, selector: {app: __app__}, ports: [{port: 80}]}}}}
    solution: k expose deploy __app__ --port 80 --cluster-ip None
  change-service-type:
    task: Turn the Service `__app__` into a NodePort Service.
    setup: &service k create svc clusterip __app__ --tcp __port__
    check: {fields: {of: svc/__app__, has: {spec: {type: NodePort, ports: [{port: __port__}]}}}}
    solution: "k patch svc __app__ -p 'spec: {type: NodePort}'"
  set-selector:
    task: Make the Service `__app__` select just the Pods with `app=__app__-v2`.
    setup: *service
    check: {fields: {of: svc/__app__, has: {spec: {selector: {$exactly: {app: __app__-v2}}}}}}
    solution: k set selector svc __app__ app=__app__-v2
  create-ingress:
    task: Create an Ingress `__app__` that sends all paths of `a.example` to the Service `__app__`, port __port__.
    setup: *service
    check:
      fields:
        of: ingress/__app__
        has:
          spec:
            rules:
              - host: a.example
                http:
                  paths: [{path: /, pathType: Prefix, backend: {service: {name: __app__, port: {number: __port__}}}}]
    solution: k create ing __app__ --rule 'a.example/*=__app__:__port__'
    wrong: k create ing __app__ --rule a.example/=__app__:__port__
