"""What `gala play` is made of."""
