"""A broken rule, as a code with its details. The views put it into words."""

from collections.abc import Mapping
from dataclasses import dataclass, field


@dataclass(frozen=True)
class Problem:
    """`subject` is the address of the entry concerned, and `member` whose problem it is at a table."""

    code: str
    subject: str = ""
    details: Mapping[str, object] = field(default_factory=dict)
    member: str = ""

    @property
    def key(self) -> str:
        """What a GM's override is saved as. It lapses if its `amount`, `cap` or `lacking` changes."""
        parts = (
            self.code,
            self.subject,
            *(str(self.details.get(key, "")) for key in ("amount", "cap", "lacking")),
        )
        return ":".join(part for part in parts if part)


def problem_unless(is_legal: object, code: str, subject: str = "", **details: object) -> list[Problem]:
    """One problem or none, to be added to a list of others."""
    return [] if is_legal else [Problem(code, subject, details)]
