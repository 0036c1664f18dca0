"""What a program plays with: Game, Board and Move."""
