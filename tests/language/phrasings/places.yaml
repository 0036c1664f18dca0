chess:
  zones:
    Ranks one to three.: a1:h3
