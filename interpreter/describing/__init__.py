"""What each rule of a game means, whom it touches and how it looks on a board. Start with `describe_rules`."""

from interpreter.describing.descriptions import RuleDescription, describe_rules, rules_at
from interpreter.describing.touched import Touched

__all__ = ["RuleDescription", "Touched", "describe_rules", "rules_at"]
