"""Says in words what the simulator's tactics do in Death:Shatter, and what they leave out."""

from rollbook.games.death_shatter.model import DeathShatter


def stated_tactics(book: DeathShatter) -> list[str]:
    return ["Everyone attacks once a turn with their first weapon that works."]


def unusable_entries(book: DeathShatter) -> dict[str, str]:
    return {each.address: "The tactics only attack." for each in book.skills.values() if each.is_active}
