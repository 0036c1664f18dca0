"""Training, and the files that it keeps."""

import json
import shutil
import signal
import subprocess
import threading
import time

import pytest

import interpreter
from interpreter import InputError
from interpreter.rules.model.identity import meaning_key
from interpreter.search import Engine
from interpreter.search.features import features_of
from interpreter.search.learned import BUNDLED_FOLDER, Learned, own_path, read_learned
from interpreter.search.weights import weights_of
from interpreter.study.plan import Study
from interpreter.study.running import run
from interpreter.study.settings import Settings
from interpreter.training.network import LEAST_GAMES
from interpreter.training.trainer import Trainer, forget, starting_point, unfinished_path
from tests.formats.samples import STORED
from tests.helpers import game, written
from tests.running import COMMAND

MISLED = """
format: 2
name: Misled
board: {files: 5, ranks: 6}
pieces:
  giant: {letter: G, value: 0.3, moves: {run: slide in any direction}}
  dwarf: {letter: D, value: 3, moves: {plod: step orthogonally}}
setup: {white: {giant: a1 + e1, dwarf: a2:e2}, black: {giant: a6 + e6, dwarf: a5:e5}}
endings: {few: loss if at most 2 own pieces, stuck: loss if no legal move}
"""
BARREN = """
    name: Barren
    board: {files: 1, ranks: 4}
    pieces: {post: {letter: P, moves: {plod: step forward without capturing}}}
    setup: {white: {post: a1}, black: {post: a4}}
    endings: {stuck: draw if no legal move}
"""


def trained(rules, games, jobs=2, show=lambda _: None, stop=None):
    return Trainer(rules, starting_point(rules)[0], jobs, stop).train(None, games, show)


def path_of(rules):
    return own_path(meaning_key(rules.rules))


def teach(rules, weights):
    Learned(weights, ("by hand",)).save(path_of(rules), rules.name)


def taken(engine):
    """The bishop has the choice of a rook and a knight."""
    return str(engine.search(engine.game.board("7k/7p/1r3n2/8/3B4/8/P7/K7 w"), 3_000).move)


@pytest.mark.slow
def test_wrong_values_are_put_right_and_can_be_forgotten(gala, tmp_path):
    (tmp_path / "misled.yaml").write_text(MISLED)
    done = gala("train", "misled.yaml", "--games", 200)
    assert "the rules alone" in done.stderr and "now plays these rules with them" in done.stdout
    rules = interpreter.load(str(tmp_path / "misled.yaml"))
    board = rules.board("ddd2/5/G4/5/5/DDD2 w"), rules.board("ddd2/5/D4/5/5/DDD2 w")
    giant, dwarf = (Engine(rules).search(each, 1).score for each in board)
    giant_before, dwarf_before = (Engine(rules, trained=False).search(each, 1).score for each in board)
    assert giant - dwarf > giant_before - dwarf_before
    assert read_learned(path_of(rules)).commands == ("gala train misled.yaml --games 200",)
    assert "forgotten" in gala("train", "misled.yaml", "--forget").stdout
    assert Engine(rules).search(board[0], 1).score == giant_before


@pytest.mark.slow
def test_the_number_of_threads_changes_nothing():
    rules, outcomes = interpreter.load_text(MISLED), []
    for jobs in (1, 3):
        progress = trained(rules, 50, jobs)
        outcomes.append((progress, starting_point(rules)[0]))
        assert forget(rules)
    assert outcomes[0] == outcomes[1]
    assert outcomes[0][1].weights


@pytest.mark.parametrize("games", [5, LEAST_GAMES])
def test_weights_that_win_no_match_are_not_used(games):
    rules = written(BARREN)
    progress = trained(rules, games)
    assert progress.stage == "not taken" and "plays as before" in str(progress)
    assert not path_of(rules).exists()


@pytest.mark.slow
def test_a_stopped_training_goes_on_from_its_last_round_and_keeps_others_out():
    rules, stop = interpreter.load_text(MISLED), threading.Event()

    def show(progress):
        if progress.games == 45:
            with pytest.raises(InputError, match="being trained already"):
                forget(rules)
            stop.set()

    stopped = trained(rules, 10_000, show=show, stop=stop)
    assert (stopped.stage, stopped.games, path_of(rules).exists()) == ("stopped", 40, False)
    trained(rules, 20)
    assert [command.split()[-1] for command in starting_point(rules)[0].commands] == ["40", "20"]


