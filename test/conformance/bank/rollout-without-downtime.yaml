only cause:
  digest: 244041087
  setUp:
    deployment travel/tickets: 4 up to date, 4 available
    deployment travel/timetable: 1 up to date, 1 available
    namespace travel: Active
    pods travel/tickets: 4 Running, Ready (web ready)
    pods travel/timetable: 1 Running, Ready (httpd ready)
  solution:
    deployment travel/tickets: 4 up to date, 4 available
    deployment travel/timetable: 1 up to date, 1 available
    namespace travel: Active
    pods travel/tickets: 4 Running, Ready (web ready)
    pods travel/timetable: 1 Running, Ready (httpd ready)
