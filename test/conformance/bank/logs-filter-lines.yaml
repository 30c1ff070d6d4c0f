only cause:
  digest: 2618331520
  setUp:
    namespace till: Active
    pods till/payments: 1 Running, Ready (audit ready, gateway ready)
    file /opt/answers/errors.log: no file
  solution:
    namespace till: Active
    pods till/payments: 1 Running, Ready (audit ready, gateway ready)
    file /opt/answers/errors.log: |-
      ERROR order=1004 E503 bank unavailable
      ERROR order=1015 E503 bank unavailable
      ERROR order=1026 E503 bank unavailable
      ERROR order=1037 E503 bank unavailable
