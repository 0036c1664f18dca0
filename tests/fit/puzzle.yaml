# A small game whose questions interact in every way that fitting must respect.
format: 1
name: Puzzle
board: {files: 5, ranks: 5}
zones: {goal: c3, yard: b2:d4}
lines: {fence: between yard and outside yard}
setup:
  white: {chief: c1, cart: a1 e1, page: b2 d2}
  black: {chief: c5, cart: a5 e5, page: b4 d4}
pieces:
  chief: {letter: K, moves: {walk: step in any direction}}
  cart: {letter: C, moves: {roll: step 1 to 3 squares orthogonally}}
  page:
    letter: P
    moves:
      run: step 1 to 2 squares forward without capturing
      stab: step diagonally forward to capture
      trip: step diagonally forward to capture a page in passing
promotions: {rank: page becomes cart on the last rank}
restrictions: {sacred goal: cart never ends a move in the goal}
calls: {Check: when the chief is threatened}
endings:
  chief lost: loss if no own chief
  arrived: win if the own chief is in the goal and not in check
  stuck: draw if no legal move
questions:
  safety:
    asks: Which?
    answers:
      none: {means: As it stands.}
      soft:
        means: Otherwise.
        add: {restrictions: {guard: "no move may leave the own chief open to capture, unless every move does"}}
      hard:
        means: Otherwise.
        add: {restrictions: {guard: no move may leave the own chief open to capture}}
  carts:
    asks: Which?
    answers:
      plain: {means: As it stands.}
      meek:
        means: Otherwise.
        add: {restrictions: {meek: cart captures only when crossing the fence}}
      tiring:
        means: Otherwise.
        add:
          memories: {tired: cart remembers if its last move was across the fence}
          restrictions: {meek: cart never captures if it is tired}
  goal:
    asks: Which?
    answers:
      centre: {means: As it stands.}
      wide:
        means: Otherwise.
        replace: {zones: {goal: b3:d3}}
  greed:
    asks: Which?
    answers:
      free: {means: As it stands.}
      forced:
        means: Otherwise.
        add: {restrictions: {greed: capturing is compulsory}}
      nipping:
        means: Otherwise.
        add: {captures: {nip: page captures a cart by landing next to it}}
  stuck:
    asks: Which?
    answers:
      draw: {means: As it stands.}
      loss:
        means: Otherwise.
        replace: {stuck: loss if no legal move}
  length:
    asks: Which?
    answers:
      open: {means: As it stands.}
      twice:
        means: Otherwise.
        add: {endings: {again: {rule: draw if the same position occurs 2 times, before: arrived}}}
      # It conflicts with stuck=loss.
      win:
        means: Otherwise.
        replace: {stuck: win if no legal move}
