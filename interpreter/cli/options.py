"""Arguments and output that several commands share."""

import json
from typing import Annotated

import typer

RulesArgument = Annotated[
    str,
    typer.Argument(metavar="RULES", help="A bundled game or a rule file, perhaps with answers: gala+turn=forward."),
]
FenOption = Annotated[str | None, typer.Option("--fen", metavar="FEN", help="Start from this position.")]
JsonOption = Annotated[bool, typer.Option("--json", help="Print JSON.")]


def print_json(data: object) -> None:
    print(json.dumps(data, indent=2, allow_nan=False))
