"""Rebuild corpus/vectors.txt, which tells training which words are alike: python corpus/vectors.py

This alone downloads a model. It needs: pip install sentence-transformers
"""

from itertools import islice

import numpy as np
from labelled import CORPUS

from adjudicator.language.meaning.terms import terms_of
from adjudicator.language.spelling import english_words
from adjudicator.language.vocabulary import known_phrases, known_words

MODEL = "sentence-transformers/all-mpnet-base-v2"
DIMENSIONS = 128
COMMON_WORDS = 30_000
# Each number is kept as one hexadecimal digit, with zero between 7 and 8.
STEPS_IN_A_UNIT = 30
VECTORS = CORPUS / "vectors.txt"


def unit(rows: np.ndarray) -> np.ndarray:
    return np.asarray(rows / np.linalg.norm(rows, axis=-1, keepdims=True))


def read_vectors() -> dict[str, np.ndarray]:
    rows = map(str.split, VECTORS.read_text(encoding="utf-8").splitlines())
    return {word: unit(np.array([int(digit, 16) - 7.5 for digit in digits])) for word, digits in rows}


def entries() -> list[str]:
    """The lexicon, and the common English words that it lacks."""
    common = (terms_of([word], {}) for word in islice(english_words(), COMMON_WORDS))
    unlisted = (term.word for term, *others in common if term.role == "unknown" and not others)
    return sorted({*known_words(), *known_phrases(), *filter(None, unlisted)})


def main() -> None:
    from sentence_transformers import SentenceTransformer

    words = entries()
    vectors = SentenceTransformer(MODEL).encode([word.replace("-", " ") for word in words], batch_size=256)
    vectors = unit(vectors - vectors.mean(axis=0))
    _, spreads, axes = np.linalg.svd(vectors, full_matrices=False)
    # Evening out the axes halfway keeps the first few from drowning the rest.
    reduced = unit(vectors @ axes[:DIMENSIONS].T / np.sqrt(spreads[:DIMENSIONS]))
    digits = np.floor(reduced * STEPS_IN_A_UNIT + 8).clip(0, 15).astype(int)
    lines = (f"{word} {''.join(f'{x:x}' for x in row)}\n" for word, row in zip(words, digits, strict=True))
    VECTORS.write_text("".join(lines), encoding="utf-8")


if __name__ == "__main__":
    main()
