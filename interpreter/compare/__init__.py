"""How two rule sets differ in play. docs/comparing.md describes it."""

from interpreter.compare.comparing import compare, first_witness
from interpreter.compare.results import Citation, Comparison, Difference, View, Witness

__all__ = ["Citation", "Comparison", "Difference", "View", "Witness", "compare", "first_witness"]
