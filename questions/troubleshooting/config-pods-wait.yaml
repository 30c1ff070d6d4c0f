title: Pods that wait for something
topic: config-faults
difficulty: 2
minutes: 6
task: |
  The Pods of Deployment `booking` in namespace `hotel` are scheduled, but their container never starts.

  Make sure that both Pods run. The container must get `DB_HOST` from ConfigMap `booking-env`, `DB_PASSWORD` from Secret `booking-db`, and the file `/etc/booking/rates.conf` from ConfigMap `booking-rates`. All these values already exist somewhere in the cluster. Do not make up new ones.
grace: 30
setup: |
  kubectl create namespace hotel
  kubectl apply -f - <<EOF
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: booking-env, namespace: hotel}
  data: {db_host: rooms-db.hotel}
  ---
  apiVersion: v1
  kind: ConfigMap
  metadata: {name: booking-rates, namespace: hotel}
  data: {rates.conf: single=80}
  ---
  apiVersion: v1
  kind: Secret
  metadata: {name: booking-db, namespace: __home__}
  stringData: {password: linen-64-key}
  ---
  apiVersion: apps/v1
  kind: Deployment
  metadata: {name: booking, namespace: hotel}
  spec:
    replicas: 2
    selector: {matchLabels: {app: booking}}
    template:
      metadata: {labels: {app: booking}}
      spec:
        volumes: [{name: rates, configMap: {name: __rates__}}]
        containers:
        - name: app
          image: nginx:1.27
          volumeMounts: [{name: rates, mountPath: /etc/booking}]
          env:
          - {name: DB_HOST, valueFrom: {configMapKeyRef: {name: booking-env, key: __key__}}}
          - {name: DB_PASSWORD, valueFrom: {secretKeyRef: {name: booking-db, key: password}}}
  EOF
causes:
  - name: wrong-key
    params: {key: db-host, home: hotel, rates: booking-rates}
    solution: kubectl -n hotel get deployment booking -o yaml | sed 's/db-host/db_host/' | kubectl replace -f -
    explanation: The template asked for the key `db-host`, and the ConfigMap has `db_host`.
    walkthrough:
      - look: k get pods
        tells: CreateContainerConfigError
        keeps: {pod: '^\S+'}
        note: The kubelet cannot build the container's environment. There is no log yet, so read the events.
      - look: k describe pod <pod> | tail
        tells: couldn't find key db-host
        note: The ConfigMap exists, but lacks this key.
      - look: k describe cm booking-env
        tells: db_host
        note: The key has an underscore.
      - fix: k edit deploy booking
        note: Refer to the key that exists.
        edit: {at: "containers:", replace: "key: db-host", with: "key: db_host"}
    right:
      - |
        kubectl -n hotel patch configmap booking-env -p '{"data":{"db-host":"rooms-db.hotel"}}'
  - name: secret-elsewhere
    params: {key: db_host, home: default, rates: booking-rates}
    solution: |
      kubectl get secrets -A
      kubectl get secret booking-db -o yaml | sed 's/namespace: default/namespace: hotel/' | kubectl create -f -
      kubectl -n hotel rollout status deployment/booking --timeout=1m
    explanation: The Secret was in namespace `default`. A Pod can use only those of its own namespace, so it had to be copied.
    walkthrough:
      - look: k get pods
        tells: CreateContainerConfigError
        keeps: {pod: '^\S+'}
        note: The kubelet cannot build the container's environment. There is no log yet, so read the events.
      - look: k describe pod <pod> | tail
        tells: secret "booking-db" not found
        note: A Pod can use only the Secrets of its own namespace.
      - look: k get secrets -A | grep booking
        tells: default booking-db
        note: The Secret was created in `default`.
      - fix: k -n default get secret booking-db -o yaml > secret.yaml
        note: A Secret cannot be moved, so copy it.
      - fix: vim secret.yaml
        note: Change the namespace.
        edit: {replace: "namespace: default", with: "namespace: hotel"}
      - fix: k create -f secret.yaml
        note: The kubelet keeps trying, so the Pods need no restart.
    right:
      - |
        kubectl -n hotel create secret generic booking-db --from-literal=password=linen-64-key
        kubectl -n hotel rollout restart deployment/booking
  - name: wrong-volume
    params: {key: db_host, home: hotel, rates: booking-rate}
    solution: |
      kubectl -n hotel patch deployment booking -p '{"spec":{"template":{"spec":{"volumes":[{"name":"rates","configMap":{"name":"booking-rates"}}]}}}}'
    explanation: The volume named a ConfigMap that does not exist.
    walkthrough:
      - look: k get pods
        tells: ContainerCreating
        keeps: {pod: '^\S+'}
        note: A Pod that stays in this state usually waits for a volume.
      - look: k describe pod <pod> | tail
        tells: configmap "booking-rate" not found
        note: The volume names a ConfigMap that does not exist.
      - look: k get cm
        tells: booking-rates
        note: The name ends in an `s`.
      - fix: k edit deploy booking
        note: Correct the name in the volume.
        edit: {at: "volumes:", replace: booking-rate, with: booking-rates}
    right:
      - kubectl -n hotel get deployment booking -o yaml | sed 's/booking-rate$/booking-rates/' | kubectl apply -f -
checks:
  - title: Both Pods run, with their configuration
    points: 2
    all:
      - running: {of: deployment/booking, namespace: hotel, replicas: 2}
      - container: {of: deployment/booking, namespace: hotel, env: {DB_HOST: rooms-db.hotel, DB_PASSWORD: linen-64-key}, files: {/etc/booking/rates.conf: single=80}}
  - title: The values come from the ConfigMaps and the Secret
    points: 2
    all:
      - running: {of: deployment/booking, namespace: hotel}
      - injected: {of: deployment/booking, namespace: hotel, from: {DB_PASSWORD: secret/booking-db/password, /etc/booking/rates.conf: configmap/booking-rates/rates.conf}}
      - any:
          - injected: {of: deployment/booking, namespace: hotel, from: {DB_HOST: configmap/booking-env/db_host}}
          - injected: {of: deployment/booking, namespace: hotel, from: {DB_HOST: configmap/booking-env/db-host}}
          - injected: {of: deployment/booking, namespace: hotel, from: {DB_HOST: configmap/booking-env/DB_HOST}}
hints:
  - There is no log yet. Read the Pod's events.
  - "`CreateContainerConfigError` is about a variable. `ContainerCreating` with `FailedMount` is about a volume."
  - Compare the name and the key in the event with `kubectl get configmaps,secrets -A`.
explanation: |
  References to ConfigMaps and Secrets are not checked when a Pod is created. The kubelet resolves them, reports what is missing in an event, and keeps trying. `optional` would start the container, but without its value.

  Read: https://kubernetes.io/docs/tasks/configure-pod-container/configure-pod-configmap/#restrictions
walkthrough:
  - look: k config set-context --current --namespace hotel
    note: Several commands follow in this namespace, so set it once.
  - steps: cause
  - verify: k rollout status deploy booking
    tells: successfully rolled out
    note: The new Pods are ready, and the old ones are being removed.
wrong:
  - fails: The values come from the ConfigMaps and the Secret
    script: kubectl -n hotel set env deployment/booking DB_HOST=rooms-db.hotel DB_PASSWORD=linen-64-key
  - fails: Both Pods run, with their configuration
    script: |
      kubectl -n hotel get deployment booking -o json | jq '.spec.template.spec |= (.volumes[0].configMap.optional = true | .containers[0].env[].valueFrom[].optional = true)' | kubectl replace -f -
