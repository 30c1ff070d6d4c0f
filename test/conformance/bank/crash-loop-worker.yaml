variable-misnamed:
  digest: 3805607767
  setUp:
    deployment post/mailer: 2 up to date, 0 available
    namespace post: Active
    pods post/mailer: 2 Running, not Ready (mailer exits 1)
  solution:
    deployment post/mailer: 2 up to date, 2 available
    namespace post: Active
    pods post/mailer: 2 Running, Ready (mailer ready)
spool-read-only:
  digest: 3157958064
  setUp:
    deployment post/mailer: 2 up to date, 0 available
    namespace post: Active
    pods post/mailer: 2 Running, not Ready (mailer exits 1)
  solution:
    deployment post/mailer: 2 up to date, 2 available
    namespace post: Active
    pods post/mailer: 2 Running, Ready (mailer ready)
script-elsewhere:
  digest: 1237749198
  setUp:
    deployment post/mailer: 2 up to date, 0 available
    namespace post: Active
    pods post/mailer: 2 Running, not Ready (mailer exits 2)
  solution:
    deployment post/mailer: 2 up to date, 2 available
    namespace post: Active
    pods post/mailer: 2 Running, Ready (mailer ready)
no-bash:
  digest: 1865070357
  setUp:
    deployment post/mailer: 2 up to date, 0 available
    namespace post: Active
    pods post/mailer: 2 Running, not Ready (mailer exits 128)
  solution:
    deployment post/mailer: 2 up to date, 2 available
    namespace post: Active
    pods post/mailer: 2 Running, Ready (mailer ready)
