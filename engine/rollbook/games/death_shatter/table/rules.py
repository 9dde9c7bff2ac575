"""Gathers Death:Shatter's rules for the GM screen."""

from functools import partial

from rollbook.games.death_shatter.character.kit import KIT
from rollbook.games.death_shatter.character.outfit import listed_foes
from rollbook.games.death_shatter.table import campaign, clashes, foes, labyrinths, rounds
from rollbook.games.death_shatter.table.state import Campaign
from rollbook.rules.views.screens import Button, Tab
from rollbook.rules.tables.table import TableRules

RULES = TableRules(
    model=Campaign,
    characters=KIT,
    foe=foes.foe,
    listed_foes=listed_foes,
    glance=foes.glance,
    initiative=rounds.initiative,
    start_fight=rounds.start_fight,
    end_fight=labyrinths.end_fight,
    start_turn=rounds.start_turn,
    end_turn=rounds.end_turn,
    turn_blocks=rounds.turn_blocks,
    row_button=rounds.row_button,
    member_buttons=lambda _gang, key: [Button("Use a skill", "use", {"member": key}, asks=True)],
    tabs=lambda gang: [
        Tab("labyrinth", "Cairns", partial(labyrinths.blocks, gang)),
        Tab("campaign", "World", partial(campaign.blocks, gang)),
    ],
    actions={
        "attack": clashes.attack,
        "use": clashes.use,
        "damage": clashes.damage,
        "go-home": labyrinths.go_home,
        "other-action": rounds.other_action,
        "enter-labyrinth": labyrinths.enter,
        "cairn": labyrinths.cairn,
        "respawn": labyrinths.respawn,
        "shift-dcs": labyrinths.shift_dcs,
        "seal": labyrinths.seal,
        "award": campaign.award,
        "pass-days": campaign.pass_days,
        "gift": campaign.gift,
        "wholeness": campaign.wholeness,
        "reputation": campaign.reputation,
        "cap-fire": campaign.cap_fire,
    },
    replaces={
        **{name: name for name in ("attack", "use", "damage", "respawn", "go-home")},
        "next-turn": "",
        "cairn-rest": "",
    },
)
