"""Lessons, courses and the book: teaching material that the rules make and judge."""
