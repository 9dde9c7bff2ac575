"""Pieces that the builder, the sheet and the printed page share."""

from rollbook.games.qstar.character.figures import Figures
from rollbook.games.qstar.character.problems import unknown_ids
from rollbook.games.qstar.character.state import Gear
from rollbook.games.qstar.model import Feature, Perk
from rollbook.games.qstar.wording import in_brief, needs_words
from rollbook.rules.adjustments import Value
from rollbook.rules.views.screens import Block, Button, Item


def subtitle(figures: Figures) -> str:
    book, character = figures.book, figures.character
    race = book.races[character.race].name if character.race in book.races else character.race
    traits = [book.traits[key].name if key in book.traits else key for key in character.traits]
    return " · ".join(
        filter(None, [f"Level {figures.level} {race}".strip(), ", ".join(traits), figures.state])
    )


def number(amount: int) -> str:
    return str(amount).replace("-", "−")


def explained(label: str, value: Value, link: str, warning: str = "") -> Item:
    return Item(label=label, value=number(value.total), sources=value.sources, link=link, warning=warning)


def die_words(figures: Figures, pool_id: str) -> str:
    return str(figures.die(pool_id)) if figures.steps.sides(pool_id) else "None"


def derived_items(figures: Figures) -> list[Item]:
    return [
        explained("Pace", figures.pace, "rules/pace", "" if figures.pace.total else "You cannot move."),
        explained("Parry", figures.parry, "rules/parry"),
        explained("Perception", figures.perception, "rules/perception"),
        explained("Capacity", figures.capacity, "rules/bulk"),
    ]


def dormancy(figures: Figures, feature: Feature) -> str:
    if isinstance(feature, Perk) and feature.id in figures.perks and figures.is_dormant(feature):
        return f"Dormant: needs {needs_words(figures.book, feature)}."
    return ""


def held_features(figures: Figures) -> dict[str, Feature]:
    """Race, traits, perks and flaws by address, the dormant included."""
    flaws = figures.book.flaws
    return {
        **figures.steps.origins,
        **{f"perks/{key}": perk for key, perk in figures.perks.items()},
        **{f"flaws/{key}": flaws[key] for key in figures.character.flaws if key in flaws},
    }


def feature_item(figures: Figures, address: str, feature: Feature) -> Item:
    return Item(
        label=feature.name,
        detail=in_brief(figures.book, feature),
        warning=dormancy(figures, feature),
        link=address,
    )


def gear_words(gear: Gear) -> str:
    parts = [
        f"Bulk {gear.bulk}" if gear.bulk else "Light",
        f"upkeep {gear.upkeep}" if gear.upkeep else "",
        "melee weapon" if gear.is_melee_weapon else "",
        "stored" if gear.is_stored else "",
    ]
    return ", ".join(filter(None, parts))


def gear_name(gear: Gear) -> str:
    return gear.name if gear.count == 1 else f"{gear.name} × {gear.count}"


def gear_block(figures: Figures, add: str, edit: str) -> Block:
    bulk, capacity = figures.bulk, figures.capacity
    load = Item(
        label="Bulk",
        value=f"{bulk.total} / {capacity.total}",
        meter=(bulk.total, capacity.total),
        sources=bulk.sources,
        warning=f"You are over capacity, so your Pace is {figures.pace.total}."
        if bulk.total > capacity.total
        else "",
        link="rules/bulk",
    )
    gear = [
        Item(
            label=gear_name(each),
            detail=gear_words(each),
            is_dim=each.is_stored,
            tap=Button("Change", edit, {"gear": str(at)}, asks=True),
        )
        for at, each in enumerate(figures.character.gear, 1)
    ]
    return Block(title="Gear", items=[load, *gear], buttons=[Button("Add gear", add, asks=True)])


def lost_block(figures: Figures) -> Block:
    character = figures.character
    removals = {
        **{key: Button("Remove", "trait", {"trait": key}) for key in character.traits},
        **{key: Button("Remove", "flaw", {"flaw": key}) for key in character.flaws},
        **{key: Button("Remove", "condition", {"condition": key}) for key in character.conditions},
        **{
            key: Button("Remove", "lose-perk", {"perk": key})
            for key in (*character.perks, *character.granted_perks)
        },
    }
    items = [
        Item(
            label=key,
            detail="It stays on the sheet, but has no effect.",
            is_dim=True,
            buttons=[removals[key]] if key in removals else (),
        )
        for key in unknown_ids(figures.book, character)
    ]
    return Block(title="No longer in the rules", items=items)
