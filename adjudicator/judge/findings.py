"""What the judge has to say about a spell, gathered as it works."""

from dataclasses import dataclass, field

from adjudicator.rules.citations import Citation, cite
from adjudicator.ruling import Note, NoteKind, Problem, ProblemCode


def precedent(title: str, text: str) -> Citation:
    return Citation(id="precedent", source="precedent", title=title, text=text)


@dataclass(slots=True)
class Findings:
    notes: list[Note]
    problems: list[Problem] = field(default_factory=list)

    def note(
        self, kind: NoteKind, message: str, rule: str | Citation | None, words: str | None = None
    ) -> None:
        citation = cite(rule) if isinstance(rule, str) else rule
        self.notes.append(Note(kind=kind, message=message, words=words, rule=citation))

    def problem(
        self, code: ProblemCode, message: str, rule: str | Citation, words: str | None = None
    ) -> None:
        citation = cite(rule) if isinstance(rule, str) else rule
        self.problems.append(Problem(code=code, message=message, words=words, rule=citation))
