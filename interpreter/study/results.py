"""What a study has found so far."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property

from interpreter.problems import listed
from interpreter.study.differences import (
    HEADLINE_ALARMS,
    OTHER_ALARMS,
    Column,
    Figures,
    Pairing,
    RankedQuestion,
    compare,
    rank_questions,
)
from interpreter.study.figures import figures_of
from interpreter.study.ladder import Climb, climbs
from interpreter.study.plan import Study
from interpreter.study.sensitivity import Sensitivity, sensitivity_of
from interpreter.study.tally import UNFINISHED, Tally
from interpreter.wording.english import counted

CAUTION = "Self-play shows how a reading plays, not that it is the historical one."


@dataclass(frozen=True, repr=False)
class Results:
    study: Study
    tallies: tuple[Tally, ...]  # one for each rule set; on a ladder, at the greatest strength
    weaker: tuple[tuple[Tally, ...], ...] = ()  # the same at each of the study's weaker strengths

    @classmethod
    def of(cls, study: Study, by_place: Sequence[Tally]) -> "Results":
        count = len(study.rule_sets)
        strongest, *weaker = (tuple(by_place[first : first + count]) for first in study.places[::count])
        return cls(study, strongest, tuple(weaker))

    @property
    def played(self) -> int:
        return sum(tally.games for rung in self._rungs for tally in rung)

    @property
    def is_complete(self) -> bool:
        return self.played == self.study.total

    @cached_property
    def figures(self) -> list[Figures]:
        """For each rule set, by group and name: `figures[0]["results", "draws"]`."""
        return list(map(figures_of, self.study.rule_sets, self.tallies))

    @property
    def columns(self) -> list[Column]:
        return list(zip(self.study.rule_sets, self.figures, strict=True))

    @cached_property
    def comparisons(self) -> list[Pairing]:
        return self._compared(self.figures)

    @cached_property
    def ladder(self) -> list[Climb]:
        """Each comparison at every strength, if there are several."""
        weaker = [self._compared(list(map(figures_of, self.study.rule_sets, rung))) for rung in self.weaker]
        return list(climbs(self.study.strengths, [*weaker, self.comparisons])) if weaker else []

    @property
    def sensitivity(self) -> Sensitivity | None:
        return sensitivity_of(self.study, self.comparisons)

    @property
    def setting(self) -> str:
        """How the games were played."""
        if not self.weaker:
            return str(self.study.settings)
        weaker = listed((f"{nodes:,}" for nodes in self.study.weaker), "and")
        return f"{self.study.settings} As many were played at {weaker} nodes; only the ladder shows those."

    @cached_property
    def ranking(self) -> list[RankedQuestion]:
        return rank_questions(self.comparisons) if self.study.tries_answers else []

    @property
    def notes(self) -> list[str]:
        """What a reader must know to take the figures rightly."""
        notes, settings = [], self.study.settings
        if not self.is_complete:
            notes.append(f"Only {self.played:,} of {self.study.total:,} games are played, so all this is provisional.")
        if sensitivity := self.sensitivity:
            notes += [
                f"The chance that luck alone has any difference called real is under {HEADLINE_ALARMS:.0%} for results "
                f"and length, and under {OTHER_ALARMS:.0%} for all the other figures. "
                "'Within noise' means that these games cannot tell, not that there is none.",
                str(sensitivity),
            ]
        if capped := sum(tally.count(UNFINISHED) - tally.stuck for rung in self._rungs for tally in rung):
            notes.append(
                f"The cap stopped {counted(capped, 'game')}. Such a game is unfinished, not drawn, "
                f"and counts as {settings.cap:,} plies long."
            )
        notes += [
            f"In {counted(stuck, 'game')} of {rule_set.label} a player had no move, and no ending says what "
            "follows. Such a game counts as unfinished."
            for rule_set, *tallies in zip(self.study.rule_sets, *self._rungs, strict=True)
            if (stuck := sum(tally.stuck for tally in tallies))
        ]
        notes += [f"{label} was not tried: {reason}" for label, reason in self.study.skipped]
        if settings.player == "random":
            notes.append("Random moves show what the rules let happen. The engine shows what happens when players try.")
        else:
            notes.append(
                "All players are prepared alike: the same engine and nodes, weights worked out from their own rule "
                "set, and no training."
            )
        return notes

    @property
    def _rungs(self) -> tuple[tuple[Tally, ...], ...]:
        return *self.weaker, self.tallies

    def _compared(self, figures: Sequence[Figures]) -> list[Pairing]:
        columns = list(zip(self.study.rule_sets, figures, strict=True))
        return compare([(columns[a], columns[b]) for a, b in self.study.pairs], len(self.study.strengths))

    def __repr__(self) -> str:
        return f"<Results of {self.played:,} games>"
