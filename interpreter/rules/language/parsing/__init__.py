"""From the text of a sentence to its tree, and what to say or offer where there is none."""
