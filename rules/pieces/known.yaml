# Well-known pieces, for sentences such as "moves like a knight" in a game that has no piece of that name.
# Rule files depend on these meanings. Add to them, but never change one.

# Words that ask for one of these even where the game has its own: "like a chess rook".
traditions: [chess, modern, western, orthodox, international, standard, fide]

pieces:
  king: [step in any direction]
  queen: [slide in any direction]
  rook: [slide orthogonally]
  bishop: [slide diagonally]
  knight: [leap 2 by 1]
  pawn: [step forward without capturing, step diagonally forward to capture]
  ferz: [step diagonally]
  wazir: [step orthogonally]
  alfil: [leap 2 squares diagonally]
  dabbaba: [leap 2 squares orthogonally]
  camel: [leap 3 by 1]
  zebra: [leap 3 by 2]
  nightrider: [leap 2 by 1 repeatedly]
  amazon: [slide in any direction, leap 2 by 1]
  archbishop: [slide diagonally, leap 2 by 1]
  chancellor: [slide orthogonally, leap 2 by 1]
  grasshopper: ["hop in any direction over a piece, then step straight"]
  cannon: &cannon
  - slide orthogonally without capturing
  - hop orthogonally over a piece, then slide straight to capture
  chinese cannon: *cannon
