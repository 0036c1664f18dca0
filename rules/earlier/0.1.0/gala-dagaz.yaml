# Frozen: saved games name this wording by its checksum.
format: 1
name: Gala (Dagaz)
extends: gala.yaml
answers:
  pawn-capture: from-crossing
  centre: holy
  noble-squares: closed
  no-move: loses
