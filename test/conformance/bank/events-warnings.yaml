only cause:
  differs: events come in another order, and the real Pod had time to back off
  digest: 2067705346
  setUp:
    namespace staging: Active
    pods default/stray: 1 Running, not Ready (stray exits 0)
    pods staging/queue: 1 Pending, not Ready (queue ImagePullBackOff)
    pods staging/site: 1 Running, Ready (site ready)
    pods staging/trainer: "1 no node: 0/3 nodes are available: 1 node(s) had untolerated taint(s), 2 node(s) didn't match Pod's node affinity/selector"
    file /opt/answers/warnings.txt: no file
  solution:
    namespace staging: Active
    pods default/stray: 1 Running, not Ready (stray exits 0)
    pods staging/queue: 1 Pending, not Ready (queue ImagePullBackOff)
    pods staging/site: 1 Running, Ready (site ready)
    pods staging/trainer: "1 no node: 0/3 nodes are available: 1 node(s) had untolerated taint(s), 2 node(s) didn't match Pod's node affinity/selector"
    file /opt/answers/warnings.txt: |-
      LAST SEEN  TYPE  REASON  OBJECT  MESSAGE
      …  Warning  FailedScheduling  Pod/trainer  0/3 nodes are available: 1 node(s) had untolerated taint(s), 2 node(s) didn't match Pod's node affinity/selector. no new claims to deallocate, preemption: 0/3 nodes are available: 3 Preemption is not helpful for scheduling.
      …  Warning  Failed  Pod/queue  Failed to pull image "redis:77": rpc error: code = NotFound desc = failed to pull and unpack image "docker.io/library/redis:77": failed to resolve reference "docker.io/library/redis:77": docker.io/library/redis:77: not found
      …  Warning  Failed  Pod/queue  Error: ErrImagePull
      …  Warning  Failed  Pod/queue  Error: ImagePullBackOff
