"""One module for each subcommand. Heavy libraries are imported inside `command`, to keep `--help` quick."""
