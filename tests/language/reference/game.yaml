# The names of the game at the top of docs/language.md, with no rule but the plainest moves.
format: 2
name: Reference
board: {files: 6, ranks: 6}
zones:
  marsh: c3:d4
  home: {white: ranks 1 to 3, black: ranks 4 to 6}
lines:
  river: between white home and black home
rows:
  trio: 3 guards in a row
setup:
  white: {chief: c1, tower: a1 f1, guard: b2:e2}
  black: {chief: c6, tower: a6 f6, guard: b5:e5}
pieces:
  chief: {letter: C, moves: {walk: step in any direction}}
  tower: {letter: T, moves: {walk: slide orthogonally}}
  guard:
    letter: G
    way: {in home: forward, outside home: sideways}
    moves: {walk: step in any direction}
memories:
  just crossed: guard remembers if its last move was across the river
