import numpy as np
import pytest

from adjudicator.language.meaning import network
from adjudicator.language.meaning.signs import settings_of, signs_of
from adjudicator.language.meaning.terms import terms_of
from adjudicator.language.tokens import words
from adjudicator.rules.tracks import CATEGORIES


def terms(text):
    return terms_of(words(text), {})


def plainly_weighed(told):
    """The same sums, a window at a time."""
    arrays = network._network().arrays
    vectors = [network._network().vector_of(signs_of(term)) for term in told]
    by_place = np.split(arrays["detectors"], network.WINDOW, axis=1)
    scores = arrays["settings"][settings_of(told)]
    for centre in range(len(told)):
        for place, detectors in enumerate(by_place):
            if 0 <= (at := centre + place - network.WINDOW // 2) < len(told):
                scores[centre] += vectors[at] @ detectors
    scores = scores.clip(min=0)
    mean = scores.sum(axis=0) / (len(told) + network.EXTRA_TERMS)
    return arrays["outputs"] @ np.concatenate([scores.max(axis=0), mean]) + arrays["biases"]


@pytest.mark.parametrize(
    "text", ["heals", "stops lead", "A zorbish fog rolls in. If it lifts, nobody is hurt!"]
)
def test_the_quick_sums_equal_the_plain_ones(text):
    weighing = network.Weighing(terms(text))
    assert [*weighing.categories, weighing.magic, weighing.name] == pytest.approx(
        plainly_weighed(terms(text)), abs=1e-3
    )


@pytest.mark.parametrize("text", ["heals the old man", "it gently heals him", "the old man heals"])
def test_the_telling_word_has_the_widest_margin_wherever_it_stands(text):
    told = terms(text)
    margins = network.Weighing(told).margins(CATEGORIES.index("healing"), CATEGORIES.index("damage"))
    assert told[margins.index(max(margins))].text == "heals"
