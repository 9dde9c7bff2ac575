"""The builder's screen."""

from dataclasses import replace

from rollbook.games.death_shatter.character import derived, items
from rollbook.games.death_shatter.character.creation import (
    as_created,
    attribute_budget,
    placed_dice,
    unknown_ids,
)
from rollbook.games.death_shatter.character.learning import barriers
from rollbook.games.death_shatter.character.standing import picks_of
from rollbook.games.death_shatter.character.state import DeadRinger
from rollbook.games.death_shatter.model import DeathShatter
from rollbook.games.death_shatter.skills import Skill
from rollbook.rules.characters.common import about_block, settings_blocks
from rollbook.rules.views.screens import Args, Block, Button, Item, Screen, Tab
from rollbook.rules.words import counted
from rollbook.rules.content.prose import plain


def builder(book: DeathShatter, character: DeadRinger) -> Screen:
    steps = _Steps(book, character)
    now = steps.now
    dice_left = attribute_budget(book, character) - sum(placed_dice(book, character).values())
    shards_left = derived.unspent_at_creation(book, character)
    patron_left = book.number("patron-shards") - derived.patron_shards_placed(book, character)
    return Screen(
        subtitle=items.subtitle(now),
        status=[
            Item(label="Dice left", value=str(dice_left), warning="over" * (dice_left < 0)),
            Item(label="Shards left", value=str(shards_left), warning="over" * (shards_left < 0)),
            Item(label="Patron Shard", value=str(patron_left)),
            Item(label="Resolve", value=str(derived.max_resolve(now).total)),
        ],
        tabs=[
            Tab("patron", "Patron", steps.patron),
            Tab("attributes", "Dice", steps.attributes),
            Tab("boons", "Boons", steps.boons),
            Tab("skills", "Skills", steps.skills),
            Tab("about", "About", steps.about),
        ],
    )


def role_block(book: DeathShatter, character: DeadRinger) -> Block:
    """With roles off, the Gang may still name whichever role a skill requires."""
    needed = {
        leaf.role for skill in book.skills.values() if skill.requires for leaf in skill.requires.leaves()
    }
    are_on = character.setting(book, "gang-roles") == "on"
    roles = [role for key, role in book.roles.items() if are_on or key in needed or key == character.role]
    return Block(
        title="Role",
        note="" if are_on else "Turn on the table setting for Gang roles to see the other roles.",
        items=[
            Item(label="None", chosen=not character.role, tap=Button("None", "role", {"role": "none"})),
            *(
                Item(
                    label=role.name,
                    detail=plain(book, role.summary),
                    chosen=role.id == character.role,
                    tap=Button(role.name, "role", {"role": role.id}),
                )
                for role in roles
            ),
        ],
    )


def _stepped(item: Item, action: str, args: Args, can_fall: object, can_rise: object = True) -> Item:
    less, more = (Button(label, action, {**args, "by": by}) for label, by in (("Less", -1), ("More", 1)))
    return replace(item, less=less if can_fall else None, more=more if can_rise else None)


