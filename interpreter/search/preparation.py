"""The weights from a game's rules, together with what has been learned for just those rules."""

from weakref import WeakKeyDictionary

from interpreter.core.search_area import SearchArea
from interpreter.play.board import Game
from interpreter.rules.model.identity import meaning_key
from interpreter.search.features import Features, features_of
from interpreter.search.learned import Learned, path_in_use, read_learned
from interpreter.search.networks import network_of
from interpreter.search.weights import weights_of

_keys: WeakKeyDictionary[Game, str] = WeakKeyDictionary()
_areas: WeakKeyDictionary[Game, tuple[object, SearchArea]] = WeakKeyDictionary()


def trained_area(game: Game) -> SearchArea:
    """It notices a new weights file. Raises InputError for a damaged one."""
    weights, path = weights_of(game), path_in_use(_keys.get(game) or _keys.setdefault(game, meaning_key(game.rules)))
    if path is None:
        return weights.area
    stamp = path, path.stat().st_mtime_ns
    if game not in _areas or _areas[game][0] != stamp:
        _areas[game] = stamp, learned_area(game, features_of(game.tables, weights.places), read_learned(path))
    return _areas[game][1]


def learned_area(game: Game, features: Features, learned: Learned) -> SearchArea:
    area = weights_of(game).area.with_added(features.by_term(learned.weights))
    return area.with_network(network_of(game.tables, learned.network)) if learned.network else area
