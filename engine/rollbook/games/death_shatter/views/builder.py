"""The builder's screen. Nothing in it is refused: what no longer fits is listed among the problems."""

from dataclasses import replace

from rollbook.games.death_shatter.model import Skill
from rollbook.games.death_shatter.rules import creation
from rollbook.games.death_shatter.rules.learning import learning_problems
from rollbook.games.death_shatter.rules.stats import DeadRingerStats
from rollbook.games.death_shatter.views import items
from rollbook.games.death_shatter.views.narration import DeathShatterNarrator
from rollbook.rules.content.prose import plain
from rollbook.rules.mechanics.picks import spending
from rollbook.rules.views.blocks import about_block, asking, entry_item, pick_items, settings_blocks, stepped
from rollbook.rules.views.forms import NEW
from rollbook.rules.views.screens import Args, Block, Button, Item, Screen, Tab
from rollbook.rules.words import capital, counted, joined


def builder(played: DeadRingerStats) -> Screen:
    tabs = _Tabs(played)
    stats = tabs.stats
    left = {"Dice left": spending(stats, "attributes").left, "Shards left": spending(stats, "shards").left}
    return Screen(
        subtitle=items.subtitle(stats),
        status=[
            *(
                Item(label=label, value=str(count), warning="over" if count < 0 else "")
                for label, count in left.items()
            ),
            Item(
                label="Patron Shard",
                value=str(stats.book.number("patron-shards") - stats["patron-shards-placed"]),
            ),
            Item(label="Resolve", value=str(stats.max_health)),
        ],
        tabs=[
            Tab("patron", "Patron", tabs.patron),
            Tab("attributes", "Dice", tabs.attributes),
            Tab("boons", "Boons", tabs.boons),
            Tab("skills", "Skills", tabs.skills),
            Tab("about", "About", tabs.about),
        ],
    )


def _stepper(item: Item, action: str, args: Args, can_fall: object, can_rise: object = True) -> Item:
    return stepped(
        item, action, {**args, "by": -1} if can_fall else None, {**args, "by": 1} if can_rise else None
    )


