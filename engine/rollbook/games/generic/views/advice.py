"""What an entry's page says about the active character. Each text follows the character's name."""

from dataclasses import replace

from rollbook.games.generic.model import GameEntry
from rollbook.games.generic.model.book import CONDITIONS, FOES
from rollbook.games.generic.rules import uses
from rollbook.games.generic.rules.stats import GenericStats
from rollbook.games.generic.rules.use_values import best_stat
from rollbook.games.generic.rules.uses import BONUS, STAT, Usable
from rollbook.games.generic.views import gear
from rollbook.games.generic.views.descriptions import stat_text
from rollbook.games.generic.views.narration import GenericNarrator
from rollbook.games.generic.views.roll_forms import RATING, ask_use
from rollbook.games.generic.views.roller import checks_of
from rollbook.games.generic.views.use_forms import standing_problems
from rollbook.games.generic.views.words import Words
from rollbook.rules.mechanics.requirements import unmet
from rollbook.rules.names import TARGET, slug
from rollbook.rules.views.blocks import asking
from rollbook.rules.views.forms import Form
from rollbook.rules.views.screens import Advice, Button


def advice(stats: GenericStats, collection: str, entry_id: str) -> Advice | None:
    """The page of something for sale also offers to buy it."""
    told = _on_using(stats, collection, entry_id)
    if told is None or not (gear.has_shop(stats.book) and stats.book.is_gear(entry_id)):
        return told
    offer = gear.SHOP.advice(stats, stats.book.address(entry_id))
    if entry_id not in stats.had:
        return offer
    problems, buttons = [*told.problems, *offer.problems], [*told.buttons, *offer.buttons]
    return replace(told, text=offer.text, problems=problems, buttons=buttons)


def _on_using(stats: GenericStats, collection: str, entry_id: str) -> Advice | None:
    book, entry = stats.book, stats.book.entries_of(collection).get(entry_id)
    if entry is None or collection == FOES or (entry.table and not book.is_usable(entry)):
        return None
    is_had, usable = uses.is_available(stats, entry), Usable.named(book, entry_id)
    if collection == CONDITIONS:
        args = {"condition": entry_id, "on": int(not is_had)}
        button = Button("Remove it" if is_had else "Add it", "condition", args)  # type: ignore[arg-type]
        return Advice(
            text=f"{'has' if is_had else 'does not have'} this condition.",
            buttons=[button] * (entry.when is None),
        )
    if not is_had:
        return _on_getting(stats, entry)
    text = f"has {entry.name} {stat_text(stats, entry_id)}." if entry_id in book.ratings else "has this."
    if not book.is_usable(entry):
        return Advice(text=text)
    problems = GenericNarrator(book).texts(
        standing_problems(stats, usable, ask_use(stats, usable, Form({}), best_stat(stats, usable)))
    )
    chosen = [stat for _, _, stat in checks_of(book, entry_id)]
    return Advice(
        text=text if entry_id in book.ratings else f"{'cannot' if problems else 'can'} use this now.",
        problems=problems,
        buttons=[] if usable.roll else [asking("Use it", "use", {"entry": entry_id})],
        values=[_roller_values(stats, usable, stat) for stat in chosen],
        rolls=[
            Button("Roll", "use", {"entry": entry_id, **({"stat": stat} if chosen[1:] else {})})
            for stat in chosen
        ],
    )


def _on_getting(stats: GenericStats, entry: GameEntry) -> Advice:
    book, missing = stats.book, unmet(stats, entry.requires)
    is_stowed = any(each.entry == entry.id for each in stats.character.gear)
    return Advice(
        text="has this stowed." if is_stowed else "does not have this.",
        problems=[
            f"It can be taken only if {Words(book, Usable.named(book, entry.id)).requirement(missing)}."
        ]
        if missing
        else [],
        buttons=[asking("Add it", "add-gear", {"entry": entry.id})]
        if book.is_gear(entry.id) and not is_stowed
        else [],
    )


def _roller_values(stats: GenericStats, usable: Usable, stat: str) -> dict[str, int]:
    not_theirs = (STAT, BONUS, *usable.inputs, *stats.book.number_fields(usable.entry))
    read = (name for name in usable.read_by_roll() if name not in not_theirs and not name.startswith(TARGET))
    return {slug(name): int(stats[name]) for name in read} | ({RATING: stats[stat]} if stat else {})
