port:
  digest: 732294862
  setUp:
    namespace lab: Active
    pods lab/notebook: 1 Running, Ready (notebook ready)
    file /home/student/ravi/config: |-
      apiVersion: v1
      clusters:
      - cluster:
          certificate-authority: /etc/kubernetes/pki/ca.crt
          server: https://…
        name: kubernetes
      contexts:
      - context:
          cluster: kubernetes
          namespace: lab
          user: ravi
        name: lab
      current-context: lab
      kind: Config
      users:
      - name: ravi
        user:
          client-certificate: ravi.crt
          client-key: ravi.key
  solution:
    namespace lab: Active
    pods lab/notebook: 1 Running, Ready (notebook ready)
    file /home/student/ravi/config: |-
      apiVersion: v1
      clusters:
      - cluster:
          certificate-authority: /etc/kubernetes/pki/ca.crt
          server: https://…
        name: kubernetes
      contexts:
      - context:
          cluster: kubernetes
          namespace: lab
          user: ravi
        name: lab
      current-context: lab
      kind: Config
      users:
      - name: ravi
        user:
          client-certificate: ravi.crt
          client-key: ravi.key
