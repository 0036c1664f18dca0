"""Boards as pictures and as terminal text."""
