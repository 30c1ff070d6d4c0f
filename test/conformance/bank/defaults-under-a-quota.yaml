only cause:
  digest: 2407536149
  setUp:
    deployment studio/gallery: 0 up to date, 0 available, ReplicaFailure
    namespace studio: Active
  solution:
    deployment studio/gallery: 3 up to date, 3 available
    namespace studio: Active
    pods studio/gallery: 3 Running, Ready (nginx ready)
