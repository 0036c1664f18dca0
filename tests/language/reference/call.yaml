when a chief is threatened:
  board: |
    . . c . . g
    . . . . . .
    . . . . . .
    . . . . . .
    . . . . . .
    T . . . . .
  says: {a1c1: tried, a1f1: "", a1b1: ""}
  legal: [a1c1 f6f5]
