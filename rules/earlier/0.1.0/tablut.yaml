# Frozen: saved games name this wording by its checksum.
format: 1
name: Tablut
board:
  files: 9
  ranks: 9
players:
  - Swedes
  - Muscovites
starts: Muscovites
zones:
  throne: e5
  throne's steps: d5 f5 e4 e6
  freedom: edge
setup:
  swedes:
    king: e5
    defender: e3 e4 e6 e7 c5 d5 f5 g5
  muscovites:
    attacker: d1:f1 e2 d9:f9 e8 a4:a6 b5 i4:i6 h5
pieces:
  king:
    letter: K
    picture: crown
    like: marcher
  defender:
    letter: D
    picture: shield
    like: marcher
  attacker:
    letter: A
    picture: axe
    like: marcher
patterns:
  marcher:
    march: slide orthogonally to an empty square
restrictions:
  reserved throne: no piece ends a move on the throne
captures:
  flanking: defender and attacker capture a defender or attacker by flanking, also against the empty throne
  king and defender together: king and defender capture an attacker by flanking
  king and throne together: king captures an attacker by flanking against the empty throne
  king in the open: attackers capture the king outside the throne and the throne's steps by flanking
  king surrounded: attackers capture the king on the throne or the throne's steps by surrounding, also against the empty throne
endings:
  king taken: muscovites win if no enemy king
  king escapes: swedes win if the own king is in freedom
  no move:
    rule: loss if no legal move
    choice: A player who cannot move has lost.
  repetition:
    rule: draw if the same position occurs 3 times
    choice: So that every game can end.
questions:
  king-capture:
    asks: "-"
    answers:
      two:
        means: "-"
      four:
        means: "-"
        drop:
          - king in the open
        replace:
          king surrounded: attackers capture the king by surrounding, also against the empty throne
  escape:
    asks: "-"
    answers:
      edge:
        means: "-"
      corner:
        means: "-"
        replace:
          freedom: a1 a9 i1 i9
  king-armed:
    asks: "-"
    answers:
      armed:
        means: "-"
      unarmed:
        means: "-"
        drop:
          - king and defender together
          - king and throne together
  throne-return:
    asks: "-"
    answers:
      never:
        means: "-"
      king:
        means: "-"
        replace:
          reserved throne: only the king may end a move on the throne
  throne-crossing:
    asks: "-"
    answers:
      allowed:
        means: "-"
      barred:
        means: "-"
        add:
          restrictions:
            closed throne: no piece passes through the throne
  throne-capture:
    asks: "-"
    answers:
      hostile:
        means: "-"
      harmless:
        means: "-"
        drop:
          - king and throne together
        replace:
          flanking: defender and attacker capture a defender or attacker by flanking
  first-move:
    asks: "-"
    answers:
      muscovites:
        means: "-"
      swedes:
        means: "-"
        replace:
          starts: Swedes
