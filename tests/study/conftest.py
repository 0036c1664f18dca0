import sys
from subprocess import CompletedProcess

import pytest

from interpreter.cli import main
from tests.study.helpers import RACE


@pytest.fixture
def race_file(tmp_path):
    path = tmp_path / "race.yaml"
    path.write_text(RACE, encoding="utf-8")
    return path


@pytest.fixture
def gala(tmp_path, monkeypatch, capsys):
    """The command in this process, which has SciPy loaded already. `helpers.started` gives it one of its own."""

    def run(*arguments):
        monkeypatch.chdir(tmp_path)
        monkeypatch.setattr(sys, "argv", ["gala", *map(str, arguments)])
        with pytest.raises(SystemExit) as end:
            main()
        status, (out, err) = end.value.code, capsys.readouterr()
        return CompletedProcess(arguments, *((1, out, err + status) if isinstance(status, str) else (status, out, err)))

    return run
