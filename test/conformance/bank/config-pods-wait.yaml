wrong-volume:
  digest: 2294188872
  setUp:
    deployment hotel/booking: 2 up to date, 0 available
    namespace hotel: Active
    pods hotel/booking: 2 Pending, not Ready (app ContainerCreating)
  solution:
    deployment hotel/booking: 2 up to date, 2 available
    namespace hotel: Active
    pods hotel/booking: 2 Running, Ready (app ready)
secret-elsewhere:
  digest: 873924157
  setUp:
    deployment hotel/booking: 2 up to date, 0 available
    namespace hotel: Active
    pods hotel/booking: 2 Pending, not Ready (app CreateContainerConfigError)
  solution:
    deployment hotel/booking: 2 up to date, 2 available
    namespace hotel: Active
    pods hotel/booking: 2 Running, Ready (app ready)
wrong-key:
  digest: 1462562482
  setUp:
    deployment hotel/booking: 2 up to date, 0 available
    namespace hotel: Active
    pods hotel/booking: 2 Pending, not Ready (app CreateContainerConfigError)
  solution:
    deployment hotel/booking: 2 up to date, 2 available
    namespace hotel: Active
    pods hotel/booking: 2 Running, Ready (app ready)
