only cause:
  digest: 3038221292
  setUp:
    namespace identity: Active
    ready endpoints identity/sso: none
    traffic identity/sso:443: refused
  solution:
    namespace identity: Active
    ready endpoints identity/sso: none
    traffic identity/sso:443: refused
