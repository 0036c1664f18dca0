"""Reading what else a move brings about: captures beside it, promotions, memories, hands and longer turns."""
