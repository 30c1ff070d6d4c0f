secret-program-port:
  digest: 2714117094
  setUp:
    deployment books/catalog: 2 up to date, 0 available
    deployment books/reviews: 1 up to date, 1 available
    namespace books: Active
    pods books/catalog: 2 Pending, not Ready (redis CreateContainerConfigError)
    pods books/reviews: 1 Running, Ready (nginx ready)
  solution:
    deployment books/catalog: 2 up to date, 2 available
    deployment books/reviews: 1 up to date, 1 available
    namespace books: Active
    pods books/catalog: 2 Running, Ready (redis ready)
    pods books/reviews: 1 Running, Ready (nginx ready)
tag-key-probe:
  digest: 1762305123
  setUp:
    deployment books/catalog: 2 up to date, 0 available
    deployment books/reviews: 1 up to date, 1 available
    namespace books: Active
    pods books/catalog: 2 Pending, not Ready (redis ImagePullBackOff)
    pods books/reviews: 1 Running, Ready (nginx ready)
  solution:
    deployment books/catalog: 2 up to date, 2 available
    deployment books/reviews: 1 up to date, 1 available
    namespace books: Active
    pods books/catalog: 2 Running, Ready (redis ready)
    pods books/reviews: 1 Running, Ready (nginx ready)
