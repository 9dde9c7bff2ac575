"""The fields for real dice: one for each throw, labelled with whose it is, how many, and what for."""

import re
from collections import Counter
from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from rollbook.dice.source import parse_faces
from rollbook.errors import RollbookError
from rollbook.rules.play.dice import FATE, CommandDice, PossibleThrow, Throw
from rollbook.rules.views.narration import Narrator
from rollbook.rules.words import counted, listing

# A real d10 shows its top face as 0, and a pair of percentile dice shows it as 00.
_READ_AS_ZERO = (10, 100)


@dataclass(frozen=True, kw_only=True)
class DiceField:
    """`count` is how many faces it takes at least. A die that explodes or is rolled again takes more."""

    id: str
    label: str
    purpose: str
    member: str
    count: int
    sides: int


def dice_fields(throws: Sequence[PossibleThrow], narrator: Narrator) -> list[DiceField]:
    """A field's id is its purpose, with the member and then the die added where two would be the same."""
    ids = [each.purpose for each in throws]
    for suffixes in ([each.member for each in throws], [f"d{each.sides}" for each in throws]):
        uses = Counter(ids)
        ids = [
            f"{key}-{more}" if uses[key] > 1 and more else key
            for key, more in zip(ids, suffixes, strict=True)
        ]
    names = narrator.throw_names(
        [(each.purpose.removesuffix(FATE), each.member, each.name) for each in throws]
    )
    return [
        DiceField(
            id=key,
            label=f"{name}{'' if throw.is_certain else ', if needed'} ({_notation(throw)})",
            purpose=throw.purpose,
            member=throw.member,
            count=throw.count,
            sides=throw.sides,
        )
        for key, name, throw in zip(ids, names, throws, strict=True)
    ]


def _notation(throw: PossibleThrow) -> str:
    return (
        f"{throw.count}dF, as +, - or 0" if throw.purpose.endswith(FATE) else f"{throw.count}d{throw.sides}"
    )


def typed_throws(fields: Sequence[DiceField], typed: Mapping[str, object]) -> dict[Throw, DiceField]:
    """Reads what was typed, by field id. A blank field gives no throw, so its dice are rolled."""
    by_id, throws = {each.id: each for each in fields}, {}
    for key, text in typed.items():
        if key not in by_id:
            rolled = listing([f"'{each}'" for each in by_id]) if by_id else "nothing"
            raise RollbookError(
                f"this action has no dice for '{key[:40]}'. As it is set up, it rolls {rolled}."
            )
        field = by_id[key]
        try:
            faces = _faces(field, text)
        except RollbookError as error:
            raise RollbookError(f"{field.label}: {error.message}") from None
        if faces:
            throws[Throw(purpose=field.purpose, member=field.member, sides=field.sides, faces=faces)] = field
    return throws


def throws_not_needed(typed: Mapping[Throw, DiceField], dice: CommandDice) -> dict[str, list[int]]:
    """After a roll, the fields that it had no use for, such as damage on a miss. Refuses spare faces."""
    not_needed = {}
    for throw, field in typed.items():
        unused = dice.unused(throw)
        if unused == len(throw.faces):
            not_needed[field.id] = list(throw.faces)
        elif unused:
            wanted = counted(len(throw.faces) - unused, "face")
            raise RollbookError(f"{field.label}: type {wanted}, not {len(throw.faces)}.")
    return not_needed


def _faces(field: DiceField, typed: object) -> tuple[int, ...]:
    text = " ".join(map(str, typed)) if isinstance(typed, list) else str("" if typed is None else typed)
    # A phone's number pad has no space, so a point parts faces too, and faces of one digit need no parting.
    text = text.replace(".", " ")
    if field.purpose.endswith(FATE):
        return _enough(field, _fate_faces(text))
    faces = parse_faces(re.sub(r"(?<=\d)(?=\d)", " ", text) if field.sides < 10 else text)
    faces = [field.sides if face == 0 and field.sides in _READ_AS_ZERO else face for face in faces]
    if wrong := [face for face in faces if not 1 <= face <= field.sides]:
        raise RollbookError(f"a d{field.sides} shows 1 to {field.sides}, not {wrong[0]}.")
    return _enough(field, faces)


def _fate_faces(text: str) -> list[int]:
    """Reads `+-0+` and `1, -1, 0, 1` alike, as the faces of a d3."""
    signs = re.sub(r"[\s,;]", "", re.sub(r"([-+]?)1", lambda one: one[1] or "+", re.sub("[−–]", "-", text)))
    if wrong := [each for each in signs if each not in "-0+"]:
        raise RollbookError(f"a Fate die shows +, - or 0, not {wrong[0]}.")
    return ["-0+".index(each) + 1 for each in signs]


def _enough(field: DiceField, faces: Sequence[int]) -> tuple[int, ...]:
    if 0 < len(faces) < field.count:
        wanted = counted(field.count, "face")
        raise RollbookError(f"type {wanted}, not {len(faces)}, or leave it blank to have it rolled.")
    return tuple(faces)
