"""Reading how a piece moves."""
