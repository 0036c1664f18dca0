"""Why a move is or is not legal, in the words of the rule file. `Board.why` is the way in."""
