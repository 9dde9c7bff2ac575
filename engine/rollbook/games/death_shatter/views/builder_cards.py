"""The builder's cards for spending attribute dice and Shards, with what the next die would change."""

from dataclasses import replace
from functools import cached_property

from rollbook.games.death_shatter.model import Skill
from rollbook.games.death_shatter.rules import creation
from rollbook.games.death_shatter.rules.attacks import attack_pool, bare_hands
from rollbook.games.death_shatter.rules.learning import learning_problems
from rollbook.games.death_shatter.rules.pool import Pool
from rollbook.games.death_shatter.rules.stats import DeadRingerStats
from rollbook.games.death_shatter.views import build_advice, items
from rollbook.games.death_shatter.views.narration import DeathShatterNarrator
from rollbook.games.death_shatter.views.wording import pool_words
from rollbook.rules.content import Entry, formula
from rollbook.rules.mechanics.picks import spending
from rollbook.rules.play.finishing import with_points
from rollbook.rules.views.builder_cards import differences, entry_card
from rollbook.rules.views.components import ChoiceCard
from rollbook.rules.views.screens import Button
from rollbook.rules.words import counted, joined, listing, whole_percent

_COMPARED = ("movement", "armor", "passive-perception", "thrown-range", "capacity")


def numbers(stats: DeadRingerStats) -> dict[str, int | str]:
    """What a card compares."""
    shown = {stats.book.stats[key]: stats.value(key).total for key in _COMPARED}
    others = {stat.name: joined(str(total), stat.unit, by=" ") for stat, total in shown.items()}
    return {"Resolve": stats.max_health, **others}


