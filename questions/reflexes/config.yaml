title: ConfigMaps and Secrets
params:
  app: [web, api, shop]
  key: [MODE, LEVEL, REGION]
  value:
    - {text: fast, encoded: ZmFzdA==}
    - {text: debug, encoded: ZGVidWc=}
    - {text: north, encoded: bm9ydGg=}
prompts:
  configmap-from-literal:
    task: Create a ConfigMap `__app__` with `__key__=__value.text__`.
    check: {fields: {of: cm/__app__, has: {data: {__key__: __value.text__}}}}
    solution: k create cm __app__ --from-literal __key__=__value.text__
  configmap-from-file:
    task: Create a ConfigMap `__app__` that holds the file `~/app.ini` under its name.
    setup: printf __value.text__ > app.ini
    check: {fields: {of: cm/__app__, has: {data: {app.ini: __value.text__}}}}
    solution: k create cm __app__ --from-file app.ini
  configmap-from-variables:
    task: Create a ConfigMap `__app__` with a key for each variable in `~/app.env`.
    setup: printf '%s\n' __key__=__value.text__ OWNER=ops > app.env
    check: {fields: {of: cm/__app__, has: {data: {__key__: __value.text__, OWNER: ops}}}}
    solution: k create cm __app__ --from-env-file app.env
    wrong: k create cm __app__ --from-file app.env
  secret-from-literal:
    task: Create a Secret `__app__` with `__key__=__value.text__`.
    check: {fields: {of: secret/__app__, has: {data: {__key__: __value.encoded__}}}}
    solution: k create secret generic __app__ --from-literal __key__=__value.text__
  tls-secret:
    task: Create a TLS Secret `__app__` from `~/a.crt` and `~/a.key`.
    setup: openssl req -x509 -newkey rsa:2048 -nodes -subj /CN=__app__ -keyout a.key -out a.crt
    check: {fields: {of: secret/__app__, has: {type: kubernetes.io/tls}}}
    solution: k create secret tls __app__ --cert a.crt --key a.key
  decode-secret:
    task: Print the decoded value of `__key__` in the Secret `__app__`.
    setup: k create secret generic __app__ --from-literal __key__=__value.text__ --from-literal OWNER=ops
    prints: {lines: __value.text__}
    solution: k get secret __app__ -ojsonpath={.data.__key__}|base64 -d
    wrong: k get secret __app__ -ojsonpath={.data.__key__}
  set-variable:
    task: Set the variable `__key__=__value.text__` in the Deployment `__app__`.
    setup: k create deploy __app__ --image nginx:1.27
    check: {container: {of: deploy/__app__, env: {__key__: __value.text__}}}
    solution: k set env deploy/__app__ __key__=__value.text__
  variables-from-configmap:
    task: Give the Deployment `__app__` the keys of the ConfigMap `conf` as variables.
    setup: |
      k create deploy __app__ --image nginx:1.27
      k create cm conf --from-literal __key__=__value.text__
    check: {injected: {of: deploy/__app__, from: {__key__: configmap/conf/__key__}}}
    solution: k set env deploy/__app__ --from cm/conf
