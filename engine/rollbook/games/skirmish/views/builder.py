"""The builder's screens."""

from dataclasses import replace

from rollbook.dice.views import percent_text
from rollbook.games.skirmish.rules.creation import skill_cap
from rollbook.games.skirmish.rules.judging import Matchup, Side
from rollbook.games.skirmish.rules.state import MOST_POINTS
from rollbook.games.skirmish.rules.stats import SkirmishStats
from rollbook.games.skirmish.views.descriptions import bonus_words, profession_words
from rollbook.rules.content.prose import plain
from rollbook.rules.mechanics.picks import spending
from rollbook.rules.views.blocks import about_block, entry_item, pick_items, settings_blocks, stepped
from rollbook.rules.views.descriptions import source_lines
from rollbook.rules.views.screens import Args, Block, Item, Screen, Tab
from rollbook.rules.words import number_text, signed


def builder(stats: SkirmishStats) -> Screen:
    book, left = stats.book, spending(stats, "skills").left
    dogs = Block(
        title="Dogs",
        note="The book does not say who may have one, so ask your Event Director.",
        items=[dogs_item(stats)],
    )
    return Screen(
        subtitle=profession_words(stats),
        status=[
            Item(label="Points left", value=number_text(left), warning="Too many" if left < 0 else ""),
            Item(label="HP", value=str(book.number("max-hp"))),
            movement_item(stats.assuming(())),
        ],
        tabs=[
            Tab("profession", "Profession", lambda: _professions(stats)),
            Tab("skills", "Skills", lambda: _skills(stats)),
            Tab("details", "Details", lambda: [about_block(book, stats.character), dogs]),
        ],
    )


def movement_item(stats: SkirmishStats) -> Item:
    return Item(
        label="Move", value=str(stats["movement"]), sources=source_lines(stats.book, stats.value("movement"))
    )


def dogs_item(stats: SkirmishStats) -> Item:
    dogs, resource = stats["dogs"], stats.book.resources["dogs"]
    detail = "Dismissed from this combat." if stats["dogs-dismissed"] else "They share your HP."
    item = Item(label=resource.name, value=str(dogs), detail=detail, link="rules/attack-dogs")
    return stepped(
        item,
        "dogs",
        {"count": dogs - 1} if dogs else None,
        {"count": dogs + 1} if dogs < resource.largest else None,
    )


def _professions(stats: SkirmishStats) -> list[Block]:
    book = stats.book

    def item(key: str) -> Item:
        profession = book.professions[key]
        return replace(entry_item(book, "professions", profession), value=bonus_words(book, profession))

    abilities = [
        entry_item(book, "abilities", each) for each in book.abilities_of(stats.character.profession)
    ]
    return [
        Block(
            title="Choose a profession",
            items=pick_items(stats, "profession", "profession", "profession", item),
        ),
        Block(title="It gives you", items=abilities),
    ]


def _skills(stats: SkirmishStats) -> list[Block]:
    note = (
        f"Spend {spending(stats, 'skills').total} points, at most {skill_cap(stats)} on a skill. "
        "Both numbers are ours, and are table settings."
    )
    items = [_skill_item(stats, key) for key in {**stats.book.skills, **stats.character.skill_points}]
    return [
        Block(title="Spend your points", note=note, items=items),
        *settings_blocks(stats.book, stats.character, ("skill-points", "skill-cap")),
    ]


def _skill_item(stats: SkirmishStats, key: str) -> Item:
    book, points, cap = stats.book, stats.character.skill_points.get(key, 0), skill_cap(stats)
    less: Args | None = {"skill": key, "points": points - 1} if points else None
    more: Args | None = {"skill": key, "points": points + 1} if points < MOST_POINTS else None
    if key not in book.skills:
        return stepped(
            Item(label=key, value=str(points), warning="No longer in the rules."), "points", less, None
        )
    skill, dc = book.skills[key], stats["setting.support-dc"]
    chances = Matchup(check=skill.checks[0], mine=Side(bonus=stats[key]), dc=dc).chances(book)
    odds = f"; {percent_text(chances.success)} at DC {dc}" if chances else ""
    item = Item(
        label=skill.name,
        value=str(points),
        detail=f"Rolls {signed(stats[key])}{odds}. {plain(book, skill.summary)}",
        warning=f"Over the cap of {cap}." if points > cap else "",
        link=skill.address,
    )
    return stepped(item, "points", less, more)
