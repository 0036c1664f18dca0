format: 1
name: The encyclopedia article
examples:
  the bishop spares its neighbour:
    position: white bishop e2, black pawn d2
    illegal: e2d2
  the first steps:
    reaches: {a4: b5, b3: c4 d5}
  one king each:
    position: white king d4, black king d5 j10
    turn: white
    after: d4d5
    result: draw
    check: no
