"""Invented games that use, between them, every construct that can make a move illegal."""

from functools import cache

from tests.helpers import written

ODD = {
    "marsh": """
        board: {files: 6, ranks: 6, holes: c3 d4}
        players: [Herons, Red]
        zones: {pond: b2:e5, bank: board - pond, nest: {herons: a1:f1, red: a6:f6}}
        lines: {shore: between pond and bank}
        setup:
          herons: {elder: c1 d1, eel: a1, frog: b1 e1, archer: f1, newt: a2 b2 e2 f2, stone: c2}
          red: {elder: c6 d6, eel: f6, frog: b6 e6, archer: a6, newt: a5 b5 e5 f5, stone: d5}
        pieces:
          elder: {letter: K, moves: {walk: step in any direction, dash: "step 2 squares orthogonally, avoiding attack"}}
          eel: {letter: E, moves: {wriggle: zigzag diagonally, dive: "slide orthogonally into the pond"}}
          frog:
            letter: F
            moves:
              vault: hop 1 square diagonally, then step straight, to capture the piece it hopped
              paddle: step orthogonally without capturing
          archer:
            letter: A
            moves:
              shot: leap 2 by 1 repeatedly to capture from afar
              wade: step in any direction across the shore, then maybe slide onward within the pond
          newt:
            letter: P
            moves:
              crawl: step forward or sideways
              dart: step 2 to 3 squares forward, only as its first move
              nip: step diagonally to capture a newt or a frog, if it is next to an own newt
          stone: {letter: S}
        promotions:
          growing: newt may become frog or eel on the last rank
        restrictions:
          shelter: no move may leave an own elder open to capture, unless every move does
          hard stone: stone is never captured
          homebody: elder never leaves the own nest unless more enemy newts than own newts
          stiff eel: eel never captures with more than 2 steps
          crowd: frog ends a move in the pond only while at most 2 pieces are in the pond
        endings:
          elders gone: loss if no own elder
          stuck: loss if no legal move
    """,
    "greed": """
        board: {files: 6, ranks: 5}
        zones: {yard: c2:d4}
        lines: {fence: between yard and outside yard}
        setup:
          white: {chief: c1, cart: f1, gun: a1, page: a2 b2 e2 f2, wolf: b1}
          black: {chief: c5, cart: f5, gun: a5, page: a4 b4 e4 f4, wolf: b5}
        pieces:
          chief:
            letter: K
            moves:
              walk: step in any direction
              shuffle: step 2 squares sideways, avoiding attack, bringing a cart to its other side, if neither has moved
              stride: for white, step 2 squares sideways without capturing
          cart: {letter: C, moves: {roll: "slide orthogonally, then maybe step turning by 90 degrees"}}
          gun:
            letter: G
            moves:
              haul: slide orthogonally without capturing
              fire: hop orthogonally, then slide straight to capture
          wolf: {letter: W, moves: {lope: slide diagonally without capturing}}
          page:
            letter: P
            moves:
              run: step 1 to 2 squares forward without capturing
              stab: step diagonally forward
              trip: step diagonally forward to capture a page in passing
        captures:
          bite: wolf captures by landing next to it
        memories:
          tired: cart remembers if its last move was across the fence
        promotions:
          rank: page becomes gun on the last rank
        restrictions:
          greed: capturing is compulsory
          guard: no move may leave the own chief open to capture
          rest: cart never captures if it is tired
          detour: gun never passes through the yard
        endings:
          stuck: loss if no legal move
    """,
}


@cache
def odd(name):
    return written(ODD[name])
