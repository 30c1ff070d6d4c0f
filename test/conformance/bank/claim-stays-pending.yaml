too-large:
  digest: 1034408007
  setUp:
    claim finance/ledger-data: Pending
    deployment finance/ledger: 1 up to date, 0 available
    namespace finance: Active
    pods finance/ledger: "1 no node: 0/3 nodes are available: pod has unbound immediate PersistentVolumeClaims. not found"
    volume audit-pv: Available
    volume ledger-pv: Available
  solution:
    claim finance/ledger-data: Bound ledger-pv
    deployment finance/ledger: 1 up to date, 1 available
    namespace finance: Active
    pods finance/ledger: 1 Running, Ready (ledger ready)
    volume audit-pv: Available
    volume ledger-pv: Bound
volume-mode:
  digest: 2588241456
  setUp:
    claim finance/ledger-data: Pending
    deployment finance/ledger: 1 up to date, 0 available
    namespace finance: Active
    pods finance/ledger: "1 no node: 0/3 nodes are available: pod has unbound immediate PersistentVolumeClaims. not found"
    volume audit-pv: Available
    volume ledger-pv: Available
  solution:
    claim finance/ledger-data: Bound ledger-pv
    deployment finance/ledger: 1 up to date, 1 available
    namespace finance: Active
    pods finance/ledger: 1 Running, Ready (ledger ready)
    volume audit-pv: Available
    volume ledger-pv: Bound
selector:
  digest: 1149056084
  setUp:
    claim finance/ledger-data: Pending
    deployment finance/ledger: 1 up to date, 0 available
    namespace finance: Active
    pods finance/ledger: "1 no node: 0/3 nodes are available: pod has unbound immediate PersistentVolumeClaims. not found"
    volume audit-pv: Available
    volume ledger-pv: Available
  solution:
    claim finance/ledger-data: Bound ledger-pv
    deployment finance/ledger: 1 up to date, 1 available
    namespace finance: Active
    pods finance/ledger: 1 Running, Ready (ledger ready)
    volume audit-pv: Available
    volume ledger-pv: Bound
class:
  digest: 3642226111
  setUp:
    claim finance/ledger-data: Pending
    deployment finance/ledger: 1 up to date, 0 available
    namespace finance: Active
    pods finance/ledger: "1 no node: 0/3 nodes are available: pod has unbound immediate PersistentVolumeClaims. not found"
    volume audit-pv: Available
    volume ledger-pv: Available
  solution:
    claim finance/ledger-data: Bound ledger-pv
    deployment finance/ledger: 1 up to date, 1 available
    namespace finance: Active
    pods finance/ledger: 1 Running, Ready (ledger ready)
    volume audit-pv: Available
    volume ledger-pv: Bound
access-mode:
  digest: 1212897844
  setUp:
    claim finance/ledger-data: Pending
    deployment finance/ledger: 1 up to date, 0 available
    namespace finance: Active
    pods finance/ledger: "1 no node: 0/3 nodes are available: pod has unbound immediate PersistentVolumeClaims. not found"
    volume audit-pv: Available
    volume ledger-pv: Available
  solution:
    claim finance/ledger-data: Bound ledger-pv
    deployment finance/ledger: 1 up to date, 1 available
    namespace finance: Active
    pods finance/ledger: 1 Running, Ready (ledger ready)
    volume audit-pv: Available
    volume ledger-pv: Bound
