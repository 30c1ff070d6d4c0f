only cause:
  digest: 3081337348
  setUp:
    deployment messaging/mailer: 1 up to date, 1 available
    namespace messaging: Active
    pods messaging/mailer: 1 Running, Ready (nginx ready)
  solution:
    deployment messaging/mailer: 1 up to date, 1 available
    namespace messaging: Active
    pods messaging/mailer: 1 Running, Ready (nginx ready)
    status of kubectl -n messaging exec deployment/mailer -- printenv SMTP_HOST MAX_RETRIES: "1"
