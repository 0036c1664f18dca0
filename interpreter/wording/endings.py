"""Endings in whole sentences."""

from dataclasses import replace

from interpreter.rules.model import meanings as m
from interpreter.wording.conditions import condition_clause
from interpreter.wording.english import agreeing, sentences
from interpreter.wording.viewpoint import Viewpoint


def ending_sentence(view: Viewpoint, ending: m.Ending) -> str:
    if ending.when is False:
        return ""
    if ending.result == "draw":
        clause = condition_clause(replace(view, who="that player"), ending.when)
        if view.names_players or clause.startswith("that player"):
            return sentences(f"the game is drawn if {clause.replace('that player', 'a player', 1)}")
        return sentences(f"the game is drawn if this is true for either player: {clause}")
    view = replace(view, decides_game=True)
    who = view.player(view.side) if view.names_players else "a player"
    verb = "wins" if ending.result == "win" else "loses"
    clause = condition_clause(replace(view, who="they"), ending.when)
    if view.player(1 - view.side) in clause or (view.names_players and view.rules.players[1 - view.side] in clause):
        clause = condition_clause(replace(view, who="the player"), ending.when)  # 'they' could be either
    return sentences(f"{agreeing(who, verb)} if {clause}")
