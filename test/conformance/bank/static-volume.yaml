only cause:
  digest: 1632073680
  setUp: {}
  solution:
    volume archive: Available
