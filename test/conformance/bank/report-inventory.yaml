only cause:
  digest: 3621572942
  setUp:
    deployment estate/api: 3 up to date, 3 available
    deployment estate/cache: 1 up to date, 1 available
    deployment estate/site: 2 up to date, 2 available
    namespace estate: Active
    pods estate/api: 3 Running, Ready (api ready)
    pods estate/cache: 1 Running, Ready (memcached ready, redis ready)
    pods estate/legacy: 1 Running, Ready (legacy ready)
    pods estate/site: 2 Running, Ready (fetch exits 0, site ready)
    file /opt/answers/deployments.txt: no file
    file /opt/answers/images.txt: no file
    file /opt/answers/first-to-go.txt: no file
  solution:
    deployment estate/api: 3 up to date, 3 available
    deployment estate/cache: 1 up to date, 1 available
    deployment estate/site: 2 up to date, 2 available
    namespace estate: Active
    pods estate/api: 3 Running, Ready (api ready)
    pods estate/cache: 1 Running, Ready (memcached ready, redis ready)
    pods estate/legacy: 1 Running, Ready (legacy ready)
    pods estate/site: 2 Running, Ready (fetch exits 0, site ready)
    file /opt/answers/deployments.txt: |-
      NAME    REPLICAS
      cache   1
      site    2
      api     3
    file /opt/answers/images.txt: |-
      alpine:3.20
      httpd:2.4
      memcached:1.6
      nginx:1.27
      redis:7
    file /opt/answers/first-to-go.txt: |-
      cache-…-…
      legacy
