win if at least 2 own guards are in the marsh:
  board: |
    . . . . . .
    . . . . g .
    . . . g . .
    . . G . . T
    . . . . G .
    . . . . . .
  result: {"": "*", e2d3: 1-0, f3d3: "*", e2e1 e5d5: "*", c3b2 e5f5: "*", c3b2 d4c3 b2b1 e5d4: 0-1}
black wins if no enemy tower:
  board: |
    t . . . . c
    . . . . . .
    . . . . . .
    . . . . . .
    . . . . . .
    T . . . . C
  result: {a1a6: "*", f1f2 a6a1: 0-1}
win if no guard of either side:
  - board: |
      g . . . . t
      . . . . . .
      . . . . . .
      . . . . . .
      . . . . . .
      T . . . . G
    result: {a1a6: "*", a1a6 f6f1: 0-1, a1a2 f6f1: "*", a1a2 f6f1 a2a6: 1-0}
draw if no legal move:
  guard: step forward without capturing
  board: |
    . . . . . .
    . . . . . .
    g . . . . .
    . . . . . .
    G . . . . G
    . . . . . .
  result: {a2a3: 1/2-1/2, f2f3: "*"}
loss if no legal move and in check:
  with: &royal {restrictions: {royal: no move may leave the own chief open to capture}}
  board: |
    c . . . . .
    . . . . T .
    . . . . . .
    . . . . . .
    . . . . . .
    . . . . . T
  result: {f1f6: 1-0, f1a1: "*", f1b1: "*"}
loss if exactly 1 own piece, unless able to capture:
  board: |
    c . . . . .
    . g . . . g
    . . . . . .
    . . . . . .
    . . . . . .
    C T . . . T
  play: f1f5 a6b6
  result: {"": "*", b1b5: "*", f5b5: "*", a1a2 b6a6 a2a1 b5b4 b1b4: 1-0}
win if an own chief is in the marsh and own to move:
  board: |
    . . . t . .
    . . . . . .
    . . . . . .
    . . . . . .
    . . C . . .
    . . . . . T
  result: {c2c3: "*", c2c3 d6e6: 1-0, c2d3 d6d3: "*"}
draw if the same position occurs 3 times:
  board: &two-chiefs |
    c . . . . .
    . . . . . .
    . . . . . .
    . . . . . .
    . . . . . .
    . . . . . C
  play: f1f2 a6a5 f2f1 a5a6
  result: {"": "*", f1f2 a6a5 f2f1: "*", f1f2 a6a5 f2f1 a5a6: 1/2-1/2}
loss if the same position occurs 3 times and every own move since gave check:
  - with: *royal
    turn: b
    board: |
      c . . . . .
      . . . . . .
      . . . . . .
      . . . . . .
      . . . . . .
      T . . . . C
    play: a6b6 a1b1 b6a6 b1a1
    result: {"": "*", a6b6 a1b1 b6a6 b1a1: 0-1}
  - with: *royal
    board: *two-chiefs
    result: {f1f2 a6a5 f2f1 a5a6 f1f2 a6a5 f2f1 a5a6: "*"}
win if an own trio:
  board: |
    g g . . . .
    . . . g . .
    . . . . . .
    . . . . . .
    . . . G . .
    G G . . . .
  result: {d2c1: 1-0, d2d1: "*", d2d1 d5c6: 0-1}
draw if 50 moves each without a capture or a guard move:
  turn: w - - 98 60
  board: |
    c . . . . t
    . . . . . .
    . . . . . .
    . . . . . .
    . . . . . .
    C . G . . T
  result: {a1a2: "*", a1a2 a6a5: 1/2-1/2, c1c2 a6a5: "*", a1a2 f6f1: "*"}
A player who has lost both towers loses.:
  board: |
    t . . . . c
    . . . . . .
    . . . . . .
    . . . . . .
    t . . . . .
    T . . . T C
  result: {a1a2: "*", a1a2 f6f5 a2a6: 1-0, e1e2 a2a1: "*"}
The first player to get two guards into the marsh wins.:
  board: |
    . . . . . .
    . . . . g .
    . . . g . .
    . . G . . T
    . . . . G .
    . . . . . .
  result: {"": "*", e2d3: 1-0, f3d3: "*"}
If a player has only a chief left, the opponent wins.:
  board: |
    t . . . . c
    . . . . . .
    . . . . . .
    . . . . . .
    . . . . . .
    T . . . . C
  result: {a1a6: 1-0, f1f2: "*", f1f2 a6a1: 0-1}
You win if your chief or your tower is in the marsh.:
  board: |
    t . . . . c
    . . . . . .
    . . . . . .
    T . . . . .
    . . . . C .
    . . . . . .
  result: {"": "*", a3c3: 1-0, e2d3: 1-0, a3b3: "*"}
The game is drawn if neither player has a tower.:
  board: |
    t c . . . .
    . . . . . .
    . . . . . .
    . . . . . .
    . . . . . .
    T . . . . C
  result: {a1a6: "*", a1a6 b6a6: 1/2-1/2}
A player who is stalemated wins.:
  with: *royal
  board: |
    c . . . . .
    . . . . T .
    . . . . . .
    . . . . . .
    . . . . . .
    . . . . . T
  result: {f1b1: 0-1, f1f6: "*", f1f2: "*"}
