# The marked pieces are those that stand in such a row.
3 guards in a row:
  - board: |
      G! .  .  G  G  T
      .  G! .  .  .  .
      .  .  G! .  .  g
      .  .  .  .  .  G
      .  .  .  .  .  G
      G! G! G! G! .  .
  - with: {board: {joined: orthogonally}}
    board: |
      G  .  .  .  .  .
      .  G  .  .  .  .
      .  .  G  .  .  G!
      .  .  .  .  .  G!
      .  .  .  .  .  G!
      G  G  .  G  .  .
4 guards or towers in a row orthogonally:
  board: |
    G  .  .  .  .  G
    .  T  .  .  .  G
    .  .  G  .  .  G
    .  .  .  G  .  C
    .  .  .  .  .  .
    G! T! T! G! .  .
5 guards in a row in any direction:
  with: {board: {joined: orthogonally}}
  board: |
    G! .  .  .  .  .
    .  G! .  .  .  .
    .  .  G! .  .  .
    .  .  .  G! .  .
    .  .  .  .  G! .
    G  G  G  G  .  .
