draughts:
  in place of chain:
    After a jump the same piece may keep on jumping, but it doesn't have to.: &may a piece that captures may go on capturing
    Multiple jumps are optional.: *may
    Multiple captures are allowed.: *may
    After capturing, you may continue to capture with the same piece.: *may
    A piece that has captured may make further captures in the same turn if possible.: *may
    Continuing a capture is optional.: *may
    A player may stop after any capture.: *may
    You don't have to continue a multiple jump.: *may
    If another jump is available after a capture, the player may take it but is not required to.: *may
    Multiple jumps are compulsory.: &must a piece that captures must go on capturing
    A piece must keep capturing as long as it can.: *must
    If a piece that has just captured can capture again, it must do so.: *must
    After a capture, if another capture is available, the same piece must continue capturing.: *must
    A piece that jumps must carry on jumping until no more jumps are possible.: *must
    Only kings continue jumping after a capture, and they must.: &kings a king that captures must go on capturing
    Only kings may make multiple jumps.: a king that captures may go on capturing
    There are no multiple jumps.: &single a turn ends after one capture
    Only one capture is allowed per turn.: *single
    A piece may capture only once per turn.: *single
  in place of jumped pieces:
    Each jumped piece is lifted from the board immediately, before the next jump is made.: &leave captured pieces leave the board at once
    Each piece is removed the moment it is jumped.: *leave
    Captured pieces are immediately removed from the board.: *leave
    Jumped pieces are not removed until the move is complete.: &stay captured pieces stay on the board until the turn ends
    Captured pieces are removed only at the end of the turn, and cannot be jumped twice.: *stay
  turns:
    Captured pieces are removed at once.: {refused: says otherwise}
    Multiple jumps are not allowed.: {refused: says otherwise}
chess:
  turns:
    When a knight captures, it may immediately capture again.: a knight that captures may go on capturing
    If you capture a piece, you get another turn.: &again a player who captures moves again
    A capture earns the player an extra move.: *again
    After making a capture, the same player moves again.: *again
    Whoever captures takes another turn.: *again
    Capturing a queen entitles you to move again.: a player who captures a queen may move again
    When a pawn captures, its owner moves again.: a pawn that captures moves again with any piece
    A pawn that reaches the last rank removes an enemy piece of your choice from the board.: >-
      a pawn that reaches the last rank removes an enemy piece
    A knight that captures may move again.: {refused: the same piece}
    A knight that captures may take another enemy piece.: {refused: further capturing move, offers: [
      a knight that captures may go on capturing, a knight that captures may remove an enemy piece]}
    When a knight captures, you move again with the same piece.: {refused: cannot be written}
    A knight may move again.: {refused: does not say when}
morris:
  in place of closing a mill:
    Whenever you make a mill, take away two of your opponent's men.: &two a player who closes a mill removes 2 enemy men
    When a mill is formed, the player removes two opposing men from the board.: *two
    If a player completes a mill, two of the opponent's men are removed.: *two
    A player who closes a mill takes up to two enemy men.: a player who closes a mill may remove 2 enemy men
    A player who closes a mill removes an enemy man on a1.: {refused: is never removed}
    Each mill captures two enemy men.: *two
    Forming a mill allows the player to remove one enemy man.: &may-remove a player who closes a mill may remove an enemy man
    On completing a mill, the player may take an opposing man if he wishes.: *may-remove
    A player who closes a mill may remove any one of the opponent's pieces, but does not have to.: *may-remove
  turns:
    A double mill earns the removal of a second enemy man.: &double a player who closes 2 mills removes an enemy man
    If you complete two mills with one move, remove a second enemy man.: *double
    A man that captures moves again with any piece.: a player who captures moves again
