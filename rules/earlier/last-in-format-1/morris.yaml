# Frozen: saved games name this wording by its checksum.
format: 1
name: Nine men's morris
board:
  files: 7
  ranks: 7
  points: a1 d1 g1, b2 d2 f2, c3 d3 e3, a4 b4 c4 e4 f4 g4, c5 d5 e5, b6 d6 f6, a7 d7 g7
  joined: a1-g1-g7-a7-a1, b2-f2-f6-b6-b2, c3-e3-e5-c5-c3, d1-d3, d5-d7, a4-c4, e4-g4
players:
  - White
  - Black
rows:
  mill:
    rule: 3 men in a row
    note: They stand on one drawn line. No line runs through the middle of the board, or from corner to corner.
setup:
  white:
    man: 9 in hand
  black:
    man: 9 in hand
pieces:
  man:
    letter: M
    moves:
      man's step: step along a line to an empty point
      flight: leap anywhere to an empty point, while exactly 3 own men are left
hands:
  placing: a man may be placed on any empty point
turns:
  closing a mill:
    rule: a player who closes a mill removes an enemy man
    note: A mill may be opened and closed again, and takes a man each time.
    choice: The player may not decline. Gasser writes only that a man may be removed.
restrictions:
  place first: a man never moves while an own man is in hand
  safe in a mill: a man in a mill is never removed, unless all own men are in mills
endings:
  two men left:
    rule: loss if fewer than 3 own men
    note: Men in hand count.
  no move: loss if no legal move
  repetition:
    rule: draw if the same position occurs 3 times
    choice: So that every game can end.
questions:
  flying:
    asks: "-"
    answers:
      at-three:
        means: "-"
      never:
        means: "-"
        drop:
          - flight
  from-a-mill:
    asks: "-"
    answers:
      if-all-are:
        means: "-"
      never:
        means: "-"
        replace:
          safe in a mill: a man in a mill is never removed
      always:
        means: "-"
        drop:
          - safe in a mill
  double-mill:
    asks: "-"
    answers:
      one:
        means: "-"
      two:
        means: "-"
        add:
          turns:
            double mill: a player who closes 2 mills at once removes another enemy man
