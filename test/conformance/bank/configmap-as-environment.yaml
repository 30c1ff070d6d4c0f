only cause:
  digest: 2993478808
  setUp:
    deployment messaging/mailer: 1 up to date, 1 available
    namespace messaging: Active
    pods messaging/mailer: 1 Running, Ready (nginx ready)
  solution:
    deployment messaging/mailer: 1 up to date, 1 available
    namespace messaging: Active
    pods messaging/mailer: 1 Running, Ready (nginx ready)
