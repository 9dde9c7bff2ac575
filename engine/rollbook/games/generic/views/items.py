"""The rows and tiles for a YAML game's resources and stats."""

from dataclasses import replace

from rollbook.games.generic.model.declarations import MOST_BOXES
from rollbook.games.generic.rules.stats import GenericStats
from rollbook.games.generic.views.descriptions import stat_text
from rollbook.rules.views import vitals
from rollbook.rules.views.blocks import asking, out_of, stat_item, stepped
from rollbook.rules.views.components import HealthBar, Track
from rollbook.rules.views.descriptions import modifier_words
from rollbook.rules.views.forms import Control
from rollbook.rules.views.screens import Item
from rollbook.rules.words import joined

_IGNORE_ARMOR = Control(id="ignore-armor", label="Ignores armor", kind="switch", value=0)


def health_bar(stats: GenericStats) -> HealthBar:
    """In a game with no health, the bar is empty and has no label, and the page leaves it out."""
    game = stats.book.game
    if not game.health:
        return HealthBar(label="", warning=game.down_word if stats.is_down else "")
    bar = vitals.health_bar(
        stats, controls=[] if game.damage.armor is None else [_IGNORE_ARMOR], down=game.down_word
    )
    if not stats.book.health_fills or bar.pad is None:
        return bar
    value = out_of(stats[game.health], stats.max_health)
    title = joined(stats.character.name, f"{bar.label} {value}", by=": ")
    warning = "Hurt" if bar.state == "low" else bar.warning
    return replace(
        bar,
        value=value,
        meter=(stats[game.health], stats.max_health),
        warning=warning,
        pad=replace(bar.pad, title=title),
    )


def shown_resources(stats: GenericStats) -> list[str]:
    """Apart from health, which has its bar. A foe has only those that its stat block gives."""
    book, character = stats.book, stats.character
    keys = [key for key, each in book.resources.items() if key != book.game.health and stats.holds(each.when)]
    if not character.is_foe:
        return keys
    return [key for key in keys if book.stat_behind(key) in character.fixed or key in character.resources]


def resource_tile(stats: GenericStats, key: str) -> Item:
    name = stats.book.resources[key].name
    return Item(label=name, value=stat_text(stats, key), tap=asking(name, "resource", {"resource": key}))


def resource_item(stats: GenericStats, key: str) -> Item:
    resource, amount, most = stats.book.resources[key], stats[key], stats.maximum_of(key)
    item = replace(resource_tile(stats, key), link=resource.see or "")
    if resource.style != "number" and most and 0 <= amount <= most <= MOST_BOXES:
        item = Track(
            label=item.label, value=item.value, link=item.link, meter=(amount, most), shape=resource.style
        )
    less = {"resource": key, "by": -1} if amount > stats.number(resource.minimum) else None
    more = {"resource": key, "by": 1} if most is None or amount < most else None
    return stepped(item, "resource", less, more)  # type: ignore[arg-type]


def rating_item(stats: GenericStats, key: str) -> Item:
    """A step die's adjustments count in sizes, so its working shows only those."""
    book = stats.book
    item = replace(stat_item(stats, book.stat_behind(key)), value=stat_text(stats, key))
    if not book.ratings[key].is_step_die:
        return item
    return replace(item, sources=[f"Die size {modifier_words(book, each)}" for each in stats.modifiers(key)])


def derived_items(stats: GenericStats) -> list[Item]:
    declared = stats.book.game.stats.items()
    return [
        replace(stat_item(stats, key), value=stat_text(stats, key))
        for key, each in declared
        if not each.hidden
    ]