class _Tabs:
    """`stats` are the character's as it was created, whatever has happened in play since."""

    def __init__(self, played: DeadRingerStats) -> None:
        self.book, self.played, self.character = played.book, played, played.character
        self.stats, self.shards = creation.as_created(played), played.character.points_in("shards")

    def patron(self) -> list[Block]:
        def row(key: str) -> Item:
            item = entry_item(self.book, "patrons", self.book.patrons[key])
            attribute = self.book.attributes[self.book.patrons[key].attribute]
            return replace(item, detail=f"{item.detail} Its attribute is {attribute.name}.")

        patrons = pick_items(self.stats, "patron", "build-patron", "patron", row)
        return [
            Block(
                title="Choose a patron", note="Your patron decides which boons you can learn.", items=patrons
            )
        ]

    def attributes(self) -> list[Block]:
        book, base, placed = self.book, self.stats.base, creation.placed_dice(self.book, self.character)
        patron, least = (
            book.patrons.get(self.character.picked("patron")),
            book.game.starting_dice["attribute"],
        )
        rows = []
        for key, attribute in book.attributes.items():
            detail = joined(
                "Your patron's attribute" if patron and patron.attribute == key else "",
                f"{base[key]} with Shards" if base[key] != placed[key] else "",
            )
            row = Item(label=attribute.name, value=str(placed[key]), detail=detail, link=f"attributes/{key}")
            rows.append(_stepper(row, "build-attribute", {"attribute": key}, placed[key] > least))
        resolve_stats = [
            Item(
                label=attribute.name,
                value=str(book.number("max-resolve", {"resolve-stat": base[key]})),
                chosen=key == self.character.picked("resolve-stat"),
                tap=Button(attribute.name, "build-resolve-stat", {"attribute": key}),
            )
            for key, attribute in book.attributes.items()
            if attribute.resolve_stat
        ]
        rolling = (
            [asking("Roll for attribute dice", "build-roll-attributes")]
            if self.stats.setting("attribute-dice") == "rolled"
            else []
        )
        return [
            Block(
                title=f"Place {self.stats['attribute-budget']} attribute dice", items=rows, buttons=rolling
            ),
            Block(title="Choose your Resolve stat", items=resolve_stats),
            *settings_blocks(book, self.character, ["attribute-dice"]),
        ]

    def boons(self) -> list[Block]:
        base, boons = self.stats.base, [skill for skill in self.book.skills.values() if skill.patron]
        own = [skill for skill in boons if skill.patron == self.character.picked("patron")]
        traditions = [skill for skill in own if skill.kind == "tradition"]
        in_view = [skill for skill in own if not skill.tradition or base[skill.tradition]]
        others = [
            skill for skill in boons if skill not in in_view and (base[skill.id] or not skill.exclusive)
        ]
        locked = [skill for skill in in_view if not base[skill.id] and learning_problems(self.stats, skill)]
        return [
            Block(note="" if own else "Choose a patron to see its boons."),
            self._list("Fighting traditions", traditions),
            *(self._free_pick(skill) for skill in traditions if base[skill.id]),
            self._list(
                "Your patron's boons",
                [skill for skill in in_view if skill not in locked and skill.kind == "boon"],
            ),
            self._list("Locked for now", [skill for skill in locked if skill.kind == "boon"], is_folded=True),
            self._list(
                "From other patrons or traditions",
                others,
                is_folded=not any(base[skill.id] for skill in others),
            ),
        ]

    def skills(self) -> list[Block]:
        book, levels = self.book, self.character.starting_mastery
        by_attribute = [
            Block(
                title=attribute.name,
                items=[
                    self._shard_row(key, Item(label=f"{attribute.name} itself", link=f"attributes/{key}")),
                    *(
                        self._skill(skill)
                        for skill in book.skills.values()
                        if skill.attribute == key and not skill.patron
                    ),
                ],
            )
            for key, attribute in book.attributes.items()
        ]
        lost = [
            self._shard_row(
                key, Item(label=key, warning="No longer in the rules.", is_dim=not self.stats.base[key])
            )
            for key in creation.lost_pools(self.played)
            if key in self.shards
        ]
        may_master = self.stats.setting("mastery-at-creation") == "on"
        mastered = [
            _stepper(
                Item(label=skill.name, value=str(levels.get(key, 0))),
                "build-mastery",
                {"skill": key},
                levels.get(key),
            )
            for key, skill in book.skills.items()
            if levels.get(key) or (may_master and self.stats.base[key] and key in book.rollable)
        ]
        return [
            Block(note="Each Shard buys one die. Any that you do not spend are saved for later.", items=lost),
            *by_attribute,
            Block(title="Mastery", items=mastered, is_folded=not levels),
            *settings_blocks(book, self.character, ["mastery-at-creation"]),
        ]

    def about(self) -> list[Block]:
        character, kinds = self.character, ("weapon", "armor", "gear")
        buttons = [
            asking("Starting credits", "earn"),
            *(asking(f"Add {kind}", kind, {"item": NEW}) for kind in kinds),
        ]
        owned = [
            counted(self.played["credits"], "credit"),
            *(each.name for held in (character.weapons, character.armor, character.gear) for each in held),
        ]
        return [
            about_block(self.book, character),
            items.role_block(self.stats),
            *settings_blocks(self.book, character, ["gang-roles"]),
            Block(
                title="Money and equipment",
                note=f"The GM decides these. You have: {', '.join(owned)}.",
                buttons=buttons,
            ),
            Block(title="Your numbers", items=items.stat_items(self.stats)),
        ]

    def _list(self, title: str, skills: list[Skill], *, is_folded: bool = False) -> Block:
        return Block(title=title, items=[self._skill(skill) for skill in skills], is_folded=is_folded)

    def _free_pick(self, tradition: Skill) -> Block:
        picks = [
            Item(
                label=self.book.pool(key).name,
                detail=plain(self.book, self.book.pool(key).summary),
                chosen=self.character.free_picks.get(tradition.id) == key,
                tap=Button("Pick", "build-pick", {"skill": tradition.id, "pick": key}),
            )
            for key in creation.picks_of(tradition)
        ]
        return Block(title=f"Choose your free Shard from {tradition.name}", items=picks)

    def _skill(self, skill: Skill) -> Item:
        book, stats, dice = self.book, self.stats, self.stats.base[skill.id]
        odds, chance = (
            items.chance_of(stats, skill) if dice > book.game.starting_dice.get(skill.kind, 0) else ("", None)
        )
        lacks = (
            DeathShatterNarrator(book).problem_words(each).get("missing")
            for each in learning_problems(stats, skill)
        )
        warning = joined(
            *(f"Needs {words}." for words in lacks),
            items.CANNOT_SUCCEED if chance == 0 else "",
            "More than one die only makes room for Mastery." if skill.one_die_is_enough and dice > 1 else "",
            *(
                f"It does nothing without {book.skills[key].name}."
                for key in skill.useless_without
                if dice and not stats.base[key]
            ),
            by=" ",
        )
        summary = plain(book, skill.summary) if skill.kind != "knack" else ""
        detail = joined("Draft." if skill.draft else "", summary, odds and f"{capital(odds)}.", by=" ")
        is_dim = bool(warning) and not dice
        row = Item(label=skill.name, detail=detail, warning=warning, link=skill.address, is_dim=is_dim)
        return self._shard_row(skill.id, row, can_rise=not (skill.kind == "tradition" and dice))

    def _shard_row(self, key: str, row: Item, *, can_rise: bool = True) -> Item:
        row = replace(row, value=str(self.stats.base[key]))
        return _stepper(row, "build-shard", {"pool": key}, self.shards.get(key), can_rise)
