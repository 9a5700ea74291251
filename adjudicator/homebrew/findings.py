"""The one finding model."""

from adjudicator.homebrew.codes import CODES, Severity
from adjudicator.rules.model import Model


class Finding(Model):
    """`words` are the author's own, and `name` spells out the code."""

    code: str
    name: str
    severity: Severity
    message: str
    words: str
    fix: str


def finding(name: str, message: str, words: str, fix: str | None = None) -> Finding:
    code = CODES[name]
    return Finding(
        code=code.code, name=name, severity=code.severity, message=message, words=words, fix=fix or code.fix
    )
