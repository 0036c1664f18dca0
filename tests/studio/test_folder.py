"""Which files the studio lists, and when it refuses to write."""

import shutil

import pytest

from interpreter.bundle import RULES_FOLDER
from interpreter.studio.folder import ChangedOnDiskError, Folder, fingerprint
from interpreter.studio.refusal import RefusalError
from tests.studio.driving import RACE


@pytest.fixture
def folder(tmp_path):
    (tmp_path / "in").mkdir()
    (tmp_path / "in" / "race.yaml").write_text(RACE)
    (tmp_path / "outside.yaml").write_text(RACE)
    return Folder(tmp_path / "in")


def test_it_lists_rule_files_and_nothing_else(folder):
    (folder.root / "year 7").mkdir()
    (folder.root / "year 7" / "Věž.YML").write_text("format: 1\nname: 'Věž'  # ours\nextends: chess\n", "utf-16")
    (folder.root / "settings.yaml").write_text("name: not a game\n")
    (folder.root / "picture.yaml").write_bytes(b"\xff\xd8\xff")
    (folder.root / "link.yaml").symlink_to("../outside.yaml")
    (folder.root / "loop.yaml").symlink_to("loop.yaml")
    (folder.root / "up").symlink_to("..")
    games = folder.games()
    assert games["gala"] == "Gala"
    assert {file: title for file, title in games.items() if "." in file} == {
        "race.yaml": "Race · race.yaml",
        "year 7/Věž.YML": "Věž · year 7/Věž.YML",
    }


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_a_file_from_notepad_keeps_its_line_ends(folder, encoding):
    (folder.root / "race.yaml").write_text(RACE, encoding, newline="\r\n")
    text = folder.read("race.yaml")
    assert text == RACE
    folder.save("race.yaml", text + "# more\n", fingerprint(text))
    assert (folder.root / "race.yaml").read_bytes() == (RACE + "# more\n").replace("\n", "\r\n").encode()


@pytest.mark.parametrize("meanwhile", [b"# theirs\n", b"\xff\xd8\xff", None])
def test_a_file_that_changed_or_went_is_left_so(folder, meanwhile):
    path = folder.root / "race.yaml"
    path.write_bytes(meanwhile) if meanwhile else path.unlink()
    with pytest.raises(ChangedOnDiskError):
        folder.save("race.yaml", "# mine\n", fingerprint(RACE))
    assert (path.read_bytes() if path.exists() else None) == meanwhile


def test_no_link_or_path_leads_a_save_outside(folder):
    (folder.root / "link.yaml").symlink_to("../outside.yaml")
    (folder.root / "dangling.yaml").symlink_to("../new.yaml")
    for file in ("link.yaml", "../outside.yaml"):
        with pytest.raises(RefusalError):
            folder.save(file, "# mine\n", fingerprint(RACE))
    with pytest.raises(RefusalError):
        folder.create(folder.path_for("dangling"), "# mine\n")
    assert folder.create(folder.path_for("../../up.yaml"), "# mine\n") == "up.yaml"
    assert sorted(path.name for path in folder.root.parent.iterdir()) == ["in", "outside.yaml"]
    assert (folder.root.parent / "outside.yaml").read_text() == RACE


def test_a_bundled_file_is_safe_even_when_it_lies_in_the_folder(folder, monkeypatch):
    bundled = folder.root / "rules"
    shutil.copytree(RULES_FOLDER, bundled)
    monkeypatch.setattr("interpreter.studio.folder.RULES_FOLDER", bundled)
    (folder.root / "link.yaml").symlink_to(bundled / "gala.yaml")
    text = (bundled / "gala.yaml").read_text(encoding="utf-8")
    for file in ("rules/gala.yaml", "link.yaml"):
        with pytest.raises(RefusalError, match="never overwritten"):
            folder.save(file, "# mine\n", fingerprint(text))


def test_a_new_file_never_takes_the_place_of_another(folder):
    with pytest.raises(RefusalError, match="exists already"):
        folder.create(folder.path_for("Race"), "# mine\n")
    assert (folder.root / "race.yaml").read_text() == RACE
    assert folder.free_title("Race") == "Race 2"
