no-such-account:
  digest: 472712627
  setUp:
    deployment accounts/ledger: 0 up to date, 0 available, ReplicaFailure
    namespace accounts: Active
    file /opt/answers/why.txt: no file
  solution:
    deployment accounts/ledger: 2 up to date, 2 available
    namespace accounts: Active
    pods accounts/ledger: 2 Running, Ready (app ready)
    file /opt/answers/why.txt: |-
      LAST SEEN  TYPE  REASON  OBJECT  MESSAGE
      …  Warning  FailedCreate  ReplicaSet/ledger-…  Error creating: pods "ledger-…-" is forbidden: error looking up service account accounts/book-keeper: serviceaccount "book-keeper" not found
quota-needs-a-request:
  differs: the real controller retries more often, and its events are then combined
  digest: 2062539474
  setUp:
    deployment accounts/ledger: 0 up to date, 0 available, ReplicaFailure
    namespace accounts: Active
    file /opt/answers/why.txt: no file
  solution:
    deployment accounts/ledger: 2 up to date, 2 available
    namespace accounts: Active
    pods accounts/ledger: 2 Running, Ready (app ready)
    file /opt/answers/why.txt: |-
      LAST SEEN  TYPE  REASON  OBJECT  MESSAGE
      …  Warning  FailedCreate  ReplicaSet/ledger-…  (combined from similar events): Error creating: pods "ledger-…-…" is forbidden: failed quota: budget: must specify requests.cpu for: app
      …  Warning  FailedCreate  ReplicaSet/ledger-…  Error creating: pods "ledger-…-…" is forbidden: failed quota: budget: must specify requests.cpu for: app
      …  Warning  FailedCreate  ReplicaSet/ledger-…  Error creating: pods "ledger-…-…" is forbidden: failed quota: budget: must specify requests.cpu for: app
      …  Warning  FailedCreate  ReplicaSet/ledger-…  Error creating: pods "ledger-…-…" is forbidden: failed quota: budget: must specify requests.cpu for: app
      …  Warning  FailedCreate  ReplicaSet/ledger-…  Error creating: pods "ledger-…-…" is forbidden: failed quota: budget: must specify requests.cpu for: app
      …  Warning  FailedCreate  ReplicaSet/ledger-…  Error creating: pods "ledger-…-…" is forbidden: failed quota: budget: must specify requests.cpu for: app
      …  Warning  FailedCreate  ReplicaSet/ledger-…  Error creating: pods "ledger-…-…" is forbidden: failed quota: budget: must specify requests.cpu for: app
      …  Warning  FailedCreate  ReplicaSet/ledger-…  Error creating: pods "ledger-…-…" is forbidden: failed quota: budget: must specify requests.cpu for: app
      …  Warning  FailedCreate  ReplicaSet/ledger-…  Error creating: pods "ledger-…-…" is forbidden: failed quota: budget: must specify requests.cpu for: app
      …  Warning  FailedCreate  ReplicaSet/ledger-…  Error creating: pods "ledger-…-…" is forbidden: failed quota: budget: must specify requests.cpu for: app
no-such-priority:
  digest: 1046435696
  setUp:
    deployment accounts/ledger: 0 up to date, 0 available, ReplicaFailure
    namespace accounts: Active
    file /opt/answers/why.txt: no file
  solution:
    deployment accounts/ledger: 2 up to date, 2 available
    namespace accounts: Active
    pods accounts/ledger: 2 Running, Ready (app ready)
    file /opt/answers/why.txt: |-
      LAST SEEN  TYPE  REASON  OBJECT  MESSAGE
      …  Warning  FailedCreate  ReplicaSet/ledger-…  Error creating: pods "ledger-…-" is forbidden: no PriorityClass with name urgent was found
