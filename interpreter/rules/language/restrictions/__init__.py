"""Reading what may not be done."""
