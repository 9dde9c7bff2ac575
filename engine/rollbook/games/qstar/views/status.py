"""What heads the sheet on every tab: the Health bar, action points, Parry, Pace and the chips."""

from rollbook.games.qstar.rules.stats import QStarStats
from rollbook.rules.views import vitals
from rollbook.rules.views.blocks import asking, meter_item
from rollbook.rules.views.components import Chip, HealthBar
from rollbook.rules.views.screens import Item
from rollbook.rules.words import capital


def health_bar(stats: QStarStats) -> HealthBar:
    return vitals.health_bar(stats, down="Dying" if stats["dying"] else capital(stats.obstacle))


def status(stats: QStarStats) -> list[Item]:
    return [
        meter_item("Actions", stats["action-points"], stats["max-action-points"], asking("Spend", "act")),
        Item(label="Parry", value=str(stats["parry"])),
        Item(label="Pace", value=f"{stats['pace']} m"),
    ]


def chips(stats: QStarStats) -> list[Chip]:
    return vitals.effect_chips(stats, lambda each: asking(each.name, "set-condition", {"condition": each.id}))
