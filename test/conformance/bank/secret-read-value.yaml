only cause:
  digest: 3079084390
  setUp:
    deployment records/archiver: 1 up to date, 1 available
    namespace records: Active
    pods records/archiver: 1 Running, Ready (archiver ready)
    file /opt/answers/secret-name.txt: no file
    file /opt/answers/password.txt: no file
  solution:
    deployment records/archiver: 1 up to date, 1 available
    namespace records: Active
    pods records/archiver: 1 Running, Ready (archiver ready)
    file /opt/answers/secret-name.txt: store-b
    file /opt/answers/password.txt: tulip-7$rain
