"""Studies that earlier versions saved open, report and are played on, to the totals that those versions reached."""

import json
import sqlite3
from contextlib import closing
from dataclasses import replace

import pytest

from interpreter.notation.pgn import parse_pgn
from interpreter.problems import InputError
from interpreter.studio.studies import Studies
from interpreter.study.games import pgn_games
from interpreter.study.plan import EARLIER_PROGRAMS, Study
from interpreter.study.report import as_html
from interpreter.study.resuming import studies_folder, usual_path
from interpreter.study.running import open_results, run
from tests.formats.samples import STORED, with_former_fixes
from tests.helpers import game

VERSIONS = ("0.1.0", "last-in-format-1", "before-passes", "before-networks")
BUNDLED = [f"{player}-{version}.study" for version in VERSIONS for player in ("random", "engine")]
CHANGED = "changed-sentences-1.study"


def unplayed(name, path):
    """A copy of the sample that has lost its games."""
    path.write_bytes((STORED / name).read_bytes())
    with closing(sqlite3.connect(path, isolation_level=None)) as database:
        database.executescript("DELETE FROM batches; DELETE FROM tallies")
    return path


def asked_again(name):
    """Xiangqi has gained rules since, so only its stored ones can go on."""
    study = open_results(STORED / name).study
    return Study.of(
        [each.game() if each.spec == "xiangqi" else game(each.spec) for each in study.rule_sets], study.settings
    )


def test_each_earlier_program_has_samples():
    assert {open_results(STORED / name).study.program for name in BUNDLED} == set(EARLIER_PROGRAMS)


@pytest.mark.slow
@pytest.mark.parametrize("name", BUNDLED[::2])
def test_a_study_of_random_games_is_resumed(name, tmp_path):
    resumed = run(asked_again(name), jobs=1, save=unplayed(name, tmp_path / "s"))
    assert resumed.tallies == open_results(STORED / name).tallies


@pytest.mark.slow
@pytest.mark.parametrize("name", BUNDLED[1::2])
def test_the_games_of_an_earlier_engine_open_and_are_not_mixed_with_todays(name, tmp_path):
    saved = open_results(STORED / name)
    assert len(list(parse_pgn("".join(pgn_games(STORED / name, jobs=1))))) == saved.played == saved.study.total
    with pytest.raises(InputError, match="begun by another version of Gala"):
        run(asked_again(name), jobs=1, save=unplayed(name, tmp_path / "s"))


@pytest.mark.slow
def test_a_study_under_changed_sentences_is_resumed_once_its_files_say_what_they_meant(gala, tmp_path):
    saved, path = open_results(STORED / CHANGED), unplayed(CHANGED, tmp_path / "s")
    rule_sets, settings = saved.study.rule_sets, saved.study.settings
    command = ["study", *(r.spec for r in rule_sets), "--games", settings.games, "--cap", settings.cap, "--jobs", 1]
    for rule_set in rule_sets:
        (tmp_path / rule_set.spec).write_text(with_former_fixes(rule_set.text))
    assert json.loads(gala(*command, "--save", path, "--json").stdout)
    assert open_results(path).tallies == saved.tallies


@pytest.mark.slow
def test_a_study_under_changed_sentences_reports_and_gives_its_games():
    saved = open_results(STORED / CHANGED)
    assert "named-win.yaml" in as_html(saved)
    results = [record.result for record in parse_pgn("".join(pgn_games(STORED / CHANGED, jobs=1)))]
    assert len(results) == saved.played == 800
    assert results.count("1-0") == sum(tally.count("white") for tally in saved.tallies) > 0


def test_the_terminal_and_the_studio_find_the_file_in_which_an_earlier_version_began():
    study = asked_again(BUNDLED[0])
    fresh = usual_path(study, restart=False)
    fresh.unlink()
    earlier = unplayed(BUNDLED[0], fresh.with_name(f"{fresh.name.partition('-')[0]}-earlier.study"))
    assert usual_path(study, restart=False) == earlier
    in_the_studio = unplayed(BUNDLED[0], studies_folder() / "studio-earlier.study")
    assert Studies().add(study).path == in_the_studio
    assert Studies().add(replace(study, settings=replace(study.settings, seed=9))).path != in_the_studio
