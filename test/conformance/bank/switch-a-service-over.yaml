only cause:
  digest: 3666596723
  setUp:
    deployment market/cart-blue: 1 up to date, 1 available
    deployment market/cart-green: 2 up to date, 2 available
    namespace market: Active
    pods market/cart-blue: 1 Running, Ready (cart ready)
    pods market/cart-green: 2 Running, Ready (cart ready)
    ready endpoints market/cart: 80/TCP
    traffic market/cart:80: connects
  solution:
    deployment market/cart-blue: 1 up to date, 1 available
    deployment market/cart-green: 2 up to date, 2 available
    namespace market: Active
    pods market/cart-blue: 1 Running, Ready (cart ready)
    pods market/cart-green: 2 Running, Ready (cart ready)
    ready endpoints market/cart: 8080/TCP, 8080/TCP
    traffic market/cart:80: connects
