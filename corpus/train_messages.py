"""Fits lexicon/message_weights.txt, a logistic regression: python corpus/train_messages.py

It learns from the texts that the grammar leaves in doubt, and reads the network, so it is trained last.
"""

from collections.abc import Iterator
from random import Random
from typing import NamedTuple

from labelled import CORPUS, training_casts, training_spells
from regression import Example, write_fitted

from adjudicator.language.first_reading import doubtful_signs

WEIGHTS = CORPUS.parent / "lexicon" / "message_weights.txt"
HEADER = "# How strongly each sign says that a message holds a spell. corpus/train_messages.py writes this.\n"
# The network has learned these texts, and so is surer of them than it will be of any other.
SEEN_BY_NETWORK = 0.3
NAMES = 4_000


class Message(NamedTuple):
    text: str
    is_spell: bool
    importance: float = 1


def messages() -> Iterator[Message]:
    # An unclear case may be chatter or a vague cast, so it teaches neither.
    yield from (Message(case["text"], True) for case in training_casts() if case["kind"] != "unclear")
    for folder, importance in ("messages", 1), ("talk", SEEN_BY_NETWORK):
        for said in training_spells(folder):
            yield Message(said.description, said.gold == "magic", importance)
    for spell in Random(0).sample(training_spells("names"), NAMES):
        yield Message(spell.name.lower(), True)
    for spell in training_spells("descriptions"):
        if not spell.name:
            yield Message(spell.description, True, SEEN_BY_NETWORK)


def train_messages() -> None:
    examples = [Example(doubtful_signs(text), *answer) for text, *answer in messages()]
    write_fitted(WEIGHTS, HEADER, [example for example in examples if example.signs])


if __name__ == "__main__":
    train_messages()
