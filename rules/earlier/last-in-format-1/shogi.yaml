# Frozen: saved games name this wording by its checksum.
format: 1
name: Shogi
board:
  files: 9
  ranks: 9
players:
  - Sente
  - Gote
zones:
  camp: own first 3 ranks
setup:
  sente:
    king: e1
    gold: d1 f1
    silver: c1 g1
    knight: b1 h1
    lance: a1 i1
    bishop: b2
    rook: h2
    pawn: rank 3
  gote:
    king: e9
    gold: d9 f9
    silver: c9 g9
    knight: b9 h9
    lance: a9 i9
    bishop: h8
    rook: b8
    pawn: rank 7
pieces:
  king:
    letter: K
    symbol:
      sente: 玉
      gote: 王
    moves:
      king's step: step in any direction
  rook:
    letter: R
    symbol: 飛
    moves:
      straight slide: slide orthogonally
  bishop:
    letter: B
    symbol: 角
    moves:
      diagonal slide: slide diagonally
  gold:
    letter: G
    symbol: 金
    moves:
      gold's step: step orthogonally or diagonally forward
  silver:
    letter: S
    symbol: 銀
    moves:
      silver's step: step diagonally or straight forward
  knight:
    letter: N
    symbol: 桂
    moves:
      knight's leap: leap 2 by 1 vertically forward
  lance:
    letter: L
    symbol: 香
    moves:
      charge: slide forward
  pawn:
    letter: P
    symbol: 歩
    moves:
      advance: step forward
  dragon:
    letter: "+R"
    symbol: 龍
    like: rook and king
  horse:
    letter: "+B"
    symbol: 馬
    like: bishop and king
  promoted silver:
    letter: "+S"
    symbol: 全
    like: gold
  promoted knight:
    letter: "+N"
    symbol: 圭
    like: gold
  promoted lance:
    letter: "+L"
    symbol: 杏
    like: gold
  tokin:
    letter: "+P"
    symbol: と
    like: gold
promotions:
  rook's promotion: rook may become a dragon on reaching the enemy camp or from the enemy camp
  bishop's promotion: bishop may become a horse on reaching the enemy camp or from the enemy camp
  silver's promotion: silver may become a promoted silver on reaching the enemy camp or from the enemy camp
  knight's promotion: knight may become a promoted knight on reaching the enemy camp
  lance's promotion: lance may become a promoted lance on reaching the enemy camp
  pawn's promotion: pawn may become a tokin on reaching the enemy camp
  knight at the end: knight becomes a promoted knight on the last 2 ranks
  lance at the end: lance becomes a promoted lance on the last rank
  pawn at the end: pawn becomes a tokin on the last rank
hands:
  changing sides: a captured piece goes into the capturer's hand, unpromoted
  drop:
    rule: a rook, bishop, gold, silver, knight, lance or pawn may be dropped on any empty square
    note: It comes down unpromoted, even in the enemy camp.
restrictions:
  king's safety: no move may leave the own king open to capture
  no drop on the last rank: a pawn or lance is never dropped on the last rank
  no knight drop on the last two: a knight is never dropped on the last 2 ranks
  two pawns:
    rule: a pawn is never dropped on a file with an own pawn
    note: In Japanese, nifu. A tokin does not count as a pawn.
  pawn drop mate:
    rule: a pawn is never dropped to give checkmate
    note: In Japanese, uchifuzume. A dropped pawn may give check, and a pawn on the board may advance to give mate.
calls:
  Check: when the king is threatened
endings:
  checkmate: loss if no legal move and in check
  no move: loss if no legal move
  perpetual check:
    rule: loss if the same position occurs 4 times and every own move since gave check
    choice: The checks are counted from the first of the four times.
  repetition:
    rule: draw if the same position occurs 4 times
    note: In Japanese, sennichite. The hands must be the same too. Professionals then play the game again.
