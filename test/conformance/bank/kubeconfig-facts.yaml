only cause:
  digest: 120551064
  setUp:
    file /home/student/contexts.txt: no file
    file /home/student/current.txt: no file
  solution:
    file /home/student/contexts.txt: |-
      prod-ops
      prod-readonly
      staging-ops
    file /home/student/current.txt: staging-ops
