"""One stat block to an Enemy. Words that are no number or attack end up as an ability or as description."""

import re
from itertools import takewhile

from adjudicator.errors import AdjudicatorError
from adjudicator.language.enemies import checks, facts
from adjudicator.language.enemies.attacks import Setting, read_attack
from adjudicator.language.enemies.clauses import Clause, Link, clauses_of
from adjudicator.language.enemies.wording import (
    WORDS,
    any_of,
    could_be_name,
    is_title,
    only,
    outside_asides,
    pattern,
    without_last,
)
from adjudicator.rules.dice import Stat
from adjudicator.rules.enemy import Ability, Attack, Damage, Enemy

MAX_BLOCK_CHARACTERS = 10_000
_LOOK_AHEAD = 12
"""The clauses that can bear on what one is. With no bound, a long list would take quadratic time."""
_CONDITION = pattern(rf"{any_of('conditions')}|[(\[]")


def _joined(clauses: list[Clause]) -> str:
    """The clauses with their own punctuation."""
    text = "".join(clause.text + clause.mark.replace("\t", " ") + " " for clause in clauses)
    return " ".join(text.replace("— ", "—").replace(" —", " — ").split()).rstrip(",;|:—–-•·/ ")


def _has_numbers(clause: Clause) -> bool:
    text = outside_asides(clause.text)
    return bool(facts.find_hp(text) or facts.MODIFIER.search(text) or facts.find_damage(text))


