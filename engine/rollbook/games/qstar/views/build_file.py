"""A character from a build file."""

from collections.abc import Mapping
from dataclasses import replace
from functools import partial

from rollbook.dice.source import DiceSource
from rollbook.errors import RollbookError
from rollbook.games.qstar.model import QStar
from rollbook.games.qstar.rules.creation import move_starting_step, starting_amount
from rollbook.games.qstar.rules.dice import roll_amount
from rollbook.games.qstar.rules.languages import at_starting_step
from rollbook.games.qstar.rules.state import MOST_HEALTH, MOST_POINTS, Gear, Language, QStarCharacter
from rollbook.games.qstar.rules.stats import QStarStats
from rollbook.games.qstar.rules.update import QStarUpdate
from rollbook.games.qstar.views.inventory_forms import ask_gear
from rollbook.rules.mechanics.state import LONGEST_LINE
from rollbook.rules.names import nearest, slug
from rollbook.rules.play import CommandContext
from rollbook.rules.play.commands import short_id
from rollbook.rules.views.build_files import BuildFile, picker, whole_number
from rollbook.rules.views.forms import Form, checked_text


def from_build(blank: QStarStats, build: BuildFile, source: DiceSource) -> QStarCharacter:
    """An illegal build still makes a character, whose sheet then says what is wrong."""
    book, update = blank.book, QStarUpdate(blank, CommandContext())
    update.allows_debt = True
    update.change(**build.common())
    update.set_pick("race", build.pick("race", book.races, "race"))
    update.set_pick("traits", *build.picks("traits", book.traits, "trait"))
    _read_dice(update, build, source)

    native = replace(blank.character.languages[0], name=build.value("native_language", _line, ""))
    perks = build.picks("perks", book.perks, "perk")
    update.set_pick("granted-perks", *build.picks("granted_perks", book.perks, "perk"))
    # Naming a perk that the race gives is no second purchase.
    update.set_pick("perks", *(key for key in perks if key not in update.stats.free_perks))
    update.set_pick("flaws", *build.picks("flaws", book.flaws, "flaw"))
    update.set_resource("xp", build.value("xp", whole_number(0, book.resources["xp"].largest), 0))
    gear: tuple[Gear, ...] = build.value("gear", partial(_gear, book), ())
    spoken: tuple[Language, ...] = build.value("languages", partial(_languages, book, native), (native,))
    update.change(gear=gear, languages=spoken)

    held = {key: starting_amount(update.stats, key) for key in book.acquisitions}
    held["influence"] -= sum(
        book.number(book.perks[key].cost) for key in update.character.picked_ids("perks")
    )
    held["resources"] -= update.stats["upkeep"]
    held |= build.table("acquisitions", book.acquisitions, "Acquisition", whole_number(0, MOST_POINTS))
    for key, amount in held.items():
        update.set_resource(key, amount)
    return update.character


def _read_dice(update: QStarUpdate, build: BuildFile, source: DiceSource) -> None:
    book = update.book

    def step(value: object) -> int:
        try:
            return book.game.dice.index(whole_number(0, 999, prefix="d")(value))
        except (RollbookError, ValueError):
            dice = ", ".join(f"d{sides}" for sides in book.game.dice)
            raise RollbookError(f"one of {dice} is needed, not '{str(value)[:40]}'") from None

    wanted = build.table("attributes", book.attributes, "attribute", step)
    wanted |= build.table("skills", book.skills, "skill", step)
    for key, final in wanted.items():
        move_starting_step(update, key, final - update.stats.steps.free(key))
    die, rolled = (
        update.stats.starting_health_die,
        build.value("health_roll", whole_number(1, MOST_HEALTH), 0),
    )
    # A blank character rolls in the builder, once its dice are chosen.
    if rolled or wanted or update.character.picked("race"):
        update.change(health_die=die.sides, health_roll=rolled or roll_amount(die, source).total)


def _line(value: object) -> str:
    return " ".join(checked_text(value, "name", LONGEST_LINE).split())


def _gear(book: QStar, given: object) -> tuple[Gear, ...]:
    """Each is a name alone, which is a light item, or a name with the fields of the gear form."""
    gear = []
    for number, each in enumerate(given if isinstance(given, list) else [given]):
        written = each if isinstance(each, Mapping) else {"name": each}
        fields = {slug(str(key)): value for key, value in written.items()}
        form, name = Form(fields, strict=True), _line(fields.get("name"))
        gear.append(ask_gear(book, form, Gear(id=short_id("gear", f"{name} {number}"), name=name)))
        if unknown := [key for key in fields if key not in ("name", *form.shown)]:
            raise RollbookError(f"gear has no field '{unknown[0][:40]}'{nearest(unknown[0], form.shown)}")
    return tuple(gear)


def _languages(book: QStar, native: Language, given: object) -> tuple[Language, ...]:
    if not isinstance(given, Mapping):
        raise RollbookError("names with steps are needed, as in {Cant: basic}")
    fluency = picker({str(step): each.name for step, each in enumerate(book.game.fluencies, 1)}, "step")
    known = {native.name.casefold(): native}
    for written, step in given.items():
        name = _line(written)
        language = known.get(name.casefold(), Language(id=short_id("language", name), name=name))
        known[name.casefold()] = at_starting_step(book, language, int(fluency(step)))
    return tuple(known.values())
