"""Text to spaCy tokens whose offsets are those of the text as typed."""

import re
from typing import TYPE_CHECKING

from adjudicator.text import blanked, storable

if TYPE_CHECKING:
    from spacy.tokenizer import Tokenizer
    from spacy.vocab import Vocab

_PLAIN = str.maketrans("‘’ʼ´“”„«»–—−‑―×→➜⇒…，：•·", '\'\'\'\'"""""-----x>>>.,:,,')
_TOKEN = re.compile(
    r"""(?:\d+|(?<![^\W\d_]))d\d+            # d8, 2d6
      | (?<![\w.])\.\d\d\b | \d+\.5(?![\d.]) | \d{1,3}(?:,000)+ | \d+(?:st|nd|rd|th)\b | \d+
      | w/o?(?!\w) | \ban'(?!\w) | \bm'(?=\w) | [^\W\d_]+(?:'[^\W\d_]+)*  # doesn't, hangman's
      | \.{2,} | [-=]+> | ~~ | \S""",
    re.VERBOSE,
)


def folded(text: str) -> str:
    """Lower case and plain punctuation, one character for one so that offsets hold."""
    text = blanked(text)
    lower = text.lower()
    if len(lower) != len(text):
        lower = "".join(character.lower()[0] for character in text)
    return lower if lower.isascii() else storable(lower.translate(_PLAIN))


def make_tokenizer(vocab: "Vocab") -> "Tokenizer":
    """The stock English one keeps 4HP, 10min, x2 and d8/2 whole."""
    from spacy.tokenizer import Tokenizer

    return Tokenizer(vocab, rules={}, infix_finditer=_TOKEN.finditer)


def words(text: str) -> list[str]:
    """The same tokens as plain words, for readers that must start without spaCy."""
    return _TOKEN.findall(folded(text))
