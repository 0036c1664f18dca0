# Frozen: saved games name this wording by its checksum.
format: 1
name: Gala
board:
  files: 10
  ranks: 10
players:
  - White
  - Black
starts: White
zones:
  middle: e1:f10 + a5:j6
  corners: board - middle
  centre: e5:f6
  home:
    white: a1:d4 + g1:j4
    black: a7:d10 + g7:j10
lines:
  line: between corners and middle
setup:
  white:
    king: a1 j1
    rook: a3 b2 c1 i1 j2
    bishop: a2 b1 h1 i2 j3
    pawn: a4 b3 c2 d1 g1 h2 i3 j4
  black:
    king: a10 j10
    rook: a9 b10 h10 i9 j8
    bishop: a8 b9 c10 i10 j9
    pawn: a7 b8 c9 d10 g10 h9 i8 j7
pieces:
  king:
    letter: K
    picture: crown
    note: Also called the gala.
    moves:
      king's step: step in any direction
      king's leap: from the centre, leap anywhere outside the starting squares, without capturing
  rook:
    letter: R
    picture: tower
    note: Also called the korna.
    way:
      in corners: orthogonally
      in middle: diagonally
    like: officer
  bishop:
    letter: B
    picture: mitre
    note: Also called the horsa.
    way:
      in corners: diagonally
      in middle: orthogonally
    like: officer
  pawn:
    letter: P
    picture: soldier
    note: Also called the kampa.
    way:
      in a1:d4: north-east
      in g1:j4: north-west
      in a7:d10: south-east
      in g7:j10: south-west
    moves:
      at home:
        advance: step its way
        double step: from b3, c2, h2, i3, b8, c9, h9 or i8, step 2 squares its way
      outside home:
        roam:
          rule: step in any direction
          choice: It may step back home, and is a home pawn again there.
patterns:
  officer:
    glide: slide its way without crossing the line
    long run:
      rule: step its way across the line, then maybe slide its way without crossing the line
      choice: The run is free when the crossing is the move's first step. The piece may stop on the first square beyond the line, or go on in any of its four new directions.
    short run: slide its way without crossing the line, then step straight across the line, then maybe step its way without crossing the line
restrictions:
  king's capture: king captures only when crossing the line
  officers' capture:
    rule: rook and bishop capture only when crossing the line
    choice: They capture on the first square beyond the line, or later in the same move.
  bishop's neighbour: bishop never captures with one orthogonal step
  pawn's capture:
    rule: pawn captures only from outside home
    choice: It does not capture even on the step that leaves home.
calls:
  Gala: when a king is threatened
endings:
  both kings in the centre: win if at least 2 own kings in the centre
  no king left: loss if no own king
  one king each: draw if exactly 1 own king and exactly 1 enemy king
  no move:
    rule: draw if no legal move
    choice: The article does not say what happens to a player who cannot move.
questions:
  pawn-capture:
    asks: "-"
    answers:
      once-across:
        means: "-"
      from-crossing:
        means: "-"
        replace:
          pawn's capture: pawn captures only from outside home or when crossing the line
      crossing-only:
        means: "-"
        replace:
          pawn's capture: pawn captures only when crossing the line
      next-move:
        means: "-"
        add:
          memories:
            just crossed: pawn remembers if its last move was across the line
        replace:
          pawn's capture: pawn captures only if it has just crossed
  turn:
    asks: "-"
    answers:
      any:
        means: "-"
      forward:
        means: "-"
        add:
          restrictions:
            no sharp turn: rook and bishop never turn by more than 45 degrees
  long-run:
    asks: "-"
    answers:
      from-line:
        means: "-"
      one-before:
        means: "-"
        add:
          patterns:
            officer:
              run from one square back: step its way without crossing the line, then step straight across the line, then slide its way without crossing the line
  king-capture:
    asks: "-"
    answers:
      across-line:
        means: "-"
      from-corner:
        means: "-"
        replace:
          king's capture: king captures only from the corners
      anywhere:
        means: "-"
        drop:
          - king's capture
  bishop-neighbour:
    asks: "-"
    answers:
      barred:
        means: "-"
      allowed:
        means: "-"
        drop:
          - bishop's neighbour
  centre:
    asks: "-"
    answers:
      open:
        means: "-"
      no-officers:
        means: "-"
        add:
          restrictions:
            officers and the centre: rook and bishop never end a move in the centre
      holy:
        means: "-"
        add:
          restrictions:
            officers and the centre: rook and bishop never end a move in the centre
            pawns and the centre: pawn ends a move in the centre only while an enemy piece is in the centre
      kings-only:
        means: "-"
        add:
          restrictions:
            the kings' centre: only kings may end a move in the centre
  noble-squares:
    asks: "-"
    answers:
      open:
        means: "-"
      closed:
        means: "-"
        add:
          restrictions:
            noble squares: pawn never enters the starting squares of king, rook and bishop
  check:
    asks: "-"
    answers:
      free:
        means: "-"
      binding:
        means: "-"
        add:
          restrictions:
            binding call: no move may leave an own king open to capture, unless every move does
  king-loss:
    asks: "-"
    answers:
      draw-at-one-each:
        means: "-"
      play-on:
        means: "-"
        drop:
          - one king each
      first-loses:
        means: "-"
        drop:
          - no king left
          - one king each
        add:
          endings:
            a king lost:
              rule: loss if fewer than 2 own kings
              before: no move
  no-move:
    asks: "-"
    answers:
      draw:
        means: "-"
      loses:
        means: "-"
        replace:
          no move: loss if no legal move
  repetition:
    asks: "-"
    answers:
      none:
        means: "-"
      threefold:
        means: "-"
        add:
          endings:
            threefold repetition: draw if the same position occurs 3 times
