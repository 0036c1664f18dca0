a1-f1-f6:
  - board: |
      . . . . . .
      . . . . . .
      . . . . . .
      . . . . . .
      . . . . . o
      . . . . o G*
  - board: |
      . . . . . .
      . . . . . .
      . . . . . .
      . . . . . .
      . . . . . .
      . o G* o . .
  - board: |
      . . . . . .
      . . . . . .
      . . . . . .
      . . . . . .
      . G* . . . .
      . . . . . .
orthogonally:
  board: |
    . . . . . .
    . . . . . .
    . . o . . .
    . o G* o . .
    . . o . . .
    . . . . . .
vertically:
  board: |
    . . . . . .
    . . . . . .
    . . o . . .
    . . G* . . .
    . . o . . .
    . . . . . .
horizontally, diagonally within dark squares:
  - board: |
      . . . . . .
      . . . . . .
      . o . o . .
      . o G* o . .
      . o . o . .
      . . . . . .
  - board: |
      . . . . . .
      . . . . . .
      . . . . . .
      . . o G* o .
      . . . . . .
      . . . . . .
