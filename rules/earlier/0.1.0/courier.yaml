# Frozen: saved games name this wording by its checksum.
format: 1
name: Courier chess
extends: shatranj.yaml
drop:
  - setup
replace:
  board:
    files: 12
  ferz:
    letter: F
    note: The queen.
  elephant:
    letter: E
    note: Here called the archer.
  king:
    note: He does not castle.
  rook:
    note: As in modern chess.
add:
  pieces:
    courier:
      letter: B
      picture: mitre
      note: The Läufer, who gave the game its name.
      moves:
        courier's run: slide diagonally
    sage:
      letter: M
      picture: sage
      note: The Mann. He steps like the king, but may be left open to capture.
      moves:
        sage's step: step in any direction
    jester:
      letter: W
      picture: jester
      note: The Schleich.
      moves:
        jester's step: step orthogonally
  setup:
    white:
      king: f1
      sage: e1
      jester: h1
      ferz: g3
      courier: d1 i1
      elephant: c1 j1
      horse: b1 k1
      rook: a1 l1
      pawn: a4 g4 l4 b2:f2 h2:k2
    black:
      king: f8
      sage: e8
      jester: h8
      ferz: g6
      courier: d8 i8
      elephant: c8 j8
      horse: b8 k8
      rook: a8 l8
      pawn: a5 g5 l5 b7:f7 h7:k7
