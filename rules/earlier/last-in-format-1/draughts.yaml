# Frozen: saved games name this wording by its checksum.
format: 1
name: Draughts
board:
  files: 8
  ranks: 8
players:
  - Black
  - White
setup:
  black:
    man: dark squares within own first 3 ranks
  white:
    man: dark squares within own first 3 ranks
pieces:
  man:
    letter: M
    moves:
      man's step: step diagonally forward without capturing
      man's jump: hop 1 square diagonally forward, then step straight, to capture the piece it hopped
  king:
    letter: K
    picture: crown
    note: A crowned man, shown on a real board by a second man on top of the first.
    moves:
      king's step: step diagonally without capturing
      king's jump: hop 1 square diagonally, then step straight, to capture the piece it hopped
turns:
  chain: a piece that captures must go on capturing
  jumped pieces:
    rule: captured pieces stay on the board until the turn ends
    note: None is jumped twice. The square that the jumping piece started from is empty, so a king may come back to it.
restrictions:
  compulsory capture:
    rule: capturing is compulsory
    note: The player chooses freely among the captures, and need not take the most.
promotions:
  crowning:
    rule: man becomes a king on the last rank
    note: That ends the turn, even if the new king could jump on.
endings:
  no move:
    rule: loss if no legal move
    note: The player's pieces are all taken, or all blocked.
  repetition:
    rule: draw if the same position occurs 3 times
    choice: The draw comes by itself. In a tournament a player has to show it to the referee.
  forty moves:
    rule: draw if 40 moves each without a capture or a man move
    choice: This draw comes by itself too.
