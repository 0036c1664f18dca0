import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import HealthCheck, settings

ROOT = Path(__file__).resolve().parents[1]

settings.register_profile("seeded", derandomize=True, deadline=None, database=None, suppress_health_check=HealthCheck)
settings.load_profile("seeded")


@pytest.fixture(autouse=True, scope="session")
def this_checkout_in_subprocesses():
    with pytest.MonkeyPatch.context() as patch:
        patch.setenv("PYTHONPATH", str(ROOT))
        yield


@pytest.fixture(autouse=True, scope="session")
def compiled_kernel():
    """Compiled before any test runs, so that none sees the notice about it."""
    from tests.helpers import game

    game("gala").board()


@pytest.fixture
def gala(tmp_path):
    """Runs the real command in an empty folder."""

    def run(*arguments, stdin="", **options):
        command = [sys.executable, "-m", "interpreter", *map(str, arguments)]
        return subprocess.run(command, input=stdin, capture_output=True, encoding="utf-8", cwd=tmp_path, **options)

    return run
