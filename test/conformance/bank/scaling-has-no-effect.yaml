misspelt command:
  digest: 529559426
  setUp:
    deployment shop/basket: 1 up to date, 1 available
    deployment shop/catalog: 1 up to date, 1 available
    flag kube-controller-manager-controlplane kube-controller-manager: absent
    flag kube-controller-manager-controlplane kube-controller-manger: set
    namespace shop: Active
    pods kube-system/kube-controller-manager-controlplane: 1 Running, not Ready (kube-controller-manager exits 128)
    pods shop/basket: 1 Running, Ready (redis ready)
    pods shop/catalog: 1 Running, Ready (nginx ready)
  solution:
    deployment shop/basket: 1 up to date, 1 available
    deployment shop/catalog: 4 up to date, 4 available
    namespace shop: Active
    pods shop/basket: 1 Running, Ready (redis ready)
    pods shop/catalog: 4 Running, Ready (nginx ready)
