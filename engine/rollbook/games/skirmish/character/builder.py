"""The builder's screens."""

from collections.abc import Callable

from rollbook.dice.views import percent_text
from rollbook.games.skirmish import stats
from rollbook.games.skirmish.character import building, derived
from rollbook.games.skirmish.character.fighter import MOST_DOGS, MOST_POINTS, Fighter
from rollbook.games.skirmish.judging import Matchup, Side, table_of
from rollbook.games.skirmish.model import Skirmish
from rollbook.games.skirmish.moves import Check
from rollbook.rules.characters.common import about_block, settings_blocks
from rollbook.rules.views.screens import Block, Button, Item, Screen, Tab
from rollbook.rules.content.prose import plain
from rollbook.rules.words import signed


def builder(book: Skirmish, fighter: Fighter) -> Screen:
    left = building.points_left(book, fighter)
    walking = derived.movement(book, fighter, unhindered=True)
    return Screen(
        subtitle=derived.subtitle(book, fighter),
        status=[
            Item(
                label="Points left", value=str(left).replace("-", "−"), warning="Too many" if left < 0 else ""
            ),
            Item(label="HP", value=str(book.number("max-hp"))),
            Item(label="Move", value=str(walking.total), sources=walking.sources),
        ],
        tabs=[
            Tab("profession", "Profession", lambda: _professions(book, fighter)),
            Tab("skills", "Skills", lambda: _skills(book, fighter)),
            Tab("details", "Details", lambda: _details(book, fighter)),
        ],
    )


def _professions(book: Skirmish, fighter: Fighter) -> list[Block]:
    choices = [
        Item(
            label=each.name,
            value=stats.bonus_words(book, each),
            detail=plain(book, each.summary),
            link=f"professions/{each.id}",
            chosen=each.id == fighter.profession,
            tap=Button(each.name, "profession", {"profession": each.id}),
        )
        for each in book.professions.values()
    ]
    abilities = [
        Item(label=each.name, detail=plain(book, each.summary), link=f"abilities/{each.id}")
        for each in book.abilities_of(fighter.profession)
    ]
    return [Block(title="Choose a profession", items=choices), Block(title="It gives you", items=abilities)]


def _steps(count: int, most: int, to: Callable[[str, int], Button]) -> tuple[Button | None, Button | None]:
    return to("Fewer", count - 1) if count else None, to("More", count + 1) if count < most else None


def _skill_item(book: Skirmish, fighter: Fighter, key: str) -> Item:
    points, cap = fighter.skill_points.get(key, 0), building.cap(book, fighter)
    name = book.skills[key].name if key in book.skills else key
    less, more = _steps(
        points,
        MOST_POINTS,
        lambda way, to: Button(f"{way} points in {name}", "points", {"skill": key, "points": to}),
    )
    if key not in book.skills:
        return Item(label=name, value=str(points), warning="No longer in the rules.", less=less)
    total, table = (
        derived.skill(book, fighter, key).total,
        table_of(book, lambda each: fighter.setting(book, each)),
    )
    chances = Matchup(
        table=table, check=Check(kind="open"), mine=Side(bonus=total), dc=table.support_dc
    ).chances()
    odds = f"; {percent_text(chances.success)} at DC {table.support_dc}" if chances else ""
    return Item(
        label=name,
        value=str(points),
        detail=f"Rolls {signed(total)}{odds}. {plain(book, book.skills[key].summary)}",
        warning=f"Over the cap of {cap}." if points > cap else "",
        link=f"skills/{key}",
        less=less,
        more=more,
    )


def _skills(book: Skirmish, fighter: Fighter) -> list[Block]:
    note = (
        f"Spend {building.budget(book, fighter)} points, at most {building.cap(book, fighter)} on a skill. "
        "Both numbers are ours, and are table settings."
    )
    items = [_skill_item(book, fighter, key) for key in {**book.skills, **fighter.skill_points}]
    return [
        Block(title="Spend your points", note=note, items=items),
        *settings_blocks(book, fighter, ("skill-points", "skill-cap")),
    ]


def dogs_item(fighter: Fighter) -> Item:
    less, more = _steps(fighter.dogs, MOST_DOGS, lambda way, to: Button(f"{way} dogs", "dogs", {"count": to}))
    return Item(
        label="Attack dogs",
        value=str(fighter.dogs),
        detail="Dismissed from this combat." if fighter.combat.dogs_dismissed else "They share your HP.",
        link="rules/attack-dogs",
        less=less,
        more=more,
    )


def _details(book: Skirmish, fighter: Fighter) -> list[Block]:
    note = "The book does not say who may have one, so ask your Event Director."
    return [about_block(book, fighter), Block(title="Dogs", note=note, items=[dogs_item(fighter)])]
