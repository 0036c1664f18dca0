import json
import sys
import time
from collections import Counter
from typing import TYPE_CHECKING, Annotated

import typer

from interpreter.cli.options import JsonOption, RulesArgument, print_json
from interpreter.problems import listed, printable

if TYPE_CHECKING:
    from interpreter.checking import Report


def command(
    rules: RulesArgument,
    watch: Annotated[bool, typer.Option("--watch", help="Check again at each save, until Ctrl-C.")] = False,
    as_json: JsonOption = False,
) -> None:
    """Find the mistakes in a rule file, and try its examples."""
    from interpreter.checking import check
    from interpreter.checking.watching import saves

    for _ in saves(rules) if watch else [None]:
        report = check(rules)
        data = {"problems": [problem.as_json() for problem in report.problems]}
        if not as_json:
            _show(report, f"{time.strftime('%H:%M:%S')}  {rules}" if watch else rules)
        elif watch:
            print(json.dumps(data), flush=True)
        else:
            print_json(data)
    raise typer.Exit(0 if report.ok else 1)


def _show(report: "Report", name: str) -> None:
    for problem in report.problems:
        print(problem, end="\n\n", file=sys.stderr, flush=True)
    counts = Counter(problem.severity for problem in report.problems)
    found = [f"{counts[s]} {s}{'s' * (counts[s] > 1)}" for s in ("error", "warning", "note") if counts[s]]
    print(printable(f"{name}: {listed(found, 'and') or 'no problems'}."), flush=True)