class _Steps:
    def __init__(self, book: DeathShatter, character: DeadRinger) -> None:
        self.book, self.character, self.creation = book, character, character.creation
        self.now = as_created(book, character)

    def patron(self) -> list[Block]:
        book = self.book
        patrons = [
            Item(
                label=patron.name,
                detail=f"{plain(book, patron.summary)}"
                f" Its attribute is {book.attributes[patron.attribute].name}.",
                link=f"patrons/{key}",
                chosen=key == self.creation.patron,
                tap=Button(patron.name, "build-patron", {"patron": key}),
            )
            for key, patron in book.patrons.items()
        ]
        return [
            Block(
                title="Choose a patron", note="Your patron decides which boons you can learn.", items=patrons
            )
        ]

    def attributes(self) -> list[Block]:
        book, now, placed = self.book, self.now, placed_dice(self.book, self.character)
        patron, least = book.patrons.get(self.creation.patron), book.game.starting_dice["attribute"]
        rows = []
        for key, attribute in book.attributes.items():
            notes = [
                "Your patron's attribute" if patron and patron.attribute == key else "",
                f"{now.base[key]} with Shards" if now.base[key] != placed[key] else "",
            ]
            detail = " · ".join(filter(None, notes))
            row = Item(label=attribute.name, value=str(placed[key]), detail=detail, link=f"attributes/{key}")
            rows.append(_stepped(row, "build-attribute", {"attribute": key}, placed[key] > least))
        stats = [
            Item(
                label=attribute.name,
                value=str(book.number("max-resolve", {"resolve-stat": now.base[key]})),
                chosen=key == self.creation.resolve_stat,
                tap=Button(attribute.name, "build-resolve-stat", {"attribute": key}),
            )
            for key, attribute in book.attributes.items()
            if attribute.resolve_stat
        ]
        is_rolled = self.character.setting(book, "attribute-dice") == "rolled"
        return [
            Block(
                title=f"Place {attribute_budget(book, self.character)} attribute dice",
                items=rows,
                buttons=[Button("Roll for attribute dice", "build-roll-attributes", asks=True)] * is_rolled,
            ),
            Block(title="Choose your Resolve stat", items=stats),
            *settings_blocks(book, self.character, ["attribute-dice"]),
        ]

    def boons(self) -> list[Block]:
        book, patron = self.book, self.creation.patron
        boons = [skill for skill in book.skills.values() if skill.patron]
        own = [skill for skill in boons if skill.patron == patron]
        entered = [skill for skill in own if skill.kind == "tradition" and self.now.base[skill.id]]
        in_view = [skill for skill in own if not skill.tradition or self.now.base[skill.tradition]]
        strays = [
            skill
            for skill in boons
            if skill not in in_view and (self.now.base[skill.id] or not skill.exclusive)
        ]
        open_now = [skill for skill in in_view if self.now.base[skill.id] or not barriers(self.now, skill)]
        return [
            Block(note="" if own else "Choose a patron to see its boons."),
            self._list("Fighting traditions", [skill for skill in own if skill.kind == "tradition"]),
            *map(self._free_pick, entered),
            self._list("Your patron's boons", [skill for skill in open_now if skill.kind == "boon"]),
            self._list(
                "Locked for now",
                [skill for skill in in_view if skill not in open_now and skill.kind == "boon"],
                is_folded=True,
            ),
            self._list(
                "From other patrons or traditions",
                strays,
                is_folded=not any(self.now.base[skill.id] for skill in strays),
            ),
        ]

    def skills(self) -> list[Block]:
        book, now = self.book, self.now
        blocks = [
            Block(
                title=attribute.name,
                items=[
                    self._shard_row(key, f"{attribute.name} itself", "", "", f"attributes/{key}"),
                    *(
                        self._skill(skill)
                        for skill in book.skills.values()
                        if skill.attribute == key and not skill.patron
                    ),
                ],
            )
            for key, attribute in book.attributes.items()
        ]
        gone = [
            self._shard_row(key, key, "", "No longer in the rules.", "")
            for key in unknown_ids(book, self.character)
            if key in self.creation.shards
        ]
        may_master = self.character.setting(book, "mastery-at-creation") == "on"
        mastered = []
        for skill in book.skills.values():
            level = self.creation.mastery.get(skill.id, 0)
            if level or (may_master and now.base[skill.id] and skill.kind != "tradition"):
                mastered.append(
                    _stepped(
                        Item(label=skill.name, value=str(level)), "build-mastery", {"skill": skill.id}, level
                    )
                )
        return [
            Block(note="Each Shard buys one die. Any that you do not spend are saved for later.", items=gone),
            *blocks,
            Block(title="Mastery", items=mastered, is_folded=not self.creation.mastery),
            *settings_blocks(book, self.character, ["mastery-at-creation"]),
        ]

    def about(self) -> list[Block]:
        book, character = self.book, self.character
        kit = [
            Button("Starting credits", "earn", asks=True),
            *(
                Button(f"Add {kind}", kind, {"item": "new"}, asks=True)
                for kind in ("weapon", "armor", "gear")
            ),
        ]
        owned = [
            counted(character.credits, "credit"),
            *(each.name for each in character.weapons),
            *(each.name for each in character.armor),
            *(each.name for each in character.gear),
        ]
        return [
            about_block(book, character),
            role_block(book, character),
            *settings_blocks(book, character, ["gang-roles"]),
            Block(
                title="Money and equipment",
                note=f"The GM decides these. You have: {', '.join(owned)}.",
                buttons=kit,
            ),
            Block(title="Your numbers", items=items.derived_items(self.now)),
        ]

    def _list(self, title: str, skills: list[Skill], *, is_folded: bool = False) -> Block:
        return Block(
            title=title, items=[self._skill(skill, is_told=True) for skill in skills], is_folded=is_folded
        )

    def _free_pick(self, tradition: Skill) -> Block:
        picks = [
            Item(
                label=self.book.pool(key).name,
                detail=plain(self.book, self.book.pool(key).summary),
                chosen=self.creation.choices.get(tradition.id) == key,
                tap=Button("Pick", "build-pick", {"skill": tradition.id, "pick": key}),
            )
            for key in picks_of(tradition)
        ]
        return Block(title=f"Choose your free Shard from {tradition.name}", items=picks)

    def _skill(self, skill: Skill, *, is_told: bool = False) -> Item:
        now, dice = self.now, self.now.base[skill.id]
        is_chosen = dice > self.book.game.starting_dice.get(skill.kind, 0)
        words, chance = items.chance_of(now, skill) if is_chosen else ("", None)
        needs = [
            problem.text.removeprefix(f"{skill.name} ").replace("needs", "Needs", 1)
            for problem in barriers(now, skill)
        ]
        warnings = [
            *needs,
            "It cannot succeed with these dice." * (chance == 0),
            "More than one die only makes room for Mastery." * (skill.one_die_is_enough and dice > 1),
            *(
                f"It does nothing without {self.book.skills[key].name}."
                for key in skill.useless_without
                if dice and not now.base[key]
            ),
        ]
        told = plain(self.book, skill.summary) if is_told or skill.kind != "knack" else ""
        detail = " ".join(
            filter(None, ["Draft." * skill.draft, told, words and f"{words[0].upper()}{words[1:]}."])
        )
        can_rise = not (skill.kind == "tradition" and dice)
        warning = " ".join(filter(None, warnings))
        return self._shard_row(skill.id, skill.name, detail, warning, f"skills/{skill.id}", can_rise)

    def _shard_row(
        self, key: str, label: str, detail: str, warning: str, link: str, can_rise: bool = True
    ) -> Item:
        dice = self.now.base[key]
        row = Item(
            label=label,
            value=str(dice),
            detail=detail,
            warning=warning,
            link=link,
            is_dim=bool(warning) and not dice,
        )
        return _stepped(row, "build-shard", {"pool": key}, self.creation.shards.get(key), can_rise)
