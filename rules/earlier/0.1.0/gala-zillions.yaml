# Frozen: saved games name this wording by its checksum.
format: 1
name: Gala (Zillions)
extends: gala.yaml
answers:
  noble-squares: closed
  king-loss: play-on
