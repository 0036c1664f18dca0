guard and tower capture by flanking:
  board: |
    . . . . . .
    . . T . G .
    . . g g . .
    G g . g C .
    . . . . . .
    . . T . . .
  takes: {c1c3: b3 c4, c1c2: ""}
guard captures a chief outside the marsh by surrounding:
  - board: |
      . G . . . .
      G c G . . .
      . . . . . .
      . G . . . .
      . . . . . .
      . . . . . .
    takes: {b3b4: b5, a5a4: ""}
  - board: |
      . . . . . .
      . . G . . .
      . G c G . .
      . . . . . .
      . . G . . .
      . . . . . .
    takes: {c2c3: ""}
  - board: |
      . . . . . .
      G c G . . .
      . . . . . .
      . G . . . .
      . . . . . .
      . . . . . .
    takes: {b3b4: ""}
guard captures by flanking, also against the empty marsh:
  board: |
    . . . . . .
    G . . . . .
    . g t . . .
    . g . . . .
    G . . . . .
    . . . . . .
  takes: {a2a3: b3, a5a4: ""}
guard captures by surrounding, also against the rim:
  board: |
    g . . . . .
    . . G . . .
    . . . . . .
    . . . . . .
    G . . . . .
    g . G . . .
  takes: {c1b1: a1, c5b6: ""}
tower captures a guard by landing next to it diagonally:
  board: |
    . . . . . .
    . . . . . .
    . g g t . .
    . . . . . .
    . . . g . .
    . . T . . .
  takes: {c1c3: b4 d2, c1c2: ""}
