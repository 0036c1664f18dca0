# Frozen: saved games name this wording by its checksum.
format: 1
name: Chess
board:
  files: 8
  ranks: 8
players:
  - White
  - Black
setup:
  white:
    king: e1
    queen: d1
    rook: a1 h1
    bishop: c1 f1
    knight: b1 g1
    pawn: rank 2
  black:
    king: e8
    queen: d8
    rook: a8 h8
    bishop: c8 f8
    knight: b8 g8
    pawn: rank 7
pieces:
  king:
    letter: K
    picture: crown
    moves:
      king's step: step in any direction
      castling: step 2 squares sideways, avoiding attack, bringing a rook to its other side, if neither has moved
  queen:
    letter: Q
    picture: coronet
    like: rook and bishop
  rook:
    letter: R
    picture: tower
    moves:
      straight slide: slide orthogonally
  bishop:
    letter: B
    picture: mitre
    moves:
      diagonal slide: slide diagonally
  knight:
    letter: N
    picture: horse
    moves:
      knight's leap: leap 2 by 1
  pawn:
    letter: P
    picture: soldier
    moves:
      advance: step forward without capturing
      double step: from own rank 2, step 2 squares forward without capturing
      pawn's capture: step diagonally forward to capture
      en passant: step diagonally forward to capture a pawn in passing
promotions:
  promotion: pawn becomes a queen, rook, bishop or knight on the last rank
restrictions:
  king's safety: no move may leave the own king open to capture
calls:
  Check: when the king is threatened
endings:
  checkmate: loss if no legal move and in check
  insufficient material: "draw if no pawn, rook or queen and (\n  (no knight and (no bishop on light squares or no bishop on dark squares))\n  or (no bishop and exactly 1 knight))"
  stalemate: draw if no legal move
  move clock: draw if 75 moves each without a capture or a pawn move
  repetition: draw if the same position occurs 5 times
questions:
  draws:
    asks: "-"
    answers:
      automatic:
        means: "-"
      claimed:
        means: "-"
        replace:
          move clock: draw if 50 moves each without a capture or a pawn move
          repetition: draw if the same position occurs 3 times
