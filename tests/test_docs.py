"""The examples in the README and in docs/ are run, each page in a folder of its own.

A `yaml` block that starts with `# name.yaml` is saved under that name, and so is a `pgn` block with `% name.pgn`.
A `python` block is a doctest. In a `console` block each `$` line is run by the shell, and must print what follows
it, where `...` stands for anything.
"""

import doctest
import os
import re
import subprocess
import sys

import pytest

from tests.conftest import ROOT

PAGES = [ROOT / "README.md", *sorted((ROOT / "docs").glob("*.md"))]
FLAGS = doctest.ELLIPSIS | doctest.NORMALIZE_WHITESPACE


def blocks(page):
    return re.findall(r"(?ms)^```(\w*)\n(.*?)^```$", page.read_text(encoding="utf-8"))


def run_console(block, folder):
    prelude = 'gala() { "$GALA_PYTHON" -m interpreter "$@"; }\n'
    environment = os.environ | {"GALA_PYTHON": sys.executable, "NO_COLOR": "1"}
    for command, expected in re.findall(r"(?m)^\$ ((?:.*\\\n)*.*)\n((?:(?!\$ ).*\n)*)", block):
        done = subprocess.run(
            ["bash", "-c", prelude + command],
            cwd=folder,
            env=environment,
            input="",
            stdout=subprocess.PIPE,
            stderr=subprocess.STDOUT,
            encoding="utf-8",
        )
        assert "Traceback" not in done.stdout, done.stdout
        assert doctest.OutputChecker().check_output(expected, done.stdout, FLAGS), f"$ {command}\n{done.stdout}"
        assert done.returncode == 0 or expected.strip(". \n"), f"$ {command}\n{done.stdout}"


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_examples_do_what_the_page_says(page, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    names = {}
    for language, block in blocks(page):
        if language in ("yaml", "pgn") and (file := re.match(r"[#%] (\S+\.(?:ya?ml|pgn))\n", block)):
            (tmp_path / file[1]).write_text(block, encoding="utf-8")
        elif language == "console":
            run_console(block, tmp_path)
        elif language == "python":
            example = doctest.DocTestParser().get_doctest(block, names, page.name, str(page), 0)
            results = doctest.DocTestRunner(optionflags=FLAGS).run(example, clear_globs=False)
            assert results.attempted and not results.failed
            names = example.globs


@pytest.mark.parametrize("page", PAGES, ids=lambda page: page.name)
def test_the_links_lead_somewhere(page):
    links = re.findall(r"\]\((?!https?:)([^)#]+)[^)]*\)", page.read_text(encoding="utf-8"))
    assert [link for link in links if not (page.parent / link).exists()] == []
