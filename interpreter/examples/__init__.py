"""Small positions written in a file, with what must be so in them."""
