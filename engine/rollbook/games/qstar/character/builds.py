"""A character from a build file."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from rollbook.dice.source import DiceSource
from rollbook.errors import RollbookError
from rollbook.games.qstar.character.figures import Figures
from rollbook.games.qstar.character.languages import upgrades_for
from rollbook.games.qstar.character.settling import settle
from rollbook.games.qstar.character.state import MOST_POINTS, MOST_XP, Gear, Language, QStarCharacter
from rollbook.games.qstar.character.steps import Steps
from rollbook.games.qstar.die import Die, explode
from rollbook.games.qstar.model import QStar
from rollbook.rules.views.build_files import BuildFile, picker, whole_number
from rollbook.rules.views.forms import LONGEST_LINE, Form, checked_text
from rollbook.rules.names import nearest, slug


def from_build(book: QStar, build: BuildFile, source: DiceSource) -> QStarCharacter:
    try:
        return _equipped(book, build, _with_dice(book, build, source))
    except ValueError as error:
        raise RollbookError(str(error)) from None


def ask_gear(form: Form, name: str, start: Gear) -> Gear:
    return Gear(
        name=name,
        bulk=form.stepper("bulk", "Bulk each (0 if light)", start.bulk, 0, 99),
        count=form.stepper("count", "How many", start.count, 1, 999),
        upkeep=form.stepper("upkeep", "Resources", start.upkeep, 0, 99),
        is_melee_weapon=form.switch("melee", "Melee weapon", start.is_melee_weapon),
        is_stored=form.switch("stored", "Stored, not carried", start.is_stored),
    )


def _with_dice(book: QStar, build: BuildFile, source: DiceSource) -> QStarCharacter:
    def step(value: Any) -> int:
        try:
            return book.game.dice.index(whole_number(0, 999, prefix="d")(value))
        except (RollbookError, ValueError):
            dice = ", ".join(f"d{sides}" for sides in book.game.dice)
            raise RollbookError(f"one of {dice} is needed, not '{str(value)[:40]}'") from None

    character = QStarCharacter(
        **build.common(),
        race=build.pick("race", book.races, "race"),
        traits=build.picks("traits", book.traits, "trait"),
    )
    wanted = {
        **build.table("attributes", book.attributes, "attribute", step),
        **build.table("skills", book.skills, "skill", step),
    }
    free = Steps(book, character).free
    character = replace(
        character, starting_steps={key: at - free(key) for key, at in wanted.items() if at > free(key)}
    )
    sides = book.sides(Steps(book, character).starting(book.game.health_attribute))
    rolled = build.value("health_roll", whole_number(1, 999), 0)
    # A blank character rolls in the builder, once its dice are chosen.
    if not rolled and (character.race or wanted):
        rolled = explode(Die(sides), source).total
    return replace(character, health_die=sides if rolled else 0, health_roll=rolled)


def _equipped(book: QStar, build: BuildFile, character: QStarCharacter) -> QStarCharacter:
    native = Language(name=build.value("native_language", _line, ""), is_native=True)
    chosen = replace(
        character,
        perks=build.picks("perks", book.perks, "perk"),
        granted_perks=build.picks("granted_perks", book.perks, "perk"),
        flaws=build.picks("flaws", book.flaws, "flaw"),
        xp=build.value("xp", whole_number(0, MOST_XP), 0),
        gear=build.value("gear", _gear, ()),
        languages=build.value("languages", lambda given: _languages(book, native, given), (native,)),
    )
    figures = Figures(book, chosen)
    # Naming a perk that the race gives is no second purchase.
    chosen = replace(chosen, perks=tuple(key for key in chosen.perks if key not in figures.free_perks))
    spent = {
        "influence": sum(book.number(book.perks[key].cost) for key in chosen.perks),
        "resources": figures.upkeep,
    }
    held = {key: figures.starting_amount(key) - spent.get(key, 0) for key in book.acquisitions}
    held |= build.table("acquisitions", book.acquisitions, "Acquisition", whole_number(0, MOST_POINTS))
    return settle(figures, replace(chosen, acquisitions=held), allows_debt=True)[0]


def _line(value: Any) -> str:
    return " ".join(checked_text(value, "name", LONGEST_LINE).split())


def _gear(given: Any) -> tuple[Gear, ...]:
    """Each is a name alone, which is a light item, or a name with the fields of the gear form."""
    gear = []
    for each in given if isinstance(given, list) else [given]:
        fields = (
            {slug(str(key)): value for key, value in each.items()}
            if isinstance(each, Mapping)
            else {"name": each}
        )
        form, name = Form(fields, strict=True), _line(fields.get("name"))
        gear.append(ask_gear(form, name, Gear(name=name)))
        if unknown := [key for key in fields if key not in ("name", *form.shown)]:
            raise RollbookError(f"gear has no field '{unknown[0][:40]}'{nearest(unknown[0], form.shown)}")
    return tuple(gear)


def _languages(book: QStar, native: Language, given: Any) -> tuple[Language, ...]:
    if not isinstance(given, Mapping):
        raise RollbookError("names with steps are needed, as in {Cant: basic}")
    fluency = picker({str(step): each.name for step, each in enumerate(book.game.fluencies, 1)}, "step")
    known = {native.name.casefold(): native}
    for written, step in given.items():
        name = _line(written)
        language = known.get(name.casefold(), Language(name=name))
        known[name.casefold()] = replace(language, upgrades=upgrades_for(book, language, int(fluency(step))))
    return tuple(known.values())
