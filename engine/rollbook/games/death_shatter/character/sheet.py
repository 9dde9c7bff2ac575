"""The sheet's screen, with the tabs for between fights."""

from functools import partial

from rollbook.games.death_shatter.character import derived, items, play_tabs
from rollbook.games.death_shatter.character.builder import role_block
from rollbook.games.death_shatter.character.gear_actions import GEAR_KINDS, NEW
from rollbook.games.death_shatter.character.growth_actions import course_name, price_of_a_die
from rollbook.games.death_shatter.character.learning import barriers
from rollbook.games.death_shatter.character.outfit import page_of
from rollbook.games.death_shatter.character.standing import KARMA, Standing, circles
from rollbook.games.death_shatter.character.state import Armor, DeadRinger, Gear
from rollbook.games.death_shatter.model import DeathShatter
from rollbook.games.death_shatter.skills import Skill
from rollbook.rules.characters.common import about_block, note_item, settings_blocks
from rollbook.rules.views.screens import Block, Button, Item, Screen, Tab
from rollbook.rules.content import Entry
from rollbook.rules.words import counted
from rollbook.rules.words import signed


def sheet(book: DeathShatter, character: DeadRinger) -> Screen:
    now = Standing(book, character)
    resolve, karma = (
        (derived.resolve(now), derived.max_resolve(now).total),
        (now.undrained(KARMA), now.base[KARMA]),
    )
    return Screen(
        subtitle=items.subtitle(now),
        status=[
            Item(
                label="Resolve",
                value="{}/{}".format(*resolve),
                meter=resolve,
                tap=Button("Damage", "damage", asks=True),
            ),
            Item(
                label="Karma",
                value="{}/{}".format(*karma),
                meter=karma,
                tap=Button("Drain", "drain", {"pool": KARMA}, asks=True),
            ),
            Item(
                label="Bad Luck",
                value=str(character.bad_luck),
                warning="no re-rolls" * bool(character.bad_luck),
                tap=Button("Bad Luck", "bad-luck", asks=True),
            ),
            Item(label="Move", value=f"{derived.movement(now).total} ft"),
        ],
        tabs=[
            Tab("play", "Play", partial(play_tabs.play, now)),
            Tab("pools", "Pools", partial(play_tabs.pools, now)),
            Tab("gear", "Gear", partial(_gear, now)),
            Tab("grow", "Grow", partial(_grow, now)),
            Tab("about", "About", partial(_about, now)),
        ],
    )


def armor_words(suit: Armor) -> str:
    fit = {"": "check not yet rolled", "passed": "check passed", "failed": "check failed"}[suit.fit]
    heavy = f" · heavy, −{suit.penalty} ft, {fit}" if suit.is_heavy else ""
    return f"Armor {suit.value} · {suit.weight} lb{heavy}{' · worn' * suit.is_worn}"


def gear_words(item: Gear) -> str:
    parts = [
        f"×{item.count}" * (item.count != 1),
        f"{item.weight} lb" * bool(item.weight),
        "small" * item.is_small,
        item.notes,
    ]
    return " · ".join(filter(None, parts))


def _edit(action: str, number: int) -> Button:
    return Button("Edit", action, {"item": str(number)}, asks=True)


def _gear(now: Standing) -> list[Block]:
    character, load, capacity = now.character, derived.load(now), derived.capacity(now).total
    is_counted = character.setting(now.book, "weight-capacity") == "on"
    purse = [
        Item(
            label="Credits",
            value=f"{character.credits:,}",
            buttons=[Button("Earn", "earn", asks=True), Button("Spend", "spend", asks=True)],
        ),
        Item(
            label="Load",
            value=f"{load.total}/{capacity} lb" if is_counted else f"{load.total} lb",
            warning="This is over your weight capacity." * derived.is_overloaded(now),
            sources=load.sources,
            link="rules/weight",
        ),
    ]
    weapons = [
        Item(
            label=weapon.name,
            detail=play_tabs.weapon_words(now, weapon),
            link=page_of(now.book, weapon),
            tap=_edit("weapon", number),
        )
        for number, weapon in enumerate(character.weapons, 1)
    ]
    suits = [
        Item(
            label=suit.name,
            detail=armor_words(suit),
            link=page_of(now.book, suit),
            tap=_edit("armor", number),
            buttons=[Button("Take off" if suit.is_worn else "Put on", "wear", {"item": str(number)})],
        )
        for number, suit in enumerate(character.armor, 1)
    ]
    return [
        Block(items=purse),
        Block(
            title="Weapons",
            items=weapons,
            buttons=[Button("Add a weapon", "weapon", {"item": NEW}, asks=True)],
        ),
        Block(title="Armor", items=suits, buttons=[Button("Add armor", "armor", {"item": NEW}, asks=True)]),
        *(
            Block(
                title=name,
                items=[
                    Item(label=item.name, detail=gear_words(item), tap=_edit("gear", number))
                    for number, item in enumerate(character.gear, 1)
                    if item.kind == kind
                ],
                buttons=[Button(f"Add {name.lower()}", "gear", {"item": NEW, "kind": kind}, asks=True)],
            )
            for kind, name in GEAR_KINDS.items()
        ),
    ]


