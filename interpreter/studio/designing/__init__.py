"""From what has been pointed at and chosen to sentences of the rule language. Nothing here shows anything."""
