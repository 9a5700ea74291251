"""Reading lines from a terminal, with history and completion."""

import re
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from functools import cache
from itertools import islice

import click
from platformdirs import user_state_path
from prompt_toolkit import PromptSession
from prompt_toolkit.auto_suggest import AutoSuggestFromHistory
from prompt_toolkit.completion import CompleteEvent, Completer, Completion
from prompt_toolkit.document import Document
from prompt_toolkit.history import FileHistory, History, InMemoryHistory

_MOST_COMPLETIONS = 40
_LONGEST_PHRASE = 5


@cache
def _lexicon() -> tuple[str, ...]:
    from adjudicator.language.phrasebook import phrases
    from adjudicator.language.vocabulary import known_words
    from adjudicator.rules.named_spells import NAMED_SPELLS

    return (*map(str.title, NAMED_SPELLS), *phrases(), *sorted(known_words(), key=len))


class PhraseCompleter(Completer):
    """Finishes the last words typed: a phrase that they open, or else the last word alone."""

    def __init__(self, first: Callable[[], Iterable[str]] = tuple) -> None:
        self.first = first

    def _matches(self, typed: str) -> Iterator[Completion]:
        candidates = (*self.first(), *_lexicon())
        seen = set()
        for word in list(re.finditer(r"\w+", typed))[-_LONGEST_PHRASE:]:
            opening = typed[word.start() :]
            for phrase in candidates:
                if len(phrase) > len(opening) and phrase.lower().startswith(opening.lower()):
                    # A word keeps the capital that it was begun with.
                    text = opening + phrase[len(opening) :] if phrase.islower() else phrase
                    if (result := (typed[: word.start()] + text).lower()) not in seen:
                        seen.add(result)
                        yield Completion(text, -len(opening))

    def get_completions(self, document: Document, complete_event: CompleteEvent) -> Iterator[Completion]:
        return islice(self._matches(document.text_before_cursor), _MOST_COMPLETIONS)


class _History(FileHistory):
    def store_string(self, string: str) -> None:
        # A full disk is no reason to refuse the line.
        with suppress(OSError, UnicodeError):
            super().store_string(string)


def _history(label: str) -> History:
    try:
        path = user_state_path("adjudicator", appauthor=False, ensure_exists=True) / f"{label}.history"
        path.touch(mode=0o600)
        path.open("a").close()
    except OSError:
        return InMemoryHistory()
    return _History(path)


def typed_lines(
    label: str, completions: Callable[[], Iterable[str]], once_drawn: Callable[[], None]
) -> Iterator[str]:
    """Each line that the user enters. Ctrl-C drops the line being typed, or ends on an empty one."""
    session: PromptSession[str] = PromptSession(
        [("bold fg:ansiyellow", f"{label}> ")],
        history=_history(label),
        auto_suggest=AutoSuggestFromHistory(),
        completer=PhraseCompleter(completions),
        complete_in_thread=True,
        complete_while_typing=False,
        reserve_space_for_menu=5,
    )

    def drawn(_application: object) -> None:
        session.app.after_render -= drawn
        once_drawn()

    session.app.after_render += drawn
    while True:
        try:
            yield from session.prompt().splitlines()
        except KeyboardInterrupt:
            if not session.default_buffer.text:
                return
        except EOFError:
            return
        click.echo()
