import re

from hypothesis import given
from hypothesis import strategies as st

from adjudicator.language.grammar import Phrase
from adjudicator.language.scanner import Atom, Scanner

QUANTIFIERS = {"": (1, 1), "?": (0, 1), "*": (0, 99), "+": (1, 99)}
atoms = st.tuples(st.text("abc", min_size=1, max_size=2), st.booleans(), st.sampled_from(list(QUANTIFIERS)))
grammars = st.lists(st.lists(atoms, min_size=1, max_size=5), min_size=1, max_size=4)
texts = st.text("abc", min_size=1, max_size=10)


def scanner_of(patterns):
    return Scanner(
        [[Atom(frozenset(tags), no, *QUANTIFIERS[count]) for tags, no, count in each] for each in patterns]
    )


def phrases_of(text):
    return [Phrase(frozenset(letter), {}, place, place + 1) for place, letter in enumerate(text)]


@given(grammars, texts)
def test_a_flag_is_raised_just_where_a_regular_expression_matches(patterns, text):
    scanner = scanner_of(patterns)
    states = scanner.states(phrases_of(text))
    for pattern, flag in zip(patterns, scanner.flags, strict=True):
        expression = re.compile("".join(f"[{'^' * no}{tags}]{count}" for tags, no, count in pattern))
        for place in range(len(text)):
            assert bool(states[place] >> flag & 1) == bool(expression.match(text, place))


@given(grammars, texts, st.data())
def test_refreshing_after_a_change_equals_scanning_afresh(patterns, text, data):
    scanner, phrases = scanner_of(patterns), phrases_of(text)
    states = scanner.states(phrases)
    changed = data.draw(st.integers(0, len(text) - 1))
    phrases[changed], states[changed] = Phrase(frozenset("ab"), {}, changed, changed + 1), 0
    scanner.refresh(phrases, states, changed)
    assert states == scanner.states(phrases)
