"""Self-play studies: how each rule set plays, and which differences between them are real.

`plan.Study` says what to play, `running.run` plays it, and `results.Results` holds the figures. This file imports
nothing, so that a worker loads only what it needs to play.
"""
