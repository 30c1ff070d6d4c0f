only cause:
  digest: 46700139
  setUp:
    namespace search: Active
  solution:
    claim search/index: Bound nvme-index
    namespace search: Active
    pods search/indexer: 1 Running, Ready (indexer ready)
    volume nvme-index: Bound
