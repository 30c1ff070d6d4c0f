only cause:
  digest: 541320678
  setUp:
    deployment portal/login: 3 up to date, 3 available
    namespace portal: Active
    pods portal/login: 3 Running, Ready (login ready)
    pods portal/sync: 1 Running, Ready (migrate exits 0, sync ready after exit 2)
    file /opt/answers/crash.log: no file
    file /opt/answers/setup.log: no file
    file /opt/answers/denied.log: no file
  solution:
    deployment portal/login: 3 up to date, 3 available
    namespace portal: Active
    pods portal/login: 3 Running, Ready (login ready)
    pods portal/sync: 1 Running, Ready (migrate exits 0, sync ready after exit 2)
    file /opt/answers/crash.log: |-
      starting
      fatal: journal checksum mismatch
    file /opt/answers/setup.log: |-
      schema at version 11
      schema moved to version 12
    file /opt/answers/denied.log: |-
      login-…-… try=1 user=mallory denied
      login-…-… try=1 user=mallory denied
      login-…-… try=1 user=mallory denied
      login-…-… try=2 user=mallory denied
      login-…-… try=2 user=mallory denied
      login-…-… try=2 user=mallory denied
      login-…-… try=3 user=mallory denied
      login-…-… try=3 user=mallory denied
      login-…-… try=3 user=mallory denied
