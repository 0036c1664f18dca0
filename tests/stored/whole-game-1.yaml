# A rule file in format 1, as a user saved it. It must open and play the same in every later release: never edit it.
format: 1
name: Marsh
board: {files: 7, ranks: 7, holes: d4}
players: [Herons, Frogs]
starts: Frogs
zones:
  pond: c3:e5
  bank: board - pond
  nest: {herons: ranks 1-2, frogs: ranks 6 to 7}
lines:
  shore: between pond and bank
patterns:
  wader:
    glide: slide up to 3 squares its way without crossing the shore
    turn: step its way across the shore, then maybe step its way
pieces:
  elder:
    letter: K
    picture: crown
    moves:
      walk: step in any direction except backward
      swap: step 2 squares sideways, avoiding attack, bringing a stork to its other side, if neither has moved
  stork: {letter: S, symbol: 鸛, value: 4.5, like: wader, way: {in pond: diagonally, in bank: orthogonally}}
  eel:
    letter: E
    moves:
      wriggle: zigzag up to 2 squares diagonally
      sting: leap 2 by 1 to capture from afar
  newt:
    letter: P
    moves:
      in nest:
        dash: {rule: step 2 squares forward as its first move, choice: Ours.}
      crawl: step forward or sideways without capturing
      vault: hop 1 square diagonally, then step straight, to capture the piece it hopped
setup:
  herons: {elder: d1, stork: a1 g1, eel: b1, newt: b2:f2}
  frogs: {elder: d7, stork: a7 g7, eel: b7, newt: b6:f6}
memories:
  just waded: stork remembers if its last move was across the shore
restrictions:
  safety: no move may leave the own elder open to capture
  tired: stork never captures if it has just waded
captures:
  pinch: newts capture a newt by flanking, also against the rim
promotions:
  growth: newt becomes a stork or eel on the last rank
calls:
  Look out: when the elder is threatened
endings:
  mate: loss if no legal move and in check
  stuck: draw if no legal move
  bathing: win if own elder is in the pond
  long: draw if 40 moves each without a capture or a newt move
examples:
  the elder never goes back:
    position: herons elder b4
    turn: herons
    reaches: {b4: a4 c4 a5 b5 c5}
  the stork turns at the shore:
    position: herons stork b3
    turn: herons
    legal: b3c3 b3b6
    illegal: b3b7 b3d3
  the newt finds nowhere to come down:
    position: frogs newt b6, herons eel c5, newt a5
    reaches: {b6: b5 b4 a6 c6}
  bathing wins:
    position: frogs elder c6, newt a6, herons elder a1, newt b2
    after: c6c5
    result: frogs win
questions:
  eels:
    asks: Do eels sting?
    answers:
      sting: {means: They do., source: Ours}
      harmless: {means: They do not., drop: [sting]}
