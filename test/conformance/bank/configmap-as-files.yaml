only cause:
  digest: 2152400172
  setUp:
    deployment support/status: 2 up to date, 2 available
    namespace support: Active
    pods support/status: 2 Running, Ready (nginx ready)
  solution:
    deployment support/status: 2 up to date, 2 available
    namespace support: Active
    pods support/status: 2 Running, Ready (nginx ready)
    status of kubectl -n support exec deployment/status -- ls /usr/share/nginx/html /etc/site: "2"