class BuildCards:
    """`stats` are the character's as it was created, whatever has happened in play since."""

    def __init__(self, played: DeadRingerStats) -> None:
        self.book, self.stats = played.book, creation.as_created(played)
        self.shards, self.left = played.character.points_in("shards"), build_advice.shards_left(played)

    @cached_property
    def _numbers(self) -> dict[str, int | str]:
        return numbers(self.stats)

    @cached_property
    def _read_by_stats(self) -> set[str]:
        parts = (part for key in _COMPARED for part in self.book.stats[key].parts)
        written = (str(part.by).removeprefix("base.").removeprefix("lasting.") for part in parts)
        return {name for each in written for name in formula.names(self.book.formula(each))}

    def dice_words(self, dice: int) -> str:
        return pool_words(self.book, Pool(dice))

    def _next_die(self, budget: str, entry: Entry) -> list[str]:
        """Most skills change no other number, and trying each of them would slow every tap."""
        stats, key, dice = self.stats, entry.id, self.stats.base[entry.id]
        said = [f"Rolls {self.dice_words(dice)} → {self.dice_words(dice + 1)}"] if dice else []
        if isinstance(entry, Skill) and entry.kind == "knack" and key not in self._read_by_stats:
            return said
        after = with_points(stats, budget, key, stats.character.points_in(budget).get(key, 0) + 1)
        gifts = (each for each in after.base if each != key and after.base[each] > stats.base[each])
        return [
            *said,
            *(f"A free die in {self.book.pool(each).name}" for each in gifts),
            *differences(self._numbers, numbers(after)),
        ]

    def attribute(self, entry: Entry) -> ChoiceCard:
        stats, key = self.stats, entry.id
        patron, can_rise = (
            self.book.patrons.get(stats.character.patron),
            spending(stats, "attributes").left > 0,
        )
        card = entry_card(self.book, "attributes", entry)
        roles = [
            "Your Resolve stat." if key == stats.character.resolve_stat else "",
            "Your patron's attribute." if patron and patron.attribute == key else "",
            "Bare hands attack with it, by our ruling."
            if key == attack_pool(self.book, bare_hands(self.book))
            else "",
            f"Shards bring it to {stats.base[key]}." if key in self.shards else "",
        ]
        raising = Button(f"Raise {entry.name}", "build-attribute", {"attribute": key, "by": 1})
        lowering = Button(f"Lower {entry.name}", "build-attribute", {"attribute": key, "by": -1})
        return replace(
            card,
            detail=joined(card.detail, *roles, by=" "),
            value=str(creation.placed_dice(self.book, stats.character)[key]),
            cost="1 die" if can_rise else "",
            changes=self._next_die("attributes", entry) if can_rise else (),
            less=lowering if stats.character.points_in("attributes").get(key, 0) > 0 else None,
            more=raising if can_rise else None,
        )

    def shard_button(self, key: str, by: int, label: str = "") -> Button:
        name = self.book.pool(key).name if key in self.book.rollable else key
        return Button(
            label or f"{'Raise' if by > 0 else 'Lower'} {name}", "build-shard", {"pool": key, "by": by}
        )

    def _is_patron_shard(self, entry: Entry) -> bool:
        is_unplaced = self.stats["patron-shards-placed"] < self.book.number("patron-shards")
        return is_unplaced and entry in self.book.first_skills(self.stats.character.patron)

    def pool(self, entry: Entry) -> ChoiceCard:
        """An attribute or a skill that Shards can raise."""
        key, dice, is_free = entry.id, self.stats.base[entry.id], self._is_patron_shard(entry)
        is_full = isinstance(entry, Skill) and entry.kind == "tradition" and dice
        can_rise = (self.left > 0 or is_free) and not is_full
        card = replace(
            entry_card(self.book, "skills" if isinstance(entry, Skill) else "attributes", entry),
            value=str(dice),
            cost="" if not can_rise else "your Patron Shard" if is_free else "1 Shard",
            changes=self._next_die("shards", entry) if can_rise else (),
            less=self.shard_button(key, -1) if self.shards.get(key) else None,
            more=self.shard_button(key, 1) if can_rise else None,
        )
        return self._with_advice(card, entry) if isinstance(entry, Skill) and entry.kind != "knack" else card

    def _with_advice(self, card: ChoiceCard, skill: Skill) -> ChoiceCard:
        book, stats, dice = self.book, self.stats, self.stats.base[skill.id]
        lacks = [
            DeathShatterNarrator(book).problem_words(each).get("missing")
            for each in learning_problems(stats, skill)
        ]
        useless = (key for key in skill.useless_without if dice and not stats.base[key])
        warnings = [
            *(f"Needs {words}." for words in lacks),
            *(f"It does nothing without {book.skills[key].name}." for key in useless),
            "More than one die only makes room for Mastery." if skill.one_die_is_enough and dice > 1 else "",
        ]
        odds, warning, buttons = ([], "", []) if lacks else self.odds_and_fix(skill)
        if lacks and self.shards.get(skill.id):
            buttons = [self._dropping(skill)]
        if dice and not lacks:
            shortfall, raising = self.shortfall(skill)
            warning, buttons = joined(warning, shortfall, by=" "), [*buttons, *raising]
        drains = [
            f"{str(count).upper()} from your {book.pool(key).name} dice" for key, count in skill.cost.items()
        ]
        use = f"Each use takes {listing(drains)} until you sleep" if drains else ""
        return replace(
            card,
            detail=joined("Draft." if skill.draft else "", card.detail, use and f"{use}.", by=" "),
            changes=[*card.changes, *odds],
            warning=joined(*warnings, warning, by=" "),
            buttons=buttons,
            is_dim=bool(lacks) and not dice,
        )

    def shortfall(self, skill: Skill) -> tuple[str, list[Button]]:
        """A warning if the character could not pay for even one use, and the buttons that mend that."""
        stats, short = self.stats, build_advice.short_pools(self.stats, skill)
        names = {key: self.book.pool(key).name for key in short}
        held = [f"{stats.base[key]} {name}" for key, name in names.items()]
        buttons = [
            replace(
                self.shard_button(key, more, f"Raise {names[key]} to {stats.base[key] + more}"),
                hint=f"Tap to spend {counted(more, 'Shard')}",
            )
            for key, more in short.items()
            if more <= self.left
        ]
        return f"You have only {listing(held)}, so each use would bring Bad Luck." if short else "", buttons

    def _dropping(self, skill: Skill) -> Button:
        spent = self.shards[skill.id]
        return self.shard_button(skill.id, -spent, f"Take back {counted(spent, 'Shard')}")

    def odds_and_fix(self, skill: Skill) -> tuple[list[str], str, list[Button]]:
        """The skill's chance, a warning if it has none, and a button that improves a poor one."""
        stats = self.stats
        if not build_advice.own_dc_check(skill):
            words = items.chance_of(stats, skill)[0] if stats.base[skill.id] else ""
            return [f"Now {words}"] if words else [], "", []
        if not stats.base[skill.id]:
            ideal = build_advice.best_fix(stats, skill)
            return [build_advice.fix_words(stats, skill, ideal)] if ideal else [], "", []
        caveat = ", which can be higher in play" if build_advice.reads_the_table(stats, skill) else ""
        now, fix = build_advice.odds_with(stats, skill, {}), build_advice.best_fix(stats, skill, self.left)
        odds, warning = (
            [f"Now {whole_percent(now.chance)} to reach DC {now.dc}{caveat}"],
            "" if now.chance else items.CANNOT_SUCCEED,
        )
        if fix:
            label, price = (
                build_advice.fix_words(stats, skill, fix),
                f"Tap to spend {counted(fix.cost, 'Shard')}",
            )
            return odds, warning, [Button(label, "build-fix", {"skill": skill.id}, hint=price)]
        if warning and (ideal := build_advice.best_fix(stats, skill)):
            short = counted(ideal.cost - max(0, self.left), "Shard")
            warning += (
                f" {build_advice.fix_words(stats, skill, ideal)}, so take back {short} from something else."
            )
        return odds, warning, [self._dropping(skill)] if warning and self.shards.get(skill.id) else []
