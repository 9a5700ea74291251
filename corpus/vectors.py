"""Rebuild corpus/vectors.txt, which tells training which words are alike: python corpus/vectors.py

This alone downloads a model. It needs: pip install sentence-transformers
"""

from itertools import islice

import numpy as np
from labelled import CORPUS, training_spells

from adjudicator.language.meaning.terms import terms_of
from adjudicator.language.spelling import english_words
from adjudicator.language.tokens import words
from adjudicator.language.vocabulary import known_phrases, known_words

MODEL = "sentence-transformers/all-mpnet-base-v2"
# In a phrase like this, a word leans to the sense that it has in a spell.
FRAME = "the magic spell {}"
DIMENSIONS = 256
COMMON_WORDS = 30_000
# Each number is kept as one hexadecimal digit, with zero between 7 and 8.
STEPS_IN_A_UNIT = 42
VECTORS = CORPUS / "vectors.txt"


def unit(rows: np.ndarray) -> np.ndarray:
    return np.asarray(rows / np.linalg.norm(rows, axis=-1, keepdims=True))


def read_vectors() -> dict[str, np.ndarray]:
    rows = map(str.split, VECTORS.read_text(encoding="utf-8").splitlines())
    return {word: unit(np.array([int(digit, 16) - 7.5 for digit in digits])) for word, digits in rows}


def entries() -> list[str]:
    """The lexicon, and what it lacks of common English and of the words in the corpus's names."""
    named = {word for spell in training_spells("names") for word in words(spell.name) if word.isalpha()}
    wanted = (terms_of([word], {}) for word in {*islice(english_words(), COMMON_WORDS), *named})
    unlisted = (term.word for term, *others in wanted if term.role == "unknown" and not others)
    return sorted({*known_words(), *known_phrases(), *filter(None, unlisted)})


def main() -> None:
    from sentence_transformers import SentenceTransformer

    listed = entries()
    phrases = [FRAME.format(word.replace("-", " ")) for word in listed]
    vectors = SentenceTransformer(MODEL).encode(phrases, batch_size=256)
    vectors = unit(vectors - vectors.mean(axis=0))
    _, spreads, axes = np.linalg.svd(vectors, full_matrices=False)
    # Evening out the axes halfway keeps the first few from drowning the rest.
    reduced = unit(vectors @ axes[:DIMENSIONS].T / np.sqrt(spreads[:DIMENSIONS]))
    digits = np.floor(reduced * STEPS_IN_A_UNIT + 8).clip(0, 15).astype(int)
    lines = (f"{word} {''.join(f'{x:x}' for x in row)}\n" for word, row in zip(listed, digits, strict=True))
    VECTORS.write_text("".join(lines), encoding="utf-8")


if __name__ == "__main__":
    main()
