only cause:
  digest: 3737663023
  setUp:
    deployment news/feed-stable: 5 up to date, 5 available
    namespace news: Active
    pods news/feed-stable: 5 Running, Ready (web ready)
    ready endpoints news/feed: 80/TCP, 80/TCP, 80/TCP, 80/TCP, 80/TCP
    traffic news/feed:80: connects
  solution:
    deployment news/feed-canary: 1 up to date, 1 available
    deployment news/feed-stable: 4 up to date, 4 available
    namespace news: Active
    pods news/feed-canary: 1 Running, Ready (web ready)
    pods news/feed-stable: 4 Running, Ready (web ready)
    ready endpoints news/feed: 80/TCP, 80/TCP, 80/TCP, 80/TCP, 80/TCP
    traffic news/feed:80: connects
