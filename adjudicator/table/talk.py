"""One sentence from start to finish: read it, play it out on a copy of the table, save, then reply."""

import re
from dataclasses import replace
from threading import Lock
from typing import TYPE_CHECKING, NamedTuple

from adjudicator.api import Conversation
from adjudicator.language.table_talk.orders import (
    Answer,
    NotUnderstoodError,
    Order,
    Reading,
    Rewind,
    Show,
    StatTest,
    Suggest,
    UseFile,
)
from adjudicator.language.table_talk.phrasing import in_a_row
from adjudicator.language.table_talk.reader import read_sentence
from adjudicator.rules.citations import cite
from adjudicator.rules.house import HouseRules
from adjudicator.table.actions import ACTIONS, is_for_the_gm
from adjudicator.table.bestiary import Bestiary
from adjudicator.table.casting import scene_at
from adjudicator.table.reply import Line, Reply, lines_for
from adjudicator.table.roster import roster_of
from adjudicator.table.sitting import RefusalError, Sitting
from adjudicator.table.state import Table, Wizard
from adjudicator.table.status import enemy_status, wizard_status

if TYPE_CHECKING:
    from adjudicator.table.campaign import Campaign

_LOG_SHOWN = 10
# Control characters, and the lone surrogates that stand for bytes which were no text.
_NO_TEXT = re.compile(r"[\x00-\x08\x0b-\x1f\x7f-\x9f\ud800-\udfff]")


class Speaker(NamedTuple):
    house: HouseRules
    player: bool
    files: bool


def _unclear(*lines: str) -> Reply:
    return Reply(outcome="unclear", lines=lines)


def _what_would_work(table: Table, speaker: str | None) -> str:
    if not table.wizards:
        return 'Start with "new wizard Mae", then "add 2 Tavern Goblin: 4HP, Bite, 1d4 damage".'
    name = speaker or table.wizards[0].name
    foe = next((foe.name for foe in table.enemies if foe.hp), None)
    attack = f'"{name} shoots {foe} for 3", ' if foe else ""
    others = f'"{name} tests Grit, rolled 5" or "{name} maneuvers: shuts the door"'
    return f'Try "{name} casts Dust Ward", {attack}{others}.'


