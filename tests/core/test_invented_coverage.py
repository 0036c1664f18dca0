"""The invented games leave nothing out. A construct that is added to the model fails here at first."""

import pytest

from tests.invented import SEEDS
from tests.invented_coverage import RARE, all_constructs, constructs_in, happenings, resolved


def test_every_construct_of_the_model_is_used():
    assert {"Chain", "Leg.zigzags=True", "Movement.capture=afar", "Leg.into"} <= all_constructs()
    assert all_constructs() - constructs_in(tuple(map(resolved, SEEDS))) == set()


@pytest.mark.slow
def test_the_rare_things_happen():
    assert RARE.difference(*(happenings(resolved(seed), seed) for seed in SEEDS)) == set()