@pytest.mark.slow
@pytest.mark.skipif(not hasattr(signal, "SIGHUP"), reason="needs POSIX signals")
def test_ctrl_c_stops_it_in_good_order(tmp_path):
    (tmp_path / "misled.yaml").write_text(MISLED)
    command = [*COMMAND, "train", "misled.yaml", "--minutes", "30", "--jobs", "1"]
    with subprocess.Popen(command, cwd=tmp_path, stdout=subprocess.PIPE, text=True) as process:
        while process.poll() is None and not unfinished_path(interpreter.load_text(MISLED)).exists():
            time.sleep(0.1)
        process.send_signal(signal.SIGINT)
        assert "Stopped after" in process.communicate(timeout=60)[0]
    assert process.returncode == 130


def test_a_variant_starts_from_its_nearest_trained_parent(tmp_path):
    (tmp_path / "child.yaml").write_text("format: 2\nname: Child\nextends: gala")
    (tmp_path / "grandchild.yaml").write_text("format: 2\nname: Grandchild\nextends: child.yaml")
    child, grandchild = (interpreter.load(str(tmp_path / name)) for name in ("child.yaml", "grandchild.yaml"))
    assert (
        starting_point(grandchild)[0] == starting_point(game("gala+turn=forward"))[0] == starting_point(game("gala"))[0]
    )
    assert starting_point(grandchild)[0].weights
    teach(child, {"turn": (1, 2)})
    assert starting_point(grandchild) == (Learned({"turn": (1, 2)}, ("by hand",)), "child.yaml")


def test_the_users_weights_come_before_the_bundled_and_are_noticed_at_once():
    assert taken(Engine(game("chess"))) == "d4b6"
    teach(game("chess"), {"knight: on the board": (2_000, 2_000), "dragon: on the board": (1, 1)})
    assert (taken(Engine(game("chess"))), taken(Engine(game("chess"), trained=False))) == ("d4f6", "d4b6")


@pytest.mark.slow
def test_a_study_is_not_changed_by_training():
    study = Study.of([game("chess")], Settings("engine", 2, cap=30, nodes=200))
    before = run(study, jobs=1).tallies
    teach(game("chess"), {"pawn: on the board": (-2_000, -2_000)})
    after = run(study, jobs=1)
    assert after.tallies == before and "and no training" in after.notes[-1]


@pytest.mark.parametrize("version", [1, 2])
def test_each_format_opens(version):
    """The first sample prizes knights, and the second has a network that fears Black's."""
    path_of(game("chess")).parent.mkdir()
    shutil.copy(STORED / f"weights-{version}.json", path_of(game("chess")))
    names = features_of(game("chess").tables, weights_of(game("chess")).places).names
    assert read_learned(path_of(game("chess"))).weights.keys() <= set(names)
    assert taken(Engine(game("chess"))) == "d4f6"


@pytest.mark.parametrize("path", sorted(BUNDLED_FOLDER.glob("*.json")), ids=lambda path: path.stem)
def test_bundled_weights_belong_to_their_game_as_it_stands(path):
    """After a change of its rules, train it again and replace the file."""
    name, _, key = path.stem.rpartition("-")
    assert key == meaning_key(game(name).rules)
    assert read_learned(path).weights.keys() <= set(features_of(game(name).tables, weights_of(game(name)).places).names)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "damaged"),
        ("[1]", "damaged"),
        ('{"format": 1, "weights": {"turn": [1]}}', "damaged"),
        ("[" * 100_000, "damaged"),
        ('{"format": 3}', "later version"),
        *(
            (json.dumps({"network": {"bias": bias}, "format": 2, "commands": [], "match": "", "weights": {}}), cause)
            for bias, cause in (([1], "without 32 numbers"), ([0.5] * 32, "damaged"), ([10**30] * 32, "not a number"))
        ),
        (
            json.dumps({"format": 1, "commands": [], "match": "", "weights": {"turn": [float("nan"), 0]}}),
            "not a number",
        ),
    ],
    ids=lambda value: value[:26],
)
def test_a_faulty_weights_file_is_named_and_can_be_forgotten(gala, text, cause):
    teach(game("chess"), {})
    path_of(game("chess")).write_text(text)
    done = gala("best", "chess", "--nodes", 1)
    assert done.returncode == 1 and cause in done.stderr and path_of(game("chess")).name in done.stderr
    assert gala("train", "chess", "--forget").returncode == gala("best", "chess", "--nodes", 1).returncode == 0


@pytest.mark.parametrize("options", [("--minutes", 0), ("--minutes", "nan"), ("--games", 5, "--forget")])
def test_impossible_options_are_refused(gala, options):
    assert gala("train", "chess", *options).returncode == 2
