only cause:
  digest: 8203198
  setUp:
    deployment attic/legacy: 1 up to date, 1 available
    namespace attic: Active
    namespace data: Active
    pods attic/legacy: 1 Running, Ready (busybox ready)
    ready endpoints data/db: none
    traffic data/db:5432: refused
    traffic data/db from a Pod: refused
  solution:
    deployment attic/legacy: 1 up to date, 1 available
    namespace attic: Active
    namespace data: Active
    pods attic/legacy: 1 Running, Ready (busybox ready)
    ready endpoints data/db: none
    traffic data/db:5432: refused
    traffic data/db from a Pod: refused
