only cause:
  digest: 164666219
  setUp:
    namespace nursery: Active
    pods nursery/ash: 1 Running, Ready (ash ready)
    pods nursery/fir: 1 Running, Ready (fir ready)
    pods nursery/oak: 1 Running, Ready (oak ready)
    pods nursery/pine: 1 Running, Ready (pine ready)
    file /opt/answers/by-age.txt: no file
  solution:
    namespace nursery: Active
    pods nursery/ash: 1 Running, Ready (ash ready)
    pods nursery/fir: 1 Running, Ready (fir ready)
    pods nursery/oak: 1 Running, Ready (oak ready)
    pods nursery/pine: 1 Running, Ready (pine ready)
    file /opt/answers/by-age.txt: |-
      fir
      oak
      ash
      pine
