"""The steps that put restrictions, promotions, captures and endings together from choices."""

from functools import partial

from interpreter.drawing.marks import Marks
from interpreter.play.board import Game
from interpreter.studio.background import in_background
from interpreter.studio.designing.forms import SQUARES, Field, Form, Sentence, rules_under, with_sentences, without_rule
from interpreter.studio.designing.places import areas
from interpreter.studio.designing.rule_forms import ending, rule_builders
from interpreter.studio.editing.squares import rectangle
from interpreter.studio.refusal import RefusalError
from interpreter.studio.views.build.step import Step, labelled, piece_button, show_offered, show_written, why_not
from interpreter.studio.widgets.board import BoardView
from interpreter.studio.widgets.controls import FAULTS, announcer, box, button, select, start, text
from interpreter.studio.widgets.notes import show_note
from interpreter.wording.description import rule_sentences
from interpreter.wording.names import square_noun


class RulesStep(Step):
    needs_pieces = sweeps = True
    noun = "rule"
    sections: tuple[str, ...] = ("restrictions", "promotions", "captures", "hands", "turns")

    def build(self, form: Form) -> list[Sentence]:
        builders = rule_builders(self.rules)
        return builders[form.one("sort", "A rule to", {title: title.lower() for title in builders})](form)

    def _filled(self) -> tuple[Form, list[Sentence]]:
        form = Form(self.rules, self.chosen)
        return form, self.build(form)

    def show(self) -> None:
        rules, (form, sentences) = self.rules, self._filled()
        with box("fields"):
            for field in form.fields:
                self._show_field(field)
        if form.pointed is not None:
            text(f"Click the {square_noun(rules.geometry)}s on the board. They are the same for both players.", "task")
        self._offer = announcer("stack offer")
        if form.pointed != frozenset():
            start(partial(self._show_offer, sentences))
        text(f"The {self.noun}s that the game has", tag="h2")
        found = [(section, rule) for section in self.sections for rule in rules_under(rules, section)]
        for section, rule in found:
            edit = partial(without_rule, section=section, name=rule.name)
            show_written(rule.name, rule_sentences(rules, rule), partial(self.bench.apply, edit))
        if not found:
            text("None yet." + " A game needs none." * (self.noun == "rule"), "muted")

    def _show_field(self, field: Field) -> None:
        if isinstance(field.value, str):
            select(field.label, field.options, field.value, partial(self.choose, field.key))
            return
        with (
            labelled(f"{field.label} (one or more)" if len(field.options) > 1 else field.label).classes("above"),
            box("line pieces"),
        ):
            for name in field.options:
                toggled = [other for other in field.options if (other in field.value) != (other == name)]
                action = partial(self.choose, field.key, toggled or field.value)
                piece_button(self.rules, name, action, name in field.value)

    async def _show_offer(self, sentences: list[Sentence]) -> None:
        offer, draft, game, last = self._offer, self.bench.draft, self.game, sentences[-1]
        text_now, new, fault = draft.good_text, None, ""
        try:
            new = await in_background(lambda: draft.game_of(with_sentences(text_now, game, sentences)))
        except FAULTS as error:
            fault = why_not(error, draft)
        if offer.is_deleted:
            return
        with offer:
            if new is None:
                show_note("bad", fault)
                return
            for sentence in sentences:
                old = {rule.name for rule in rules_under(game.rules, sentence.section)}
                rule = next(rule for rule in rules_under(new.rules, sentence.section) if rule.name not in old)
                show_offered(sentence.text, rule_sentences(new.rules, rule))
            if any(other.meaning == rule.meaning for other in rules_under(game.rules, last.section)):
                show_note("good", f"The game has this {self.noun}.")
                return
            if _ends_at_once(game, new):
                show_note("info", "With the present set-up, this would end the game before its first move.")
            with box("line"):
                button(f"Add this {self.noun}", partial(self._write, sentences), "add", main=True)

    async def _write(self, sentences: list[Sentence]) -> None:
        await self.bench.apply(partial(with_sentences, sentences=sentences))

    def draw_choices(self, view: BoardView) -> None:
        """A place that has been chosen is marked, as the first player has it unless the rule is for the second."""
        rules, (form, _) = self.rules, self._filled()
        values = {field.key: field.value for field in form.fields}
        side = int(values.get("player") == f"{rules.players[1]} ")
        named = (
            area.squares[side] for area in areas(rules) if area.words in (values.get("place"), values.get("there"))
        )
        marked = frozenset().union(*named) if form.pointed is None else form.pointed
        view.show_pieces(rules, rules.setup, None, Marks(highlighted=marked))

    def point(self, place: str) -> None:
        self.drop(place, place)

    def drop(self, origin: str, target: str) -> None:
        geometry, old = self.rules.geometry, self._filled()[0].pointed
        first, last = geometry.parse(origin), geometry.parse(target)
        if old is None:
            raise RefusalError(f"To point, first choose '{square_noun(geometry)}s that I point at' as a place.")
        if first is not None and last is not None:
            swept = rectangle(geometry, first, last)
            self.choose(SQUARES, sorted(map(geometry.name, old - swept if first in old else old | swept)))


class EndingsStep(RulesStep):
    noun = "ending"
    sections = ("endings",)

    def build(self, form: Form) -> list[Sentence]:
        return ending(form)


def _ends_at_once(old: Game, new: Game) -> bool:
    return new.board().is_game_over() and not old.board().is_game_over()
