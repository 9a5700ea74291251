"""A ruling in wording that no pattern knows, put plainly by the telling words around its one subject."""

import re

from adjudicator.language.rulings.phrases import as_words, idle_words, pattern, phrases
from adjudicator.language.tokens import folded

_SUBJECT = "\N{OBJECT REPLACEMENT CHARACTER}"
_WORD = re.compile(r"[\w'][\w'-]*")


def _cue(*names: str) -> re.Pattern[str]:
    """The words under any of these keys of [gist] or [roles]."""
    known = phrases()["gist"] | phrases()["roles"]
    return as_words("|".join(known[name] for name in names))


def _any_role() -> re.Pattern[str]:
    return _cue(*phrases()["roles"])


def _telling() -> re.Pattern[str]:
    return _cue("bans", "allows", *phrases()["roles"])


def _is_plain(word: str) -> bool:
    """Whether a word is one of those that rulings are made of."""
    return word in idle_words() or bool(_telling().fullmatch(word) or _cue("turns").fullmatch(word))


def _titles(text: str) -> list[tuple[int, int]]:
    """The runs of capitalised words, less a word that has its capital only for opening the sentence."""
    spans = []
    for title in pattern(phrases()["gist"]["title"]).finditer(text.replace("’", "'")):
        first, *rest = _WORD.finditer(folded(text), *title.span())
        if title.start() == 0 and len(rest) > 1 and _is_plain(first[0]):
            spans.append((rest[0].start(), title.end()))
        elif rest or not _is_plain(first[0]):
            spans.append(title.span())
    return [span for span in spans if " " in text[slice(*span)]] or spans


def _subject(text: str) -> tuple[int, int] | None:
    """Where the one name stands: in quotes, in capitals, or as the only words foreign to rulings."""
    lower = folded(text)
    if quoted := re.search(r'(?<=")[^"]+(?=")', lower):
        return quoted.span()
    if titles := _titles(text):
        return titles[0] if len(titles) == 1 else None
    masked = _cue("bans", "allows").sub(lambda cue: " " * len(cue[0]), lower)
    strange = [word for word in _WORD.finditer(masked) if not _is_plain(word[0])]
    if not strange:
        return None
    start, end = strange[0].start(), strange[-1].end()
    name = lower[start:end].split()
    # In "dust ward", the ward is part of the name and says nothing of it.
    beside = [*lower[:start].split()[-1:], *lower[end:].split()[:1]]
    whole = len(name) == len(strange) and all(map(str.isalpha, name))
    return (start, end) if whole and not _any_role().search(" ".join(beside)) else None


def _verdict(rest: str) -> str | None:
    """Banned, allowed or a role, if the words say just one of these."""
    roles = [role for role in phrases()["roles"] if _cue(role).search(rest)]
    unbanned, bans = _cue("bans").subn(" ", rest)
    turns = len(_cue("turns").findall(unbanned))
    if "summon" in roles:
        # "It conjures a creature" says one thing.
        roles = [role for role in roles if role not in ("creature", "object")]
    if roles:
        return roles[0] if len(roles) == 1 and not (bans or turns) else None
    if bans or _cue("allows").search(rest) or rest.split() == ["no", _SUBJECT]:
        return "banned" if bool(bans) != bool(turns % 2) else "allowed"
    return None


def without_asides(text: str) -> str:
    """The clauses that bear on a ruling. One that hedges it stays, so that the whole is refused."""

    def bears(clause: str) -> bool:
        lower = folded(clause)
        named = '"' in lower or any(" " in clause[slice(*span)] for span in _titles(clause))
        corrects = pattern(phrases()["gist"]["corrects"]).fullmatch(lower)
        return not corrects and bool(
            named or _telling().search(lower) or _cue("bears", "hedges").search(lower)
        )

    clauses = [clause.strip() for clause in re.split(phrases()["gist"]["clause"], text)]
    return ", ".join(filter(bears, clauses))


def plainly(text: str) -> str:
    """The sentence as "NAME is ...", or nothing unless every word beside the name is accounted for."""
    lower, gist = folded(text), phrases()["gist"]
    if not (span := _subject(text)) or pattern(gist["asks"]).match(lower):
        return ""
    rest = f"{lower[: span[0]]} {_SUBJECT} {lower[span[1] :]}"
    rest = as_words(f"{gist['denies']} (?:an? )?{_any_role().pattern}").sub(" ", rest)
    if threat := pattern(gist["threat"]).search(rest):
        rest = rest.replace(threat[0], " ward ")
    verdict = _verdict(rest)
    left = _WORD.findall(_cue("turns").sub(" ", _telling().sub(" ", rest)))
    if not (verdict and idle_words().issuperset(left)):
        return ""
    of_word = " word" if "word" in left else ""
    return f"{text[slice(*span)]} is {verdict}{of_word}{' against ' + threat['against'] if threat else ''}"
