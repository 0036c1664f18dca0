"""The Build tab of Edit: a game put together by pointing and choosing, with one module for each step."""
