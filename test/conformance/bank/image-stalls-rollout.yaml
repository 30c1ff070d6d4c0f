never-pulled:
  digest: 2802988
  setUp:
    deployment auth/sessions: 1 up to date, 3 available
    deployment auth/tokens: 1 up to date, 1 available
    namespace auth: Active
    pods auth/sessions: 1 Pending, not Ready (redis ErrImageNeverPull); 3 Running, Ready (redis ready)
    pods auth/tokens: 1 Running, Ready (nginx ready)
    file /opt/answers/reason.txt: no file
  solution:
    deployment auth/sessions: 3 up to date, 3 available
    deployment auth/tokens: 1 up to date, 1 available
    namespace auth: Active
    pods auth/sessions: 3 Running, Ready (redis ready)
    pods auth/tokens: 1 Running, Ready (nginx ready)
    file /opt/answers/reason.txt: ErrImageNeverPull
malformed-name:
  digest: 1393017574
  setUp:
    deployment auth/sessions: 1 up to date, 3 available
    deployment auth/tokens: 1 up to date, 1 available
    namespace auth: Active
    pods auth/sessions: 1 Pending, not Ready (redis InvalidImageName); 3 Running, Ready (redis ready)
    pods auth/tokens: 1 Running, Ready (nginx ready)
    file /opt/answers/reason.txt: no file
  solution:
    deployment auth/sessions: 3 up to date, 3 available
    deployment auth/tokens: 1 up to date, 1 available
    namespace auth: Active
    pods auth/sessions: 3 Running, Ready (redis ready)
    pods auth/tokens: 1 Running, Ready (nginx ready)
    file /opt/answers/reason.txt: InvalidImageName
no-such-tag:
  digest: 3849555343
  setUp:
    deployment auth/sessions: 1 up to date, 3 available
    deployment auth/tokens: 1 up to date, 1 available
    namespace auth: Active
    pods auth/sessions: 1 Pending, not Ready (redis ImagePullBackOff); 3 Running, Ready (redis ready)
    pods auth/tokens: 1 Running, Ready (nginx ready)
    file /opt/answers/reason.txt: no file
  solution:
    deployment auth/sessions: 3 up to date, 3 available
    deployment auth/tokens: 1 up to date, 1 available
    namespace auth: Active
    pods auth/sessions: 3 Running, Ready (redis ready)
    pods auth/tokens: 1 Running, Ready (nginx ready)
    file /opt/answers/reason.txt: ImagePullBackOff