class Talk:
    """Remembers only what the next sentence may answer: a refusal, a suggested test, a bare cast, a name."""

    def __init__(self, campaign: "Campaign") -> None:
        self.campaign = campaign
        self._lock = Lock()
        self._refused: Reading | None = None
        self._suggested: Suggest | None = None
        self._conversation: Conversation | None = None
        self._recent: tuple[str, ...] = ()
        self._revision = -1

    def say(self, sentence: str, speaker: Speaker) -> Reply:
        sentence = _NO_TEXT.sub(" ", sentence)
        with self._lock:
            table, position = self.campaign.snapshot()
            if position.revision != self._revision:
                self._refused = self._suggested = self._conversation = None
                self._revision = position.revision
            try:
                # Players are many, so only the GM's pronouns reach back to the sentence before.
                reading = read_sentence(sentence, roster_of(table), () if speaker.player else self._recent)
                if not speaker.player:
                    self._recent = reading.mentioned or self._recent
                reply = self._reply(table, reading, speaker)
            except NotUnderstoodError as error:
                reply = _unclear(str(error))
            return reply.model_copy(update={"revision": self.campaign.revision()})

    def _reply(self, table: Table, reading: Reading, speaker: Speaker) -> Reply:
        if not reading.text:
            return Reply(outcome="answered")
        if speaker.player and (
            reading.overrule or any(is_for_the_gm(table, order) for order in reading.orders)
        ):
            return Reply(outcome="refused", lines=("Only the GM can do that.",))
        if reading.overrule and not reading.orders:
            if self._refused is None:
                return _unclear('There is no refusal to overrule. "Overrule:" may also start a sentence.')
            reading = replace(self._refused, overrule=True)
        return self._obey(table, reading, speaker)

    def _obey(self, table: Table, reading: Reading, speaker: Speaker) -> Reply:
        match reading.orders:
            case []:
                return self._ordinary_ruling(table, reading, speaker)
            case [Show() as order]:
                return self._show(table, order, speaker.player)
            case [Rewind() as order]:
                return self._rewind(order, reading.notes)
            case [Suggest() as order]:
                return self._suggest(order)
            case [UseFile()] if not speaker.files:
                return Reply(
                    outcome="refused", lines=("Files can be named only at the `adjudicator play` prompt.",)
                )
            case [UseFile(job="export", path=path)]:
                return Reply(outcome="answered", export_to=path)
            case [Answer() as order]:
                reading.orders = [self._suggested_test(order)]
        if not all(type(order) in ACTIONS for order in reading.orders):
            return _unclear("Those cannot share a sentence. Say one thing at a time.")
        return self._act(table, reading, speaker)

    def _ordinary_ruling(self, table: Table, reading: Reading, speaker: Speaker) -> Reply:
        if reading.about_table:
            return _unclear("I did not follow that.", _what_would_work(table, reading.speaker))
        caster = table.find(reading.speaker)
        scene = scene_at(table, caster if isinstance(caster, Wizard) else None)
        conversation = Conversation(scene=scene, seed=self.campaign.random.getrandbits(32))
        if not speaker.player and caster is None:
            # Players are many, so only the GM's follow-ups amend the last bare cast.
            conversation = self._conversation = self._conversation or conversation
        conversation.house = speaker.house
        ruling = conversation.say(reading.text)
        if ruling.verdict == "unclear" and ruling.spell is None:
            return _unclear("I did not follow that.", _what_would_work(table, reading.speaker))
        hint = "Nobody cast this, so the table is unchanged. To cast it, start with a wizard's name."
        lines = (hint, *reading.notes) if ruling.kind == "cast" else ()
        return Reply(outcome="answered", ruling=ruling, lines=lines)

    def _show(self, table: Table, order: Show, player: bool) -> Reply:
        if order.topic == "log":
            log = self.campaign.log(_LOG_SHOWN, player)
            return Reply(outcome="answered", log=log, lines=() if log else ("Nothing has happened yet.",))
        if order.topic == "bestiary":
            with self.campaign.store.transaction():
                names = Bestiary(self.campaign.store).names()
            return Reply(
                outcome="answered", lines=(f"The bestiary holds {in_a_row(names) or 'nothing yet'}.",)
            )
        wizards = [w for w in table.wizards if w.name in order.who or not order.who]
        enemies = [foe for foe in table.enemies if foe.name in order.who]
        if order.topic != "sheet" or not (wizards or enemies):
            return Reply(outcome="answered", status=self.campaign.status(player))
        return Reply(
            outcome="answered",
            sheets=tuple(wizard_status(table, wizard) for wizard in wizards),
            enemies=tuple(enemy_status(foe, player) for foe in enemies),
        )

    def _rewind(self, order: Rewind, notes: list[str]) -> Reply:
        store = self.campaign.store
        lines: list[str] = []
        with store.transaction(write=True):
            while len(lines) < order.count and (action := store.step(forward=not order.undo)):
                lines.append(f"{'Undone' if order.undo else 'Redone'}: {action.sentence}")
        if not lines:
            return Reply(
                outcome="answered", lines=(f"There is nothing to {'undo' if order.undo else 'redo'}.",)
            )
        return Reply(outcome="done", changed=True, lines=(*lines, *notes))

    def _suggest(self, order: Suggest) -> Reply:
        if order.stat is None:
            return _unclear(
                f'Which stat? Say "{order.who} tests" and Breath (care, speed, learning), Bone (strength, '
                "endurance), Gunpowder (magic) or Grit (nerve, people)."
            )
        self._suggested = order
        stat = order.stat.title()
        line = f'That calls for {stat}. Say "roll it", "rolled 5", or "{order.who} tests" and another stat.'
        return Reply(outcome="answered", lines=(line,), rule=cite(order.stat))

    def _suggested_test(self, answer: Answer) -> Order:
        test = self._suggested
        if test is None or answer.who not in (None, test.who):
            name = answer.who or "Mae"
            raise NotUnderstoodError(f'A roll for what? Say "{name} tests Grit, rolled {answer.face or 5}".')
        return StatTest(test.who, test.stat, answer.face, test.modifier, test.against)

    def _act(self, table: Table, reading: Reading, speaker: Speaker) -> Reply:
        store = self.campaign.store
        with store.transaction(write=True):
            # Another process may have acted since the sentence was read; its work is built upon.
            if store.position().revision != self._revision:
                table = self.campaign.table()
            table.clock.round_seconds = speaker.house.round_seconds
            before, began = table.pieces(), table.clock.now
            sitting = Sitting(table, Bestiary(store), speaker.house, self.campaign.random, reading.overrule)
            try:
                for order in reading.orders:
                    ACTIONS[type(order)](sitting, order)
            except RefusalError as refusal:
                self._refused = reading
                way_out = "The GM can overrule this." if speaker.player else 'Say "overrule" to allow it.'
                return Reply(
                    outcome="refused", lines=(str(refusal), way_out), rule=refusal.rule, ruling=sitting.ruling
                )
            # Words that were passed over go back to the speaker, but not into the players' log.
            lines = [*sitting.lines, *(Line(note, "") for note in reading.notes)]
            after = table.pieces() | sitting.bestiary.learned
            happened = after != before or not sitting.idle
            if happened:
                store.record(began, reading.text, lines, after)
        return Reply(
            outcome="done" if happened else "answered",
            changed=happened,
            lines=(*lines_for(sitting.lines, speaker.player), *reading.notes),
            ruling=sitting.ruling,
        )
