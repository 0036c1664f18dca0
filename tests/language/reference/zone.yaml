a1 b2, c3:
  board: |
    . . . . . .
    . . . . . .
    . . . . . .
    . . o . . .
    . o . . . .
    o . . . . .
a1:d4:
  board: |
    . . . . . .
    . . . . . .
    o o o o . .
    o o o o . .
    o o o o . .
    o o o o . .
rank 2:
  - board: &rank-2 |
      . . . . . .
      . . . . . .
      . . . . . .
      . . . . . .
      o o o o o o
      . . . . . .
  - {turn: b, board: *rank-2}
ranks 1 to 3:
  - board: &lower-half |
      . . . . . .
      . . . . . .
      . . . . . .
      o o o o o o
      o o o o o o
      o o o o o o
  - {turn: b, board: *lower-half}
files a to c:
  turn: b
  board: |
    o o o . . .
    o o o . . .
    o o o . . .
    o o o . . .
    o o o . . .
    o o o . . .
own rank 2:
  - board: *rank-2
  - turn: b
    board: |
      . . . . . .
      o o o o o o
      . . . . . .
      . . . . . .
      . . . . . .
      . . . . . .
first rank:
  turn: b
  board: |
    o o o o o o
    . . . . . .
    . . . . . .
    . . . . . .
    . . . . . .
    . . . . . .
last 2 ranks:
  turn: b
  board: |
    . . . . . .
    . . . . . .
    . . . . . .
    . . . . . .
    o o o o o o
    o o o o o o
board:
  with: {board: {holes: a4}}
  board: |
    o o o o o o
    o o o o o o
    * o o o o o
    o o o o o o
    o o o o o o
    o o o o o o
edge:
  - board: |
      o o o o o o
      o . . . . o
      o . . . . o
      o . . . . o
      o . . . . o
      o o o o o o
  - with: {board: {holes: a4}}
    board: |
      o o o o o o
      o . . . . o
      * o . . . o
      o . . . . o
      o . . . . o
      o o o o o o
light squares:
  board: |
    o . o . o .
    . o . o . o
    o . o . o .
    . o . o . o
    o . o . o .
    . o . o . o
dark squares:
  board: |
    . o . o . o
    o . o . o .
    . o . o . o
    o . o . o .
    . o . o . o
    o . o . o .
starting squares:
  board: |
    o . o . . o
    . o o o o .
    . . . . . .
    . . . . . .
    . o o o o .
    o . o . . o
own starting squares of guards:
  turn: b
  board: |
    . . . . . .
    . o o o o .
    . . . . . .
    . . . . . .
    . . . . . .
    . . . . . .
home:
  - board: *lower-half
  - turn: b
    board: &upper-half |
      o o o o o o
      o o o o o o
      o o o o o o
      . . . . . .
      . . . . . .
      . . . . . .
enemy home:
  - board: *upper-half
  - {turn: b, board: *lower-half}
black home:
  - board: *upper-half
  - {turn: b, board: *upper-half}
marsh + a1:
  board: |
    . . . . . .
    . . . . . .
    . . o o . .
    . . o o . .
    . . . . . .
    o . . . . .
board - marsh:
  board: |
    o o o o o o
    o o o o o o
    o o . . o o
    o o . . o o
    o o o o o o
    o o o o o o
marsh within home:
  - board: |
      . . . . . .
      . . . . . .
      . . . . . .
      . . o o . .
      . . . . . .
      . . . . . .
  - as: a1 + a6 + {}  # from left to right, so a6 is lost again
    board: |
      . . . . . .
      . . . . . .
      . . . . . .
      . . o o . .
      . . . . . .
      o . . . . .
board - (marsh + edge):
  board: |
    . . . . . .
    . o o o o .
    . o . . o .
    . o . . o .
    . o o o o .
    . . . . . .
the second rank:
  turn: b
  board: |
    . . . . . .
    o o o o o o
    . . . . . .
    . . . . . .
    . . . . . .
    . . . . . .
the enemy's back rank:
  board: |
    o o o o o o
    . . . . . .
    . . . . . .
    . . . . . .
    . . . . . .
    . . . . . .
the far end:
  turn: b
  board: |
    . . . . . .
    . . . . . .
    . . . . . .
    . . . . . .
    . . . . . .
    o o o o o o
own half:
  turn: b
  board: |
    o o o o o o
    o o o o o o
    o o o o o o
    . . . . . .
    . . . . . .
    . . . . . .
the opponent's half:
  turn: b
  board: |
    . . . . . .
    . . . . . .
    . . . . . .
    o o o o o o
    o o o o o o
    o o o o o o
the corners:
  board: |
    o . . . . o
    . . . . . .
    . . . . . .
    . . . . . .
    . . . . . .
    o . . . . o
the four central squares:
  board: |
    . . . . . .
    . . . . . .
    . . o o . .
    . . o o . .
    . . . . . .
    . . . . . .
the b-file:
  turn: b
  board: |
    . o . . . .
    . o . . . .
    . o . . . .
    . o . . . .
    . o . . . .
    . o . . . .
the squares from b2 to c3:
  board: |
    . . . . . .
    . . . . . .
    . . . . . .
    . o o . . .
    . o o . . .
    . . . . . .
