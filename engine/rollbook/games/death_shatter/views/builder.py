"""The builder's steps. Going back on one choice removes no other: what no longer fits is listed."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import partial

from rollbook.games.death_shatter.model import Skill
from rollbook.games.death_shatter.rules import creation
from rollbook.games.death_shatter.rules.attacks import bare_hands
from rollbook.games.death_shatter.rules.learning import learning_problems
from rollbook.games.death_shatter.rules.state import DeadRinger
from rollbook.games.death_shatter.rules.stats import DeadRingerStats
from rollbook.games.death_shatter.views import build_advice, items
from rollbook.games.death_shatter.views.builder_cards import BuildCards
from rollbook.games.death_shatter.views.equipment_forms import weapon_button
from rollbook.games.death_shatter.views.loadouts import loadout_block
from rollbook.games.death_shatter.views.narration import DeathShatterNarrator
from rollbook.games.death_shatter.views.pool_buttons import PoolButtons
from rollbook.rules.content import Entry
from rollbook.rules.mechanics.picks import spending
from rollbook.rules.views.blocks import asking, entry_item, settings_blocks, stat_item, stepped
from rollbook.rules.views.builder_cards import entry_card, with_picks
from rollbook.rules.views.builder_steps import BuilderScreen, BuildStep, builder_screen, name_step
from rollbook.rules.views.forms import NEW
from rollbook.rules.views.screens import Block, Button, Item
from rollbook.rules.words import counted, joined, listing

_UNCHOSEN = ("pick-missing", "no-resolve-stat", "no-patron-boon", "no-patron-tradition", "no-free-pick")


def builder(played: DeadRingerStats) -> BuilderScreen:
    steps, patron = _Steps(played), played.book.patrons.get(played.character.patron)
    is_open = any(each.code in (*_UNCHOSEN, "attributes-not-rolled") for each in played.open_problems())
    return builder_screen(
        played,
        DeathShatterNarrator(played.book),
        list(steps.all()),
        subtitle=items.subtitle(steps.stats),
        emblem=patron.emblem if patron else "",
        can_finish=is_open or steps.left > 0 or spending(played, "attributes").left > 0,
        offers=lambda: [loadout_block(played)],
        numbers=steps.numbers,
    )


class _Steps(BuildCards):
    def __init__(self, played: DeadRingerStats) -> None:
        super().__init__(played)
        self.played, self.character = played, played.character
        self.patron = self.book.patrons.get(self.character.picked("patron"))
        self.own = [
            each for each in self.book.skills.values() if self.patron and each.patron == self.patron.id
        ]
        self.traditions = [each for each in self.own if each.kind == "tradition"]

    def all(self) -> Iterator[BuildStep]:
        book, stats, patron = self.book, self.stats, self.patron
        resolve = [Item(label="Resolve", value=str(stats.max_health))]
        yield BuildStep(
            "patron",
            "Patron",
            self._patrons,
            question="Choose a patron",
            help="A patron is the faction that trains you. "
            "It decides which special powers, called boons, you can learn.",
            terms=["rules/choosing-a-patron"],
            settles=["patron"],
            outcome=lambda: [Item(label=patron.name, detail="You can learn its boons.")] if patron else [],
        )
        yield BuildStep(
            "resolve",
            "Resolve",
            self._resolve_stats,
            question="Choose your Resolve stat",
            help="Resolve is your health, and at 0 you fall. "
            f"You get {book.number('resolve-per-die')} for each die in the attribute that you choose here. "
            "All three give the same, so choose one that you want to be good at anyway.",
            terms=["rules/resolve"],
            settles=["no-resolve-stat"],
            outcome=self._resolve_outcome,
        )
        yield BuildStep(
            "attributes",
            "Attributes",
            self._attributes,
            question="Place your attribute dice",
            help="You roll an attribute's dice and add them up, so more dice beat harder tasks. "
            "Your Resolve stat and your patron's attribute matter most.",
            terms=["rules/attributes-and-skills", "rules/rolling"],
            budgets=["attributes"],
            status=resolve,
            settles=["attributes-not-rolled", "attribute-too-low"],
            outcome=lambda: self._outcomes(
                each for each in book.attributes.values() if stats.base[each.id] > 1
            ),
        )
        yield from self._tradition_steps()
        yield from self._shard_steps()
        yield name_step(self.played, "about", self._extras)

    def _tradition_steps(self) -> Iterator[BuildStep]:
        held = [each for each in self.traditions if self.stats.base[each.id]]
        if not self.traditions:
            return
        yield BuildStep(
            "tradition",
            "Tradition",
            self._traditions,
            question="Choose a fighting tradition",
            help="Your patron gives you one for free. It decides which boons you can learn.",
            terms=["rules/fighting-traditions"],
            settles=["no-patron-tradition", "tradition-takes-one-shard"],
            outcome=lambda: [entry_item(self.book, "skills", each) for each in held],
        )
        yield BuildStep(
            "first-boon",
            "First boon",
            lambda: [self._free_pick(each) for each in held] or [Block(note="Choose a tradition first.")],
            question="Choose your first boon",
            help="Your tradition gives you a free die in one of these. "
            "You can add more dice in the next step.",
            settles=["no-free-pick"],
        )

    def _shard_steps(self) -> Iterator[BuildStep]:
        book, stats = self.book, self.stats
        free = book.number("patron-shards") - stats["patron-shards-placed"]
        raised = [
            each
            for each in stats.known_skills
            if stats.base[each.id] > book.game.starting_dice.get(each.kind, 0)
        ]
        boons, others = (
            [each for each in raised if each.kind in kinds] for kinds in (["boon"], ["knack", "talent"])
        )
        yield BuildStep(
            "boons",
            "Boons",
            self._boons,
            question="Learn your boons",
            help="A Shard buys one die in a boon or a skill. "
            + ("Your first boon is free, with your Patron Shard. " if free and not self.traditions else "")
            + "To use a boon, you roll its dice and try to reach a number, called its DC. "
            "That takes several dice, so learn only one or two boons.",
            terms=["rules/shards", "rules/costs"],
            budgets=["shards"],
            status=[Item(label="Patron Shard", value=str(free))] if free else [],
            settles=["no-patron-boon", *(each.address for each in stats.known_skills if each.patron)],
            loose_ends=list(self._hopeless(boons)),
            outcome=lambda: self._outcomes(boons),
            former_ids=["tradition", "first-boon"],
        )
        yield BuildStep(
            "skills",
            "Skills",
            self._skills,
            question="Spend your other Shards",
            help="Everyone has one die in each everyday skill, called a knack. "
            "A talent has to be learned first. "
            "Shards that you do not spend are saved for later.",
            terms=["rules/shards", "rules/attributes-and-skills"],
            budgets=["shards"],
            settles=["skills", "mastery-at-creation", "no-longer-in-rules"],
            outcome=lambda: self._outcomes(others),
        )

    def _hopeless(self, boons: Sequence[Skill]) -> Iterator[Item]:
        for skill in (each for each in boons if build_advice.short_pools(self.stats, each)):
            warning, buttons = self.shortfall(skill)
            yield Item(label=skill.name, warning=warning, link=skill.address, buttons=buttons)
        for skill in filter(build_advice.own_dc_check, boons):
            if not (
                build_advice.odds_with(self.stats, skill, {}).chance or learning_problems(self.stats, skill)
            ):
                _, warning, buttons = self.odds_and_fix(skill)
                yield Item(label=skill.name, warning=warning, link=skill.address, buttons=buttons)

    def _outcomes(self, entries: Iterable[Entry]) -> list[Item]:
        def outcome(entry: Entry) -> Item:
            item = entry_item(self.book, "skills" if isinstance(entry, Skill) else "attributes", entry)
            odds = items.chance_of(self.stats, entry)[0] if isinstance(entry, Skill) and entry.checks else ""
            dice = self.dice_words(self.stats.base[entry.id])
            return replace(item, value=dice, detail=joined(item.detail, odds and f"({odds})", by=" "))

        return list(map(outcome, entries))

    def numbers(self) -> list[Block]:
        weapons, character = self.character.weapons, self.character
        stats = self.stats.after(
            self.stats.character.with_fields(weapons=weapons, armor=character.armor, gear=character.gear)
        )
        opening = "" if weapons else "Your attack until you add a weapon. "
        attacks = [
            Item(label=each.label, value=each.value, detail=f"{opening}A hit {each.detail}.")
            for each in map(PoolButtons(stats).attack, weapons or [bare_hands(self.book)])
        ]
        return [Block(title="Your numbers", items=[*attacks, *items.stat_items(stats)])]

    def _patrons(self) -> list[Block]:
        book, cards, blank = self.book, [], self.stats.after(DeadRinger())
        for key, patron in book.patrons.items():
            joined_up = with_picks(blank, "patron", key)
            first = [
                each.name
                for each in book.first_skills(key)
                if not (each.draft or learning_problems(joined_up, each))
            ]
            card = replace(
                entry_card(book, "patrons", patron),
                changes=[
                    f"Favors {book.attributes[patron.attribute].name}",
                    *([f"Teaches {listing(first)}"] if first else []),
                ],
                chosen=patron is self.patron,
                tap=Button(patron.name, "build-patron", {"patron": key, "refund": 1}),
            )
            cards.append(card)
        return [Block(items=cards)]

    def _resolve_with(self, dice: int) -> str:
        resolve = self.book.number("max-resolve", {"resolve-stat": dice})
        return f"{counted(dice, 'die', 'dice')}: {resolve} Resolve"

    def _resolve_stats(self) -> list[Block]:
        cards = [
            replace(
                entry_card(self.book, "attributes", attribute),
                changes=[
                    *(self._resolve_with(self.stats.base[key] + more) for more in (0, 2)),
                    *(["Your patron's attribute"] if self.patron and self.patron.attribute == key else []),
                ],
                chosen=key == self.character.picked("resolve-stat"),
                tap=Button(attribute.name, "build-resolve-stat", {"attribute": key}),
            )
            for key, attribute in self.book.attributes.items()
            if attribute.resolve_stat
        ]
        return [Block(items=cards)]

    def _resolve_outcome(self) -> list[Item]:
        stat = self.book.attributes.get(self.character.picked("resolve-stat"))
        if stat is None:
            return []
        detail = f"This is your health. Each die in {stat.name} gives {self.book.number('resolve-per-die')}."
        return [replace(stat_item(self.stats, "max-resolve"), detail=detail)]

    def _attributes(self) -> list[Block]:
        is_rolled = self.stats.setting("attribute-dice") == "rolled"
        main = (self.character.picked("resolve-stat"), self.patron and self.patron.attribute)
        attributes = sorted(self.book.attributes.values(), key=lambda each: each.id not in main)
        return [
            Block(buttons=[asking("Roll for attribute dice", "build-roll-attributes")] if is_rolled else []),
            Block(items=list(map(self.attribute, attributes))),
            *settings_blocks(self.book, self.character, ["attribute-dice"]),
        ]

    def _traditions(self) -> list[Block]:
        def gifts(skill: Skill) -> list[str]:
            names = ([self.book.pool(key).name for key in grant.one_of] for grant in skill.grants)
            return [f"A free die in {listing(each, 'or')}" for each in names]

        cards = [
            replace(
                entry_card(self.book, "skills", skill),
                cost="Free",
                changes=gifts(skill),
                chosen=bool(self.stats.base[skill.id]),
                tap=Button(skill.name, "build-tradition", {"skill": skill.id, "refund": 1}),
            )
            for skill in self.traditions
        ]
        return [Block(items=cards)]

    def _free_pick(self, tradition: Skill) -> Block:
        cards = [
            replace(
                entry_card(self.book, "skills", self.book.pool(key)),
                cost="Free",
                chosen=self.character.free_picks.get(tradition.id) == key,
                tap=Button("Pick", "build-pick", {"skill": tradition.id, "pick": key}),
            )
            for key in creation.picks_of(tradition)
        ]
        return Block(title=f"From {tradition.name}", items=cards)

    def _list(self, title: str, entries: Iterable[Entry], *, is_folded: bool = False) -> Block:
        return Block(title=title, items=list(map(self.pool, entries)), is_folded=is_folded)

    def _boons(self) -> list[Block]:
        base, boons = self.stats.base, [each for each in self.book.skills.values() if each.patron]
        own = [
            each for each in self.own if each.kind == "boon" and (not each.tradition or base[each.tradition])
        ]
        others = [
            each
            for each in boons
            if each not in (*own, *self.traditions) and (base[each.id] or not each.exclusive)
        ]
        unfit = [each for each in others if base[each.id] and learning_problems(self.stats, each)]
        locked = [each for each in own if not base[each.id] and learning_problems(self.stats, each)]
        missing = "a patron" if not self.patron else "a tradition" if self.traditions and not own else ""
        return [
            Block(note=missing and f"Choose {missing} to see its boons."),
            self._list("These no longer fit", unfit),
            self._list("", (each for each in own if each not in locked)),
            self._list("Locked for now", locked, is_folded=True),
            self._list(
                "From other patrons or traditions",
                (each for each in others if each not in unfit),
                is_folded=True,
            ),
        ]

    def _skills(self) -> list[Block]:
        book, stats = self.book, self.stats
        powers = [each for each in stats.known_skills if each.kind == "boon"]
        reasons = {
            key: f"{book.pool(key).name} pays for each use of {each.name}."
            for each in powers
            for key in each.cost
        }
        for each in powers:
            helping = build_advice.helping_pools(stats, each)
            reasons |= {key: f"{book.pool(key).name} makes {each.name} easier." for key in helping}
        of = partial(self._list, is_folded=True)
        lost = [
            Item(
                label=key,
                value=str(stats.base[key]),
                warning="No longer in the rules.",
                less=self.shard_button(key, -1),
            )
            for key in creation.lost_pools(self.played)
            if key in self.shards
        ]
        return [
            Block(items=lost),
            self._list("To avoid attacks", (each for each in book.knacks().values() if each.reaction)),
            replace(
                self._list("What your boons rely on", map(book.pool, reasons)),
                note=" ".join(reasons.values()),
            ),
            Block(search="Find a skill"),
            *(
                of(
                    each.name,
                    [each, *(one for one in book.skills.values() if one.attribute == key and not one.patron)],
                )
                for key, each in book.attributes.items()
            ),
            self._mastery(),
            *settings_blocks(book, self.character, ["mastery-at-creation"]),
        ]

    def _mastery(self) -> Block:
        levels, is_on = self.character.starting_mastery, self.stats.setting("mastery-at-creation") == "on"
        rows = [
            stepped(
                Item(label=skill.name, value=str(levels.get(key, 0))),
                "build-mastery",
                {"skill": key, "by": -1} if levels.get(key) else None,
                {"skill": key, "by": 1},
            )
            for key, skill in self.book.skills.items()
            if levels.get(key) or (is_on and self.stats.base[key] and key in self.book.rollable)
        ]
        return Block(title="Mastery", items=rows, is_folded=not levels)

    def _extras(self) -> list[Block]:
        character, kinds = self.character, ("armor", "gear")
        buttons = [
            asking("Starting credits", "earn"),
            weapon_button("Add weapon", NEW),
            *(asking(f"Add {kind}", kind, {"item": NEW}) for kind in kinds),
        ]
        owned = [
            counted(self.played["credits"], "credit"),
            *(each.name for held in (character.weapons, character.armor, character.gear) for each in held),
        ]
        note = f"The GM decides these. You have: {', '.join(owned)}. The sheet's Gear tab has a shop."
        return [
            loadout_block(self.played),
            Block(title="Money and equipment", note=note, buttons=buttons),
            replace(items.role_block(self.stats), is_folded=True),
            *settings_blocks(self.book, character, ["gang-roles"]),
        ]
