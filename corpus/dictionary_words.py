"""Rebuild lexicon/grammar/dictionary_words.txt: python corpus/dictionary_words.py WORD_LIST...

Run it after adding many words to the lexicon, on the lists of Debian's wamerican-large and wbritish-large.
"""

import sys
from pathlib import Path
from textwrap import fill

from labelled import CORPUS

from adjudicator.language.phrasebook import grammar_file
from adjudicator.language.spelling import correction

SPARED = CORPUS.parent / "lexicon" / "grammar" / "dictionary_words.txt"
HEADER = """\
# Written by corpus/dictionary_words.py; add words to real_words.txt, not to this file.
# The words of SCOWL (Kevin Atkinson, size 70) that would otherwise be taken for typos.

"""
# A shorter word is far more often a slip than the rare word or abbreviation that it spells.
SHORTEST = 4


def main(lists: list[str]) -> None:
    listed = {word for path in lists for word in Path(path).read_text(encoding="utf-8").split()}
    words = sorted({word.lower() for word in listed if len(word) >= SHORTEST and word[1:].islower()})
    # Spelling reads this file at its first word, and must not find the last run's words there.
    SPARED.write_text(HEADER, encoding="utf-8")
    slips = grammar_file("slips.toml")["always"]
    spared = [word for word in words if word.isalpha() and word not in slips and correction(word)]
    SPARED.write_text(HEADER + fill(" ".join(spared), 118) + "\n", encoding="utf-8")
    print(f"Wrote {len(spared):,} of {len(words):,} words to {SPARED}")


if __name__ == "__main__":
    main(sys.argv[1:] or sys.exit(__doc__))
