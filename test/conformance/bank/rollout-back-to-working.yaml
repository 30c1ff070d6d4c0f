only cause:
  digest: 2021847312
  setUp:
    deployment store/checkout: 1 up to date, 3 available
    deployment store/search: 1 up to date, 1 available
    namespace store: Active
    pods store/checkout: 1 Pending, not Ready (app ImagePullBackOff); 3 Running, Ready (app ready)
    pods store/search: 1 Running, Ready (httpd ready)
    file /opt/answers/revision.txt: no file
    file /opt/answers/bad-image.txt: no file
  solution:
    deployment store/checkout: 3 up to date, 3 available
    deployment store/search: 1 up to date, 1 available
    namespace store: Active
    pods store/checkout: 3 Running, Ready (app ready)
    pods store/search: 1 Running, Ready (httpd ready)
    file /opt/answers/revision.txt: "2"
    file /opt/answers/bad-image.txt: nginx:1.27-hotfix
    status of for n in $(kubectl -n store rollout history deployment/checkout | awk '/^[0-9]/ {print $1}'); do: "1"
