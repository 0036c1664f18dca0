# yaml-language-server: $schema=../../grammar/lessons.schema.json
format: 1
name: Learning Gala
rules: gala
about: |
  From the first pawn step to the race for the centre.

  Gala is often called a medieval game of German farmers. That origin is disputed: the earliest mention that
  John Beasley could find is from 1937, and he takes it for an invention of the 1930s.

lessons:
  The first step:
    text: |
      Each player starts in two corners, which are that player's home. The cross between the corners is the middle,
      and the heavy line parts it from them.

      At home a pawn has just one way to go: one square diagonally, away from its corner.
    reach: e2
    answer: d1e2
    illegal: d1d2
    hint: Which pawn stands diagonally next to e2?
    success: Your pawn has crossed the line.

  The double step:
    text: The two inner pawns of each corner may take two steps at once, if nothing is in the way.
    reach: d5
    answer: b3d5
    illegal: a4c6
    hint: The inner pawns stand on b3, c2, h2 and i3.
    success: The outer pawns cannot do that. They stand at the line already.

  A pawn away from home:
    text: Outside its home a pawn steps one square in any direction. It may even go back.
    position: white pawn e3
    mark: e3
    answer: d2 d3 d4 e2 e4 f2 f3 f4
    success: A pawn that goes back home is a home pawn again, with only one way to go.

  How a pawn captures:
    text: |
      A pawn at home captures nothing, not even with the step that takes it out. Outside home it captures in any
      direction.
    position: white pawn b4 c4, black pawn d5
    capture: d5
    moves: 2
    answer: b4c5 c5d5
    illegal: c4d5
    hint: The pawn on c4 is at home, so it cannot take. Bring the other one out first.

  The king:
    text: |
      You have two kings. A king steps one square in any direction, but captures only with a step that crosses
      the line.
    position: white king d4, black pawn c4 d5 e5
    mark: d4
    answer: c3 c5 d3 d5 e3 e4 e5
    illegal: d4c4
    hint: One of the three pawns is on the king's own side of the line.
    success: The pawn on c4 is safe, although it stands right next to the king.

  The king's leap:
    text: |
      The four squares in the very middle are the centre. From there a king may leap to any empty square, unless a
      piece stood on it at the start of the game.
    position: white king d4
    reach: h8
    moves: 2
    answer: d4e5 e5h8
    hint: Go to the centre first.
    success: A king in the centre can be almost anywhere on the next move.

  The rook turns at the line:
    text: |
      In a corner a rook slides along ranks and files. In the middle it slides diagonally.

      When it crosses the line it may stop, or turn and go on in its new way. If it had to slide up to the line
      first, it goes on by one square at most.
    position: white rook b2
    mark: b2
    answer: a2 a6 b1 b3 b4 b5 c2 c6 d2 e2 f1 f3
    hint: It crosses the line on b5 and on e2, and can turn either way on each.

  The long run:
    text: A rook that stands right at the line, and crosses it with its first step, may go on as far as it likes.
    position: white rook d2
    reach: f7
    moves: 2
    answer: d2d4 d4f7
    illegal: d2f7
    hint: From d2 it would have to stop on e6. Move it up to the line.
    success: That is why rooks and bishops are strongest next to the line.

  How a rook captures:
    text: A rook captures only in a move that crosses the line. To take a neighbour, it has to go out and come back.
    position: white rook b3, black pawn c3
    capture: c3
    moves: 2
    answer: b3b5 b5c3
    illegal: b3c3
    hint: From the middle it comes back diagonally, and then turns along a file.

  The bishop:
    text: |
      A bishop is a rook the other way round. It slides diagonally in a corner, and along ranks and files in the
      middle. It turns at the line just as a rook does.
    position: white bishop b2
    mark: b2
    answer: a1 a3 c1 c3 d4 e4 e5 e6 d5 f5
    hint: It crosses the line on e5, and may go on by one square in four directions.

  The bishop spares its neighbour:
    text: |
      Like a rook, a bishop captures only in a move that crosses the line. And it never captures with one single step
      along a rank or file.
    position: white bishop e2, black pawn d2
    capture: d2
    moves: 2
    answer: e2f2 f2d2
    illegal: e2d2
    hint: Step back and take a run-up.

  Gala!:
    text: |
      When you threaten a king, you say "Gala!". The call binds nobody: the king may stay where it is, and then you
      may take it. A player with no king left has lost.

      Black has lost one king already, and has just ignored your call.
    position: white king a1 j1, rook d4 h2, bishop e9, black king g6, pawn h7 c8
    win in: 1
    answer: d4g6
    hint: Look for a long run.
    success: Guard your own kings well. With only one left you can no longer win, for one king each is a draw.

  Both kings in the centre:
    text: The main way to win is to have both your kings in the centre at once.
    position: white king e5 g4, pawn d6, black king d7 j10, pawn f6 g7
    win in: 1
    answer: g4f5
    hint: One king is there already.
    success: Inside the centre only pawns and pieces that cross the line can get at a king.

  # The engine found the last three, in its own games and among random positions, and proved each: no defence helps,
  # and no other first move wins as quickly. Pieces that play no part were taken off.

  "Puzzle: closing the net":
    text: Black has one king left, and it can step away from any single threat. Leave it no safe square.
    position: white king b2 f5, rook e7 f9, black king i9
    win in: 2
    answer: e7f8
    hint: The rook on f9 guards the ranks above and below the king. From where would the other guard the ninth?

  "Puzzle: the guard":
    text: Both your kings stand next to the centre. So close, and yet only one move wins.
    position: white king f7 g7, black king c8 e8, pawn f6
    win in: 2
    answer: g7f6
    illegal: f7f6
    hint: The pawn would take a king that steps next to it. Which of your kings may take the pawn?
    success: Only the king on g7 could take the pawn, because only its step crosses the line.

  "Puzzle: the race for the centre":
    text: |
      You are Black. White has one king in the centre, and the other needs two more moves. You need two moves as
      well, and it is your turn. Does it matter which king goes first?
    position: white king f5 h5, rook g4, black king d7 g7
    turn: black
    win in: 2
    answer: d7e6
    hint: Follow the long runs of White's rook. A king that wins the game cannot be taken any more.
    success: The square that the rook guards has to come last. You are ready for a whole game.
