guard may be dropped on any empty square:
  hands: GT
  marks: drops
  board: |
    o o c o o o
    o o o o o o
    o o o o o o
    o o o o o o
    o o o o o o
    o o C o o o
  illegal: [T@a1, G@a1 c6c5 G@a2]
  leaves: {G@a6: G1c3/6/6/6/6/2C3}
  holds: {G@a6: T}
guard or tower may be placed in home, unless next to an enemy chief:
  hands: GTC
  marks: drops
  board: |
    . . . . . .
    . . . . . .
    . c . . . .
    . . . o o o
    o o o o o o
    o o C o o o
  legal: [G@a1, T@a1]
  illegal: [C@a1]
a captured piece goes into the capturer's hand:
  with: &drops {hands: {drop: guard or tower may be dropped on any empty square}}
  board: &two-victims |
    t . . . . .
    . . . . . .
    . . . . . .
    . . . . . .
    . . . . . g
    T . . . . G
  holds: {a1a6: T, f1f2: G, a1a2: "", a1a2 f2f1: g}
a captured tower goes into the capturer's hand:
  with: *drops
  board: *two-victims
  holds: {a1a6: T, f1f2: "", a1a2 a6a2: t}
