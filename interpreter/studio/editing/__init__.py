"""Changing a rule file for its author, as text, so that comments and layout stay."""
