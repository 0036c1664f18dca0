"""Everything that `gala check` finds: the loader's errors, warnings, and examples that do not hold."""

from interpreter.checking.report import Report, check, check_text

__all__ = ["Report", "check", "check_text"]
