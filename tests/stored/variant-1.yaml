# A variant in format 1, as a user saved it. It must open and play the same in every later release: never edit it.
format: 1
extends: whole-game-1.yaml
answers: {eels: harmless}
drop: [tired, just waded]
replace:
  dash: step 2 squares forward without capturing
  eel: {letter: L}
add:
  pieces:
    elder:
      moves:
        spring: from the nest, leap 2 squares forward
  endings:
    last newt: {rule: loss if no own newt, before: stuck}
examples:
  the elder springs:
    legal: d7d5
