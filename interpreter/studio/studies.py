"""Studies that run in the background. They belong to the server, so that one goes on while its page is away."""

import threading
from dataclasses import dataclass, field

from interpreter.problems import InputError
from interpreter.studio.background import in_background
from interpreter.studio.refusal import RefusalError
from interpreter.study.plan import Study
from interpreter.study.results import Results
from interpreter.study.running import run
from interpreter.study.workers import cores

_KEPT = 10


@dataclass
class Run:
    study: Study
    cancel: threading.Event = field(default_factory=threading.Event)
    results: Results | None = None  # so far
    running: bool = True
    failure: str = ""

    async def play(self) -> None:
        def progress(results: Results) -> None:
            self.results = results

        try:
            jobs = max(1, cores() - 1)  # one core is left for the pages
            self.results = await in_background(run, self.study, jobs=jobs, progress=progress, cancel=self.cancel)
        except InputError as error:
            self.failure = error.problems[0].message
        finally:
            self.running = False
            self.cancel.set()  # stops the workers if the server is stopping


class Studies:
    """The latest run for each pair of rule sets. Only one plays at a time, since it takes every core but one."""

    def __init__(self) -> None:
        self._runs: dict[object, Run] = {}

    def latest(self, key: object) -> Run | None:
        return self._runs.get(key)

    def running(self) -> Run | None:
        return next((run for run in self._runs.values() if run.running), None)

    def add(self, key: object, study: Study) -> Run:
        if self.running():
            raise RefusalError("Another study is running. Cancel it first.")
        self._runs.pop(key, None)
        self._runs = dict([*self._runs.items(), (key, Run(study))][-_KEPT:])
        return self._runs[key]
