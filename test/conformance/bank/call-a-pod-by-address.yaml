only cause:
  digest: 1620915405
  setUp:
    namespace field: Active
    pods field/beacon: 1 Running, Ready (beacon ready)
    pods field/beacon-old: 1 Running, Ready (beacon-old ready)
    file /home/student/beacon-address.txt: no file
    file /home/student/beacon-text.txt: no file
  solution:
    namespace field: Active
    pods field/beacon: 1 Running, Ready (beacon ready)
    pods field/beacon-old: 1 Running, Ready (beacon-old ready)
    file /home/student/beacon-address.txt: …:5678
    file /home/student/beacon-text.txt: signal-heron
