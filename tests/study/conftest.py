import pytest

from tests.study.helpers import RACE


@pytest.fixture
def race_file(tmp_path):
    path = tmp_path / "race.yaml"
    path.write_text(RACE, encoding="utf-8")
    return path


@pytest.fixture(autouse=True)
def no_studies_saved_yet(tmp_path_factory, monkeypatch):
    monkeypatch.setenv("GALA_STUDIES", str(tmp_path_factory.mktemp("studies")))
