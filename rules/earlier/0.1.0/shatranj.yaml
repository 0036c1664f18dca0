# Frozen: saved games name this wording by its checksum.
format: 1
name: Shatranj
board:
  files: 8
  ranks: 8
players:
  - White
  - Black
setup:
  white:
    king: d1
    ferz: e1
    rook: a1 h1
    elephant: c1 f1
    horse: b1 g1
    pawn: rank 2
  black:
    king: d8
    ferz: e8
    rook: a8 h8
    elephant: c8 f8
    horse: b8 g8
    pawn: rank 7
pieces:
  king:
    letter: K
    picture: crown
    note: The shah.
    moves:
      king's step: step in any direction
  ferz:
    letter: Q
    picture: counsellor
    note: The king's counsellor.
    moves:
      ferz's step: step diagonally
  rook:
    letter: R
    picture: tower
    note: The rukh, a chariot.
    moves:
      straight slide: slide orthogonally
  elephant:
    letter: B
    picture: elephant
    note: Also called the alfil.
    moves:
      elephant's leap: leap 2 squares diagonally
  horse:
    letter: N
    picture: horse
    moves:
      horse's leap: leap 2 by 1
  pawn:
    letter: P
    picture: soldier
    moves:
      advance: step forward without capturing
      pawn's capture: step diagonally forward to capture
promotions:
  promotion: pawn becomes a ferz on the last rank
restrictions:
  king's safety: no move may leave the own king open to capture
calls:
  Check: when the king is threatened
endings:
  checkmate: loss if no legal move and in check
  stalemate: loss if no legal move
  both kings bare: draw if exactly 1 own piece and exactly 1 enemy piece
  bare king:
    rule: loss if exactly 1 own piece, unless able to capture and exactly 2 enemy pieces
    note: A bare king who can take the last enemy piece at once gets that one move.
  move clock:
    rule: draw if 70 moves each without a capture or a pawn move
    choice: A limit, so that every game ends.
  repetition:
    rule: draw if the same position occurs 3 times
    choice: Taken from modern chess.
