"""The first sample of rulebook wordings. A model wrote the sets beside it, and said what each line means."""

import pytest

from benchmarks.wordings import RIGHTLY_REFUSED, SETS, UNDERSTOOD, scores


@pytest.mark.slow
@pytest.mark.filterwarnings("ignore::interpreter.ChangedMeaningWarning")
def test_each_is_understood_or_rightly_refused():
    found = list(scores([SETS / "first.jsonl"]))
    assert len(found) == 66
    assert [str(score) for score in found if score.verdict not in (UNDERSTOOD, RIGHTLY_REFUSED)] == []
