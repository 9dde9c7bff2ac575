"""Resources such as health, credits and action points: how a change is saved, and what a save may hold."""

from rollbook.errors import RollbookError
from rollbook.rules.content import Rulebook
from rollbook.rules.mechanics.state import Character
from rollbook.rules.mechanics.stats import Stats


def with_amount(stats: Stats, resource_id: str, wanted: int) -> dict[str, int]:
    """The saved resources once one is set to `wanted`, held between its minimum and its maximum."""
    resource, saved = stats.book.resources[resource_id], stats.character.resources
    most = stats.maximum_of(resource_id)
    amount = max(stats.number(resource.minimum), wanted if most is None else min(wanted, most))
    if resource.keeps_amount:
        value, default = amount, stats.number(resource.start)
    else:
        value, default = saved.get(resource_id, 0) + amount - stats.amount_of(resource_id), 0
    # Another resource may be saved as 0 and mean it, so only this one is ever left out.
    others = {key: each for key, each in saved.items() if key != resource_id}
    return others if value == default else {**saved, resource_id: value}


def check_saved_resources(book: Rulebook, character: Character) -> None:
    """Refuses a save that holds an amount which the rules could not use."""
    for key, saved in character.resources.items():
        if resource := book.resources.get(key):
            is_a_difference = resource.start != 0 and not resource.keeps_amount
            low = -resource.largest if is_a_difference else book.number(resource.minimum)
            high = 0 if is_a_difference and resource.maximum == resource.start else resource.largest
            if not low <= saved <= high:
                raise RollbookError(f"{resource.name} runs from {low:,} to {high:,}, not {saved:,}")
