"""Rebuilds lexicon/topic_weights.txt from corpus/rules_questions.txt: python corpus/train_topics.py"""

from collections import Counter, defaultdict
from collections.abc import Iterable
from math import log
from pathlib import Path

from adjudicator.language.topic_cues import features, filler_features, read_question
from adjudicator.language.topics import CHATTER

QUESTIONS = Path(__file__).with_name("rules_questions.txt")
WEIGHTS = Path(__file__).parents[1] / "lexicon" / "topic_weights.txt"
_HEADER = (
    "# How strongly a word or a set speaks for each rule, in tenths. corpus/train_topics.py writes this.\n"
)
_SATURATION = 1.2
_SMALL_WORD = 4
_FAINTEST = 3


def examples() -> list[tuple[list[str], str]]:
    """The rules that may lead each answer, and the question."""
    lines = QUESTIONS.read_text(encoding="utf-8").splitlines()
    pairs = (line.split(": ", 1) for line in lines if not line.startswith("#"))
    return [(rules.split(), question) for rules, question in pairs]


def weights_text(cases: Iterable[tuple[list[str], str]]) -> str:
    """BM25, with all of a rule's questions as one document."""
    documents: dict[str, Counter[str]] = defaultdict(Counter)
    for rules, question in cases:
        documents[rules[0]].update(features(read_question([question])))
    spread = Counter(feature for document in documents.values() for feature in document)
    mean_length = sum(document.total() for document in documents.values()) / len(documents)
    small = filler_features()
    weights = defaultdict(list)
    for rule, document in sorted(documents.items()):
        damping = _SATURATION * (1 + document.total() / mean_length) / 2
        for feature, count in document.items():
            rarity = log(len(documents) / spread[feature])
            # Small words tell talk from questions on the rules, but hardly one rule from another.
            is_small = rule != CHATTER and feature in small
            tenths = round(
                (_SMALL_WORD if is_small else 10) * rarity * count * (1 + _SATURATION) / (count + damping)
            )
            if tenths >= _FAINTEST:
                weights[feature].append(f"{rule} {tenths}")
    return _HEADER + "".join(f"{feature}\t{' '.join(weights[feature])}\n" for feature in sorted(weights))


if __name__ == "__main__":
    WEIGHTS.write_text(weights_text(examples()), encoding="utf-8")
