guard becomes a tower or chief on the last rank:
  board: |
    . . . . . .
    G . . . . .
    . . . . . .
    . . . . . .
    . . . . . g
    . . . . . .
  moves: a5a6t a5a6c a5b6t a5b6c a5b5 a5b4 a5a4
  leaves: {a5a6t f2f1c: T5/6/6/6/6/5c}
guard may become a tower when capturing:
  board: |
    . . . . . .
    . . . . . .
    . . . . . .
    . . . . . .
    g . . . . .
    G . . . . .
  moves: a1a2 a1a2t a1b2 a1b1
guard becomes a tower on the last rank, at once:
  # Only a tower can go on from b6 to f6.
  with: {turns: {chain: a piece that captures must go on capturing}}
  board: |
    . g . . . g
    G . . . . .
    . . . . . .
    . . . . . .
    . . . . . .
    . . . . . .
  leaves: {a5b6f6t: 5T/6/6/6/6/6, a5a4: 1g3g/6/G5/6/6/6}
  illegal: [a5b6t]
