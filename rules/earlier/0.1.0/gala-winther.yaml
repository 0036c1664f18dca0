# Frozen: saved games name this wording by its checksum.
format: 1
name: Gala (Winther)
extends: gala.yaml
answers:
  king-loss: first-loses
drop:
  - at home
  - outside home
  - pawn's capture
add:
  zones:
    pawn line: own starting squares of pawns
  pieces:
    pawn:
      moves:
        advance: from the pawn line, step its way without capturing
        roam: from outside the pawn line, step in any direction
  restrictions:
    own noble squares: pawn never enters own starting squares of king, rook and bishop
    officers and the centre: rook and bishop never end a move in the centre
    pawns and the centre: pawn ends a move in the centre only while a king is in the centre or an enemy pawn is in the centre
questions:
  pawn-capture: closed
  centre: closed
  noble-squares: closed
