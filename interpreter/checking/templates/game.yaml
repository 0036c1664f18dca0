format: 2
name: $name
about: A small race. Bring your chief to the far side, or take the other one.

# Check at each save:   gala check --watch $file
# Play:                 gala play $file
# Indent with spaces, never tabs. What follows a '#' is a comment.

board: {files: 5, ranks: 6}     # a1 to e6
players: [White, Black]         # the first sits at rank 1, and starts

# Sets of squares that the rules can name. c3:c4 is a block, by its opposite corners.
zones:
  pond: c3:c4

# Each piece has a letter, and moves with names of your choice.
pieces:
  chief:
    letter: C
    picture: crown
    moves:
      walk: step in any direction
  guard:
    letter: G
    picture: shield
    moves:
      march: slide up to 2 squares orthogonally without capturing
      strike: step diagonally to capture

setup:
  white: {chief: c1, guard: a1 b2 d2 e1}
  black: {chief: c6, guard: a6 b5 d5 e6}

# What may not happen, whatever the moves say.
restrictions:
  dry feet: chief never enters the pond

# Tested in this order after each move. 'own' and 'enemy' make one sentence serve both players.
endings:
  home run: win if own chief is on the last rank
  chief taken: loss if no own chief
  stuck: loss if no legal move
  repetition: draw if the same position occurs 3 times

# Positions, and what must be so in them. "gala check" tries them.
examples:
  the chief walks round the pond:
    position: white chief c2
    legal: c2b3
    illegal: c2c3
