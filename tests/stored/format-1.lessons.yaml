format: 1
name: Every key of format 1
about: This file is frozen. Every later release must open it.
rules: gala+turn=any
lessons:
  Reach:
    text: Two steps.
    position: black pawn a7 j7
    turn: black
    reach: c5
    moves: 2
    with: a7
    hint: Diagonally.
    success: There.
    answer: [a7b6, b6c5]
    illegal: a7a6
  Capture:
    position: 10/10/10/10/2p7/10/10/1R8/10/10 w - - 0 1
    capture: c6
  Win:
    position: white king e5 g7, black king a10 j10
    win in: 1
  Mark:
    mark: b3
    answer: c4 d5
