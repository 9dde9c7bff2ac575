"""What heads the sheet on every tab: the Resolve bar, Karma, and a chip for each effect."""

from rollbook.games.death_shatter.rules.stats import KARMA, DeadRingerStats
from rollbook.games.death_shatter.views.fight_forms import NONE
from rollbook.rules.views.blocks import asking, meter_item
from rollbook.rules.views.components import Chip, HealthBar
from rollbook.rules.views.forms import Control
from rollbook.rules.views.screens import Button, Item
from rollbook.rules.views.vitals import effect_chips, health_bar


def resolve_bar(stats: DeadRingerStats) -> HealthBar:
    energies = ((NONE, "Plain"), *((key, each.name) for key, each in stats.book.game.energy_types.items()))
    energy = Control(
        id="energy",
        label="Damage type",
        kind="choice",
        value=NONE,
        options=energies,
        option_notes=("",) * len(energies),
    )
    # Only the player knows whether such an effect applies, so the form has to ask.
    must_ask = bool(stats.character.effects and stats.situational("damage-reduction"))
    buttons = [
        Button("Damage", "damage", asks=must_ask, number="amount"),
        Button("Heal", "heal", number="amount"),
        *([] if must_ask else [Button("More options", "damage", asks=True, number="amount")]),
    ]
    return health_bar(stats, buttons, [energy], down="Fallen")


def status(stats: DeadRingerStats) -> list[Item]:
    bad_luck = stats["bad-luck"]
    karma = meter_item(
        "Karma", stats.undrained(KARMA), stats.base[KARMA], asking("Drain", "drain", {"pool": KARMA})
    )
    luck = Item(
        label="Bad Luck",
        value=str(bad_luck),
        warning="no re-rolls" if bad_luck else "",
        tap=asking("Bad Luck", "bad-luck"),
    )
    return [karma, luck, Item(label="Move", value=f"{stats['movement']} ft")]


def chips(stats: DeadRingerStats) -> list[Chip]:
    return effect_chips(stats, lambda each: asking(each.name, "change-effect", {"condition": each.id}))
