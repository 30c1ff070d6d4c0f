only cause:
  digest: 3725380147
  setUp:
    deployment backoffice/stock: 1 up to date, 1 available
    deployment reports/reporter: 1 up to date, 1 available
    namespace backoffice: Active
    namespace reports: Active
    pods backoffice/elected: 1 Running, Ready (elected ready)
    pods backoffice/stock: 1 Running, Ready (nginx ready)
    pods reports/reporter: 1 Running, Ready (busybox ready)
    ready endpoints backoffice/council: 6379/TCP
    ready endpoints backoffice/stock: 80/TCP
    traffic backoffice/stock:80: connects
    traffic backoffice/council from a Pod: connects
    traffic backoffice/stock from a Pod: connects
  solution:
    deployment backoffice/stock: 1 up to date, 1 available
    deployment reports/reporter: 1 up to date, 1 available
    namespace backoffice: Active
    namespace reports: Active
    pods backoffice/elected: 1 Running, Ready (elected ready)
    pods backoffice/stock: 1 Running, Ready (nginx ready)
    pods reports/reporter: 1 Running, Ready (busybox ready)
    ready endpoints backoffice/council: 6379/TCP
    ready endpoints backoffice/stock: 80/TCP
    traffic backoffice/stock:80: connects
    traffic backoffice/council from a Pod: connects
    traffic backoffice/stock from a Pod: connects