class _Reader:
    def __init__(self, clauses: list[Clause]) -> None:
        self.clauses = clauses
        self.at = 0
        self.part: str | None = None
        """What the label in force announced."""
        self.part_ends_with_line = False
        self.last_numbers = max((at for at, clause in enumerate(clauses) if _has_numbers(clause)), default=0)
        self.name = ""
        self.hp: int | None = None
        self.modifiers: dict[Stat, int] = {}
        self.abilities: list[Ability] = []
        self.attacks: list[Attack] = []
        self.description: list[str] = []
        self.notes: list[str] = []

    def read(self) -> None:
        if not any(clause.label == "name" and clause.mark != "\n" for clause in self.clauses):
            self._name()
        steps = (
            self._label,
            self._hp,
            self._described,
            self._modifier,
            self._glue,
            self._sentence,
            self._attack,
            self._ability,
        )
        while self.at < len(self.clauses):
            clause = self.clauses[self.at]
            if clause.link == Link.LINE and self.part_ends_with_line:
                self.part = None
            if not any(step(clause) for step in steps):
                self._describe(Link.STOP if self.at >= self.last_numbers else Link.DASH)

    def _run(self, weaker_than: Link, most: int = _LOOK_AHEAD) -> list[Clause]:
        """This clause, and those joined to it by weaker links."""
        later = self.clauses[self.at + 1 : self.at + most]
        return [self.clauses[self.at], *takewhile(lambda c: c.link < weaker_than and not c.label, later)]

    def _name(self) -> None:
        if self.at == len(self.clauses):
            return
        first = self.clauses[self.at]
        modifier = facts.MODIFIER.search(first.text)
        if modifier and modifier.start():
            self.name = without_last("glue", first.text[: modifier.start()])
            self.clauses[self.at] = Clause(first.text[modifier.start() :], Link.COMMA, first.mark)
        elif not _has_numbers(first) and first.label in (None, "name"):
            run = self._run(Link.COLON)
            titled = len(run) > 1 and run[1].text.lower().startswith(("the ", "jr", "sr", "esq"))
            whole = not any(map(_has_numbers, run)) and all(is_title(clause.head) for clause in run)
            run = run if whole else run[: 1 + titled]
            name = ", ".join(clause.text for clause in run)
            self.name = name if is_title(name) else without_last("glue", name) or name
            self.at += len(run)

    def _label(self, clause: Clause) -> bool:
        if clause.label is None or clause.label in ("defence", "effect"):
            return False
        if clause.label == "name" and self.name:
            return False
        self.at += 1
        self.part = clause.label
        inline = self.at < len(self.clauses) and self.clauses[self.at].link < Link.LINE
        self.part_ends_with_line = inline and self.part != "description"
        if self.part == "name":
            self._name()
        return True

    def _hp(self, clause: Clause) -> bool:
        if not (found := facts.HP.fullmatch(clause.text)):
            return False
        if self.hp is not None:
            if clause.link == Link.COMMA or self.part in ("description", "abilities"):
                return False
            raise AdjudicatorError(
                f'HP is given twice, as {self.hp} and as "{clause.text}". Is this two enemies?'
            )
        amount = facts.hp_amount(found)
        if isinstance(amount, Damage):
            roll, amount = amount, max(1, amount.dice * (amount.sides + 1) // 2 + amount.bonus)
            self.notes.append(f"HP is given as {roll}, so it has the average: {amount}.")
        self.hp = checks.checked_hp(amount, clause.text)
        self.at += 1
        return True

    def _described(self, clause: Clause) -> bool:
        """Under a "Description:" label, only a line that opens with numbers is anything else."""
        if self.part != "description":
            return False
        if clause.link == Link.LINE and self.description and any(map(_has_numbers, self._run(Link.STOP)[:2])):
            return False
        self._describe(Link.STOP)
        return True

    def _modifier(self, clause: Clause) -> bool:
        found = facts.MODIFIER.search(outside_asides(clause.text))
        if not found or not only("glue", clause.text[: found.start()]):
            return False
        for stat, steps in facts.modifiers_of(found).items():
            if stat in self.modifiers:
                self.notes.append(f"{stat.title()} has more than one modifier, and they were added up.")
            self.modifiers[stat] = self.modifiers.get(stat, 0) + steps
        rest = clause.text[found.end() :].strip()
        if _CONDITION.match(rest):
            self.abilities.append(Ability(name=found[0], text=rest.strip("()[]")))
            if rest[0].isalpha():
                self.notes.append(f'{found[0]} is applied to every test, though the block says "{rest}".')
        elif rest:
            self.clauses[self.at] = Clause(rest, Link.COMMA, clause.mark)
            return True
        self.at += 1
        return True

    def _glue(self, clause: Clause) -> bool:
        """Pass over "none", and words such as "It has" that only lead to a number."""
        joins = only("glue", clause.text) and not is_title(clause.text)
        skipped = joins or clause.text.lower() in WORDS["nothing"] or not re.search(r"\w", clause.text)
        self.at += skipped
        return skipped

    def _sentence(self, clause: Clause) -> bool:
        """Whatever dice follow "When it dies", they are description."""
        opener = clause.text.lower().partition(" ")[0] in WORDS["openers"] and not is_title(clause.head)
        if not opener or clause.link < Link.STOP or self.part in ("abilities", "attacks"):
            return False
        self._describe(Link.STOP)
        return True

    def _attack(self, clause: Clause) -> bool:
        expected = self.part == "attacks" and (could_be_name(clause.head) or self.clauses[self.at - 1].label)
        if expected and not self.part_ends_with_line and clause.mark.startswith(".") and self.attacks:
            expected = False
        setting = Setting(bool(expected), bool(self.attacks), bool(self.description))
        found = read_attack(self.clauses, self.at, setting)
        if found is None or (self.part == "abilities" and found[0].damage is None):
            return False
        attack, self.at = found
        self.attacks.append(attack)
        return True

    def _ability(self, clause: Clause) -> bool:
        name, aside = clause.split_aside()
        if aside is None and could_be_name(name) and (text := self._explanation()):
            self.abilities.append(Ability(name=name, text=_joined(text)))
            self.at += 1 + len(text)
            return True
        if not ((aside and could_be_name(name) and self._stands_apart()) or self._is_listed(clause)):
            return False
        self.abilities.append(Ability(name=name, text=aside))
        self.at += 1
        return True

    def _stands_apart(self) -> bool:
        """Whether a name and its aside are more than the start of a sentence."""
        run = self._run(Link.COLON)
        return len(run) == 1 or not run[1].text[0].islower() or self.at < self.last_numbers

    def _explanation(self) -> list[Clause]:
        """The words after "Keen Nose:", to the end of the sentence, or of the line if the name opened it."""
        opens_line = self.clauses[self.at].link == Link.LINE
        name, *rest = self._run(Link.LINE if opens_line else Link.SECTION, 4 * _LOOK_AHEAD)
        if not rest or rest[0].link not in (Link.COLON, Link.DASH):
            return []
        if facts.is_stats(rest[0].text) and name.text.lower() not in WORDS["not_attacks"]:
            return []
        if rest[0].link == Link.DASH and name.link == Link.DASH and not rest[0].text[0].islower():
            return []
        for length, clause in enumerate(rest[1:], 1):
            inline_part = not opens_line and clause.link != Link.COLON and is_title(clause.head)
            if inline_part or self._opens_part(self.at + 1 + length):
                return rest[:length]
        return rest

    def _opens_part(self, at: int) -> bool:
        """Whether HP, a modifier or a named attack starts at that clause."""
        if facts.is_stats(self.clauses[at].text):
            return True
        found = read_attack(self.clauses, at, Setting(has_attack=True))
        return found is not None and found[0].damage is not None and found[0].name[0].isupper()

    def _is_listed(self, clause: Clause) -> bool:
        """Whether plain words are an item in the list of numbers, and so an ability, or are description."""
        run = self._run(Link.DASH)
        is_sentence = run[-1].mark[:1] in tuple(".!?…")
        before_numbers = self.at < self.last_numbers
        names = all(is_title(item.head) for item in run)
        if self.part == "abilities" and (self.part_ends_with_line or before_numbers or not is_sentence):
            return True
        if clause.link == Link.COMMA:
            return before_numbers or names or not is_sentence
        if any(self._opens_part(self.at + place) for place in range(len(run))):
            return True
        if names:
            return before_numbers or not (is_sentence or self.description)
        return before_numbers and not is_sentence and self.hp is not None

    def _describe(self, until: Link) -> None:
        run = self._run(until, len(self.clauses))
        if self.hp is None:
            run = run[: next((at for at, c in enumerate(run) if at and facts.find_hp(c.text)), len(run))]
        self.description.append(_joined(run))
        self.at += len(run)


def read_enemy(text: str) -> Enemy:
    """The enemy in a stat block. Raises AdjudicatorError where it has no name or no HP."""
    if len(text) > MAX_BLOCK_CHARACTERS:
        raise AdjudicatorError(f"A stat block may have at most {MAX_BLOCK_CHARACTERS:,} characters.")
    reader = _Reader(clauses_of(text))
    reader.read()
    name = checks.checked_name(reader.name)
    if reader.hp is None:
        raise AdjudicatorError(f'{name} has no HP. Add it as a number, as in "5 HP".')
    enemy = Enemy(
        name=name,
        hp=reader.hp,
        modifiers={stat: steps for stat, steps in reader.modifiers.items() if steps},
        abilities=tuple(reader.abilities),
        attacks=tuple(reader.attacks),
        description=" ".join(reader.description) or None,
    )
    checks.check_damage(enemy)
    notes = dict.fromkeys([*reader.notes, *checks.oddities(enemy, reader.description)])
    return enemy.model_copy(update={"notes": tuple(notes)})
