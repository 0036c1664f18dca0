shogi:
  in place of drop:
    Only pawns and golds may be put back into play from the hand, on any vacant square.: &two >-
      a pawn or gold may be dropped on any empty square
    Instead of moving, a player may drop a pawn or a gold from his hand onto any unoccupied square.: *two
    Captured pawns and golds can be dropped anywhere.: *two
    You may only drop pawns and golds.: *two
    Drops are only allowed in your own camp.: a piece may be dropped in own camp
    Pawns in hand may only be dropped in your own half of the board.: pawn may be dropped in own half
    A pawn must be dropped on an empty square within its own camp.: pawn may be dropped in own camp
    A pawn may be dropped on any empty square, but not in the enemy camp.: pawn may be dropped in (board - enemy camp)
    Any piece in hand except a pawn may be dropped on any empty square.: >-
      a rook, bishop, gold, silver, knight or lance may be dropped on any empty square
    A gold may be dropped on any empty square next to your own king.: gold may be dropped on any empty square if next to own king
  in place of changing sides:
    Captured pieces change sides and go to the captor's hand, unpromoted.: &back >-
      a captured piece goes into the capturer's hand, unpromoted
    A captured piece loses its promotion and goes into the hand of the player who took it.: *back
    When you capture a piece, it goes into your hand and reverts to its unpromoted form.: *back
    Captured pieces go to the captor's hand and keep their promotion.: &kept a captured piece goes into the capturer's hand
    Captured pieces keep their promotion when they go into the capturer's hand.: *kept
    Of the pieces captured, only pawns go into the captor's hand.: &pawns a captured pawn goes into the capturer's hand
    Only captured pawns go to your hand; all other pieces leave the game.: *pawns
    A player keeps captured pawns in hand.: *pawns
    Captured pieces go back to their owner's hand.: {refused: cannot be written}
  hands:
    Only pawns may be dropped.: {refused: still allows}
chess:
  hands:
    Captured pawns may be dropped on any empty square.: {refused: No rule brings}
  calls:
    whenever a queen comes under attack: &queen when a queen is threatened
    Said when a player threatens to capture the enemy queen.: *queen
  memories:
    A rook remembers whether it has captured on its last move.: rook remembers if its last move was capturing
    A rook remembers whether it has ever reached the last rank.: rook remembers if it ever moved to the last rank
  rows:
    a line of three pawns: &three 3 pawns in a row
    three pawns of the same colour in an unbroken line: *three
    three of your own pawns in a row: *three
    four in a row: 4 pieces in a row
  zones:
    The eight squares surrounding e5.: d4:f6 - e5
    the squares orthogonally adjacent to e5: d5 f5 e4 e6
    the four squares next to e5: d5 f5 e4 e6
    the squares next to e5: {refused: diagonal}
    The squares e5 and f6 only.: e5 f6
    Each player's first three rows.: own first 3 ranks
    Files c to f of each player's first two ranks.: files c to f within own first 2 ranks
    All the dark squares along the border.: dark squares within edge
morris:
  in place of placing:
    Players take turns placing their men on vacant points.: a man may be placed on any empty point
    Men are entered on any vacant point except d2 and d6.: a man may be placed on (board - d2 d6)