def price_words(now: Standing, pool: str) -> str:
    shards, weeks = price_of_a_die(now, pool)
    return counted(shards, "Shard") + (f" and {counted(weeks, 'week')}" if weeks else "")


def _growth_row(now: Standing, entry: Entry) -> Item:
    dice, level = now.base[entry.id], now.mastery(entry.id)
    skill = entry if isinstance(entry, Skill) else None
    buttons = [Button("Add a die" if dice else "Learn", "learn", {"pool": entry.id}, asks=True)]
    if skill and level < dice:
        buttons.append(Button(f"Mastery {level + 1}", "master", {"skill": entry.id}, asks=True))
    warning = " ".join(problem.text for problem in barriers(now, skill)) if skill else ""
    return Item(
        label=entry.name,
        value=str(dice) if dice else "",
        detail=f"Mastery {level}" if level else "" if dice else price_words(now, entry.id),
        warning=warning,
        is_dim=bool(warning),
        link=now.book.pool_address(entry.id),
        buttons=buttons,
    )


def _grow(now: Standing) -> list[Block]:
    book, character = now.book, now.character
    course = character.course
    rows = [
        Item(
            label="Shards",
            value=str(derived.shards(now)),
            buttons=[Button("Gain", "shards", asks=True), Button("Buy or sell", "exchange", asks=True)],
        )
    ]
    if course:
        rows.append(
            Item(
                label=f"Training: {course_name(book, course)}",
                detail=f"{counted(course.days_left, 'day')} left",
            )
        )
    new = [skill for skill in book.skills.values() if not now.base[skill.id]]
    new = [skill for skill in new if skill.patron in (None, character.patron) or not skill.exclusive]
    locked = [skill for skill in new if barriers(now, skill)]

    def listed(title: str, entries: list[Entry], *, is_folded: bool = True) -> Block:
        return Block(title=title, items=[_growth_row(now, entry) for entry in entries], is_folded=is_folded)

    return [
        Block(
            items=rows,
            note="You can buy dice at a cairn or at home. Training needs downtime.",
            buttons=[Button("Pass downtime", "downtime", asks=True)],
        ),
        listed(
            "Your boons and talents",
            [skill for skill in now.known_skills if skill.kind in ("boon", "talent")],
            is_folded=False,
        ),
        listed("Attributes", list(book.attributes.values())),
        listed("Knacks", [skill for skill in now.known_skills if skill.kind == "knack"]),
        listed("Skills that you can learn", [skill for skill in new if skill not in locked]),
        listed("Skills that you cannot learn yet", list(locked)),
        Block(
            title="Languages, trades and species",
            items=[Item(label=each) for each in character.studies],
            buttons=[Button("Study one", "study", asks=True)],
        ),
    ]


def _about(now: Standing) -> list[Block]:
    book, character, limit = now.book, now.character, now.book.number("disposition-limit")
    standings = []
    for key, name in circles(book).items():
        score = derived.reputation(now, key).total
        less, more = (
            Button(label, "reputation", {"with": key, "by": by}) for label, by in (("Less", -1), ("More", 1))
        )
        standings.append(
            Item(
                label=name,
                value=signed(score),
                detail=derived.disposition_name(book, score),
                less=less if score > -limit else None,
                more=more if score < limit else None,
            )
        )
    drafts = [
        note_item(character, f"skills/{skill.id}", skill.name)
        for skill in now.known_skills
        if skill.draft and skill.kind != "knack"
    ]
    return [
        Block(
            title="Reputation", items=standings, buttons=[Button("Change patron", "change-patron", asks=True)]
        ),
        about_block(book, character),
        Block(title="Your table's rules for unfinished skills", items=drafts),
        role_block(book, character),
        *settings_blocks(book, character),
    ]
