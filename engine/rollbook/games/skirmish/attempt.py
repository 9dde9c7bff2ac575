"""Sets a check up from a form, for an entry's roller and for a character's sheet alike."""

from dataclasses import dataclass, replace

from rollbook.games.skirmish.judging import Matchup, Score, Side, Table, keep_for, table_of
from rollbook.games.skirmish.model import Skill, Skirmish
from rollbook.games.skirmish.moves import Check, Move
from rollbook.rules.views.forms import Controls

MOST_BONUS = 99
MOST_TOTAL = 199


@dataclass(frozen=True, kw_only=True)
class Standing:
    """What a character brings to one check. `advantage` and `disadvantage` name their causes."""

    table: Table
    bonus: int
    luck: int
    advantage: tuple[str, ...] = ()
    disadvantage: tuple[str, ...] = ()
    is_stepped_down: bool = False
    extra_damage: int = 0


@dataclass(frozen=True, kw_only=True)
class Attempt:
    """`damage` is what a plain hit does, whichever side takes it."""

    title: str
    move: Move | None
    matchup: Matchup
    damage: int
    remarks: tuple[str, ...]


class Form:
    """Folds rare controls behind one switch. One that was changed stays in view.

    With `has_switch` off, every control is listed.
    """

    def __init__(self, controls: Controls, *, has_switch: bool = True) -> None:
        self.controls, self.has_switch = controls, has_switch
        self.is_unfolded = False

    def unfold(self) -> None:
        self.is_unfolded = not self.has_switch or self.controls.switch("more", "More options")

    def offers(self, key: str, start: int | None = None) -> bool:
        given = self.controls.values.get(key)
        # A strict form refuses a value that it does not show, even an unchanged one.
        return self.is_unfolded or (given is not None and (self.controls.strict or given != start))

    def rare_switch(self, key: str, label: str, start: bool = False, *, anyway: bool = False) -> bool:
        return self.controls.switch(key, label, start) if anyway or self.offers(key, start) else start

    def rare_stepper(self, key: str, label: str, start: int, low: int, high: int) -> int:
        if not self.offers(key, start):
            return start
        return self.controls.stepper(key, label, start, low, high, signed=low < 0)


def set_up(
    book: Skirmish, entry: Skill | Move | None, check: Check, form: Form, standing: Standing | None = None
) -> Attempt:
    """With no `standing`, the form asks for what a character would supply."""
    controls, luck_name = form.controls, book.skills[book.game.luck_skill].name
    is_character = standing is not None
    standing = standing or Standing(table=table_of(book), bonus=_own_bonus(book, check, controls), luck=0)
    dc = _dc(check, controls, standing.table)
    their_bonus, their_total = 0, None
    if check.is_opposed:
        their_skill = book.skills[check.against].name if check.against else "bonus"
        their_bonus = _bonus(controls, "their-bonus", f"Their {their_skill}")
        if is_character or check.is_defending:
            their_total = _their_total(controls, standing.table)
    advantage = controls.switch("advantage", "Advantage") or bool(standing.advantage)
    disadvantage = controls.switch("disadvantage", "Disadvantage") or bool(standing.disadvantage)
    luck = check.skill != book.game.luck_skill and controls.switch("luck", f"Swap for {luck_name}")
    if luck and not is_character:
        standing = replace(standing, luck=_bonus(controls, "luck-bonus", f"Your {luck_name}"))
    form.unfold()

    modifier = form.rare_stepper("modifier", "Other bonus", 0, -MOST_BONUS, MOST_BONUS)
    stepped_down = standing.is_stepped_down
    if not is_character and check.kind != "initiative":
        stepped_down = form.rare_switch("stepped-down", "Your result drops a step")
    mine = Side(
        bonus=(standing.luck if luck else standing.bonus) + modifier,
        keep=keep_for(advantage=advantage, disadvantage=disadvantage, luck=luck),
        is_stepped_down=stepped_down,
    )
    table, theirs = standing.table, None
    if check.is_opposed:
        if "their-total" not in controls.shown and form.offers("their-total"):
            their_total = _their_total(controls, table)
        theirs = _their_side(check, form, table.sides, their_bonus, their_total)
        if not is_character:
            ties = form.rare_switch("attacker-wins-ties", "Attacker wins ties", table.attacker_wins_ties)
            table = replace(table, attacker_wins_ties=ties)
        elif form.rare_switch("alone", "Roll my side only"):
            theirs = None

    move = entry if isinstance(entry, Move) else None
    remarks = [
        f"swapped for {luck_name}" if luck else "",
        *(f"{cause}: advantage" for cause in standing.advantage),
        *(f"{cause}: disadvantage" for cause in standing.disadvantage),
        "your result drops a step" if stepped_down else "",
        "their result drops a step" if theirs and theirs.is_stepped_down else "",
    ]
    return Attempt(
        title=entry.name if entry else check.name,
        move=move,
        matchup=Matchup(table=table, check=check, mine=mine, theirs=theirs, dc=dc),
        damage=_damage(book, move, check, form, standing),
        remarks=tuple(filter(None, remarks)),
    )


def _bonus(controls: Controls, key: str, label: str, start: int = 0) -> int:
    return controls.stepper(key, label, start, -MOST_BONUS, MOST_BONUS, signed=True)


def _own_bonus(book: Skirmish, check: Check, controls: Controls) -> int:
    if check.fixed_bonus is not None:
        return book.number(check.fixed_bonus)
    return _bonus(controls, "bonus", f"Your {book.skills[check.skill].name if check.skill else 'bonus'}")


def _dc(check: Check, controls: Controls, table: Table) -> int | None:
    if check.kind == "support":
        return controls.stepper("dc", "DC", table.support_dc, 1, MOST_TOTAL)
    return (
        controls.blank_stepper("dc", "DC", table.support_dc, 1, MOST_TOTAL) if check.kind == "open" else None
    )


def _their_total(controls: Controls, table: Table) -> int | None:
    return controls.blank_stepper(
        "their-total", "Their total, if rolled", table.sides // 2, -MOST_BONUS, MOST_TOTAL
    )


def _their_side(check: Check, form: Form, sides: int, bonus: int, total: int | None) -> Side:
    is_natural = check.kind == "defence" and form.rare_switch(
        "their-natural", f"They rolled a natural {sides}", anyway=total is not None
    )
    return Side(
        bonus=bonus,
        keep=keep_for(
            advantage=form.rare_switch("their-advantage", "Their advantage"),
            disadvantage=form.rare_switch("their-disadvantage", "Their disadvantage"),
        ),
        is_stepped_down=form.rare_switch("their-stepped-down", "Their result drops a step"),
        known=None if total is None else Score(total, is_natural),
    )


def _damage(book: Skirmish, move: Move | None, check: Check, form: Form, standing: Standing) -> int:
    if check.kind == "defence":
        return form.rare_stepper("damage", "Their damage", book.number("attack-damage"), 0, MOST_BONUS)
    return damage_dealt(book, move, check, standing)


def damage_dealt(book: Skirmish, move: Move | None, check: Check, standing: Standing) -> int:
    """What the roller's plain hit takes off. No penalty turns a hit into healing."""
    return max(0, (book.damage_of(move) or 0) + standing.extra_damage) if check.kind == "attack" else 0
