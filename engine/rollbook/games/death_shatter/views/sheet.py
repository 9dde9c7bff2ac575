"""The sheet's screen, with the tabs for between fights."""

from collections.abc import Iterable
from dataclasses import replace
from functools import partial

from rollbook.games.death_shatter.rules.learning import learning_problems
from rollbook.games.death_shatter.rules.reputation import reputation
from rollbook.games.death_shatter.rules.stats import DeadRingerStats
from rollbook.games.death_shatter.views import items, play_tabs, status, wording
from rollbook.games.death_shatter.views.equipment_forms import GEAR_KINDS, weapon_button
from rollbook.games.death_shatter.views.loadouts import loadout_block
from rollbook.games.death_shatter.views.money_forms import SHOP
from rollbook.rules.content import Entry
from rollbook.rules.views.blocks import (
    about_block,
    asking,
    note_item,
    settings_blocks,
    stat_item,
    stepped,
)
from rollbook.rules.views.forms import NEW
from rollbook.rules.views.screens import Block, Button, Item, Screen, Tab
from rollbook.rules.words import counted, signed


def sheet(stats: DeadRingerStats) -> Screen:
    patron = stats.book.patrons.get(stats.character.patron)
    return Screen(
        subtitle=items.subtitle(stats),
        emblem=patron.emblem if patron else "",
        health=status.resolve_bar(stats),
        status=status.status(stats),
        chips=status.chips(stats),
        tabs=[
            Tab("play", "Play", partial(play_tabs.play, stats)),
            Tab("pools", "Skills", partial(play_tabs.pools, stats)),
            Tab("gear", "Gear", partial(_gear, stats)),
            Tab("grow", "Grow", partial(_grow, stats)),
            Tab("about", "About", partial(_about, stats)),
            Tab("play-at-table", "", partial(play_tabs.play, stats, at_table=True), "open"),
            Tab("pools-at-table", "", partial(play_tabs.pools, stats, at_table=True), "folded"),
            SHOP.tab(stats),
        ],
    )


def _gear(stats: DeadRingerStats) -> list[Block]:
    book, character = stats.book, stats.character
    load = stat_item(stats, "load", "This is over your weight capacity." if stats["overloaded"] else "")
    if stats.setting("weight-capacity") == "on":
        load = replace(load, value=f"{stats['load']}/{stats['capacity']} lb")
    credits = Item(
        label="Credits",
        value=f"{stats['credits']:,}",
        buttons=[asking("Earn", "earn"), asking("Spend", "spend")],
    )
    weapons = [
        Item(
            label=each.name,
            detail=items.weapon_words(stats, each),
            link=items.page_of(book, each),
            tap=weapon_button("Edit", each.id),
        )
        for each in character.weapons
    ]
    suits = [
        Item(
            label=suit.name,
            detail=items.armor_words(stats, suit),
            link=items.page_of(book, suit),
            tap=asking("Edit", "armor", {"item": suit.id}),
            buttons=[
                Button("Take off" if suit.is_worn else "Put on", "wear", {"item": suit.id}),
                *items.armor_check_buttons(stats, suit),
            ],
        )
        for suit in character.armor
    ]
    gear = [
        Block(
            title=name,
            items=[
                replace(items.gear_item(stats, each), tap=asking("Edit", "gear", {"item": each.id}))
                for each in character.gear
                if each.kind == kind
            ],
            buttons=[asking(f"Add {name.lower()}", "gear", {"item": NEW, "kind": kind})],
        )
        for kind, name in GEAR_KINDS.items()
    ]
    return [
        Block(items=[credits, load], buttons=[replace(SHOP.button, label="Shop: buy or sell")]),
        Block() if character.loadout or character.weapons else loadout_block(stats),
        Block(title="Weapons", items=weapons, buttons=[weapon_button("Add a weapon", NEW)]),
        Block(title="Armor", items=suits, buttons=[asking("Add armor", "armor", {"item": NEW})]),
        *gear,
    ]


def _growth_row(stats: DeadRingerStats, entry: Entry) -> Item:
    dice, level, skill = stats.base[entry.id], stats.mastery(entry.id), stats.book.skills.get(entry.id)
    buttons = [asking("Add a die" if dice else "Learn", "learn", {"pool": entry.id})]
    if skill and level < dice:
        buttons.append(asking(f"Mastery {level + 1}", "master", {"skill": entry.id}))
    warning = " ".join(items.learning_warnings(stats, skill)) if skill else ""
    return Item(
        label=entry.name,
        value=str(dice) if dice else "",
        detail=f"Mastery {level}" if level else "" if dice else items.price_words(stats, entry.id),
        warning=warning,
        is_dim=bool(warning),
        link=stats.book.pool_address(entry.id),
        buttons=buttons,
    )


def _grow(stats: DeadRingerStats) -> list[Block]:
    book, character, known = stats.book, stats.character, stats.known_skills
    rows = [
        Item(
            label="Shards",
            value=str(stats["shards"]),
            buttons=[asking("Gain", "shards"), asking("Buy or sell", "exchange")],
        )
    ]
    if course := character.course:
        rows.append(
            Item(
                label=f"Training: {wording.course_name(book, course)}",
                detail=f"{counted(course.days_left, 'day')} left",
            )
        )
    new = [
        skill
        for key, skill in book.skills.items()
        if not stats.base[key] and (skill.patron in (None, character.patron) or not skill.exclusive)
    ]
    locked = [skill for skill in new if learning_problems(stats, skill)]

    def listed(title: str, entries: Iterable[Entry], *, is_folded: bool = True) -> Block:
        return Block(title=title, items=[_growth_row(stats, entry) for entry in entries], is_folded=is_folded)

    return [
        Block(
            items=rows,
            note="You can buy dice at a cairn or at home. Training needs downtime.",
            buttons=[asking("Pass downtime", "downtime")],
        ),
        listed(
            "Your boons and talents",
            (skill for skill in known if skill.kind in ("boon", "talent")),
            is_folded=False,
        ),
        listed("Attributes", book.attributes.values()),
        listed("Knacks", (skill for skill in known if skill.kind == "knack")),
        listed("Skills that you can learn", (skill for skill in new if skill not in locked)),
        listed("Skills that you cannot learn yet", locked),
        Block(
            title="Languages, trades and species",
            items=[Item(label=each) for each in character.studies],
            buttons=[asking("Study one", "study")],
        ),
    ]


def _about(stats: DeadRingerStats) -> list[Block]:
    book, character, limit = stats.book, stats.character, stats.book.number("disposition-limit")
    standings = []
    for key, name in book.circles.items():
        score = reputation(stats, key)
        row = Item(label=name, value=signed(score), detail=wording.disposition_name(book, score))
        standings.append(
            stepped(
                row,
                "reputation",
                {"with": key, "by": -1} if score > -limit else None,
                {"with": key, "by": 1} if score < limit else None,
            )
        )
    drafts = [
        note_item(character, skill.address, skill.name)
        for skill in stats.known_skills
        if skill.draft and skill.kind != "knack"
    ]
    return [
        Block(title="Reputation", items=standings, buttons=[asking("Change patron", "change-patron")]),
        about_block(book, character),
        Block(title="Your table's rules for unfinished skills", items=drafts),
        items.role_block(stats),
        *settings_blocks(book, character),
    ]
