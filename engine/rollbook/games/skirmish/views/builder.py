"""The builder's steps."""

from dataclasses import replace

from rollbook.games.skirmish.model import Skill
from rollbook.games.skirmish.rules.creation import skill_cap
from rollbook.games.skirmish.rules.judging import Matchup, Side
from rollbook.games.skirmish.rules.stats import SkirmishStats
from rollbook.games.skirmish.views.descriptions import bonus_words, profession_words, side_words
from rollbook.games.skirmish.views.narration import SkirmishNarrator
from rollbook.games.skirmish.views.pools import opponent_words
from rollbook.rules.views.blocks import entry_item, settings_blocks, stepped
from rollbook.rules.views.builder_cards import pick_cards, point_card
from rollbook.rules.views.builder_steps import BuilderScreen, BuildStep, builder_screen, name_step
from rollbook.rules.views.descriptions import source_lines
from rollbook.rules.views.screens import Block, Item
from rollbook.rules.words import counted, joined, signed, whole_percent


def builder(played: SkirmishStats) -> BuilderScreen:
    book, stats = played.book, played.assuming(())
    profession, cap = book.professions.get(stats.character.profession), skill_cap(stats)
    are_ours = all(book.game.is_ours(book.settings[key], "default") for key in ("skill-points", "skill-cap"))
    whose = "ours, and are " if are_ours else ""
    dogs = Block(
        title="Dogs",
        note="The book does not say who may have one, so ask your Event Director.",
        items=[dogs_item(stats)],
    )
    steps = [
        BuildStep(
            "profession",
            "Profession",
            lambda: _professions(stats),
            question="Choose a profession",
            help="Your profession adds to some of your skills, and gives you abilities that nobody else has.",
            terms=["rules/making-a-character"],
            settles=["profession"],
            outcome=lambda: _profession_outcome(stats),
        ),
        BuildStep(
            "skills",
            "Skills",
            lambda: _skills(stats),
            question="Spend your skill points",
            help=f"You roll a d{book.number('die-sides')} and add a skill, so each point makes its rolls 1 "
            "higher. "
            f"A skill takes at most {cap} points. That cap and the total are {whose}table settings.",
            budgets=["skills"],
            settles=["skills"],
            outcome=lambda: [
                replace(entry_item(book, "skills", each), value=signed(stats[key]))
                for key, each in book.skills.items()
                if stats[key]
            ],
        ),
        name_step(stats, "details", lambda: [dogs]),
    ]
    health = Item(
        label="HP", value=str(stats.max_health), detail="This is your health. At 0 you are Unconscious."
    )
    return builder_screen(
        stats,
        SkirmishNarrator(book),
        steps,
        subtitle=profession_words(stats),
        emblem=profession.emblem if profession else "",
        numbers=lambda: [Block(title="Your numbers", items=[health, movement_item(stats)])],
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
    cards = [
        replace(card, changes=[*card.changes, *(f"Ability: {each.name}" for each in book.abilities_of(key))])
        for key, card in pick_cards(stats, "profession", "profession", "profession", _numbers).items()
    ]
    return [Block(items=cards)]


def _numbers(stats: SkirmishStats) -> dict[str, int | str]:
    skills = {each.name: opponent_words(stats[key]) for key, each in stats.book.skills.items()}
    return {**skills, "Movement": counted(stats["movement"], "tile")}


def _profession_outcome(stats: SkirmishStats) -> list[Item]:
    book, key = stats.book, stats.character.profession
    if key not in book.professions:
        return []
    chosen = Item(label=book.professions[key].name, detail=bonus_words(book, book.professions[key]))
    return [chosen, *(entry_item(book, "abilities", each) for each in book.abilities_of(key))]


def _skills(stats: SkirmishStats) -> list[Block]:
    book, points = stats.book, stats.character.skill_points
    lost = [
        stepped(
            Item(label=key, value=str(spent), warning="No longer in the rules."),
            "points",
            {"skill": key, "by": -1},
            None,
        )
        for key, spent in points.items()
        if key not in book.skills
    ]
    return [
        Block(items=[*(_skill_card(stats, each) for each in book.skills.values()), *lost]),
        *settings_blocks(book, stats.character, ("skill-points", "skill-cap")),
    ]


def _skill_card(stats: SkirmishStats, skill: Skill) -> Item:
    book, dc, cap = stats.book, stats["setting.support-dc"], skill_cap(stats)
    profession = book.professions.get(stats.character.profession)

    def measure(tried: SkirmishStats) -> dict[str, int | str]:
        side = Side(bonus=tried[skill.id])
        chances = Matchup(check=skill.checks[0], mine=side, dc=dc).chances(book)
        odds = {f"At DC {dc}:": whole_percent(chances.success)} if chances else {}
        return {"Rolls": side_words(book, side), **odds, "Movement": counted(tried["movement"], "tile")}

    card = point_card(
        stats, "skills", skill.address, "points", lambda by: {"skill": skill.id, "by": by}, measure
    )
    suits = f"It suits a {profession.name}." if profession and skill.id in profession.favours else ""
    return replace(
        card,
        detail=joined(card.detail, suits, by=" "),
        changes=card.changes or [f"Rolls {measure(stats)['Rolls']}"],
        warning=f"Over the cap of {cap}." if int(card.value) > cap else "",
    )
