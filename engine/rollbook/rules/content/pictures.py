"""A picture in an entry."""

from dataclasses import dataclass
from typing import Any, ClassVar

from rollbook.rules.content.fields import Model, Prose

LONGEST_ALT = 500


@dataclass(frozen=True, kw_only=True)
class Picture(Model):
    """`file` is a path within the `pictures` folder. `alt` describes it for a reader who cannot see it."""

    # `alt` has a default only so that leaving it out gets the message below.
    __pydantic_config__: ClassVar[dict[str, Any]] = {
        "extra": "forbid",
        "json_schema_extra": {"required": ["file", "alt"]},
    }

    file: str
    alt: str = ""
    caption: Prose = ""

    def __post_init__(self) -> None:
        if not self.alt.strip():
            raise ValueError(
                "a picture needs `alt`, a sentence for readers who cannot see it; "
                "add a line such as `alt: A map of the marsh, with the inn at its north edge`"
            )
        if len(self.alt) > LONGEST_ALT:
            raise ValueError(f"`alt` may be {LONGEST_ALT} characters long; put the rest in `caption`")
