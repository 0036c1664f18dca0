# A small game with a little of everything, for tests that change it at random.
format: 1
name: Medley
board: {files: 5, ranks: 6}
zones:
  south: a1:e3
  north: board - south
  well: c3 c4
lines:
  river: between south and north
setup:
  white: {chief: c1, tower: a1, gun: e1, archer: b1, scout: a2 c2 e2}
  black: {chief: c6, tower: a6, gun: e6, archer: b6, scout: a5 c5 e5}
pieces:
  chief:
    letter: K
    moves:
      stroll: step in any direction
      shelter: step 1 square sideways, bringing a gun to its other side, if neither has moved
  tower:
    letter: T
    moves:
      run: slide orthogonally
      bend: step orthogonally across the river, then maybe step diagonally
  gun:
    letter: G
    moves:
      roll: slide orthogonally without capturing
      fire: hop orthogonally over a piece, then slide straight to capture
  archer:
    letter: A
    moves:
      creep: step diagonally without capturing
      shoot: leap 2 by 1 to capture from afar, if it is next to an own scout
  scout:
    letter: S
    moves:
      advance: step forward without capturing
      dash: step 2 squares forward without capturing, as its first move
      stab: step diagonally forward to capture
      ambush: step diagonally forward to capture a scout in passing
memories:
  drenched: tower remembers if its last move was across the river
promotions:
  promotion: scout becomes tower or archer on the last rank
captures:
  pincer: scout and archer capture a scout or gun by flanking, also against the empty well
restrictions:
  wet powder: tower never captures if it is drenched
  crowded well: gun ends a move in the well only while at most 1 enemy scout is in the south
  guard: no move may leave an own chief open to capture, unless every move does
endings:
  no chief: loss if no own chief
  the well: win if at least 2 own pieces in the well
  rout: loss if fewer than 3 own pieces and at least 3 enemy pieces
  stuck: loss if no legal move
  again: draw if the same position occurs 3 times
  slow: draw if 12 moves each without a capture or a scout move
