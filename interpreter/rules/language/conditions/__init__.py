"""Reading what a rule asks about a move, a position or the game."""
