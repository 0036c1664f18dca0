"""Reading squares, directions and what lies on the board."""
