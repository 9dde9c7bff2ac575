"""The builder's steps."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import replace

from rollbook.games.qstar.model import Feature, Perk, QStar
from rollbook.games.qstar.rules import creation, languages
from rollbook.games.qstar.rules.growth import step_problems
from rollbook.games.qstar.rules.odds import chance_to_meet
from rollbook.games.qstar.rules.problems import health_problems
from rollbook.games.qstar.rules.state import Language
from rollbook.games.qstar.rules.stats import QStarStats
from rollbook.games.qstar.rules.steps import budget_for
from rollbook.games.qstar.views import items
from rollbook.games.qstar.views.descriptions import effect_lines, fluency_name, language_name
from rollbook.games.qstar.views.inventory_forms import has_shop
from rollbook.games.qstar.views.narration import QStarNarrator
from rollbook.rules.content import Entry, formula
from rollbook.rules.content.prose import plain
from rollbook.rules.mechanics.picks import spending
from rollbook.rules.play.finishing import with_points
from rollbook.rules.views.blocks import asking, settings_blocks, stat_item, stepped
from rollbook.rules.views.builder_cards import changes, entry_card, pick_cards
from rollbook.rules.views.builder_steps import BuilderScreen, BuildStep, builder_screen, name_step
from rollbook.rules.views.screens import Args, Block, Button, Item
from rollbook.rules.words import counted, joined, number_text, whole_percent


def builder(stats: QStarStats) -> BuilderScreen:
    has_points = any(creation.affordable_steps(stats))
    return builder_screen(
        stats,
        QStarNarrator(stats.book),
        [*_dice_steps(stats), *_later_steps(stats)],
        subtitle=items.subtitle(stats),
        emblem=items.emblem(stats),
        can_finish=has_points or not stats.character.picked("race") or bool(health_problems(stats)),
        numbers=lambda: [
            Block(title="Your numbers", items=[items.die_stat_item(stats, key) for key in items.DIE_STATS])
        ],
    )


def _dice_steps(stats: QStarStats) -> Iterator[BuildStep]:
    book, body = stats.book, stats.book.pool(stats.book.game.health_attribute).name
    yield BuildStep(
        "basics",
        "Race",
        lambda: [Block(items=_feature_cards(stats, "race", "race", "race")), items.lost_block(stats)],
        question="Choose a race",
        help="Your race gives you a head start in some dice, and may give you a perk.",
        terms=["rules/making-a-character"],
        settles=["race", "no-longer-in-rules"],
        outcome=lambda: _features(stats, "race"),
    )
    yield BuildStep(
        "traits",
        "Traits",
        lambda: [Block(items=_feature_cards(stats, "traits", "trait", "trait"))],
        question=f"Take up to {counted(book.number('most-traits'), 'trait')}",
        help="A trait makes you better at one thing and worse at another. "
        "Traits are optional, and you can take them only now.",
        terms=["rules/traits-perks-and-flaws"],
        settles=["traits"],
        outcome=lambda: _features(stats, "traits"),
    )
    yield BuildStep(
        "attributes",
        "Attributes",
        lambda: [Block(items=[_pool_card(stats, each) for each in book.attributes.values()])],
        question="Raise your attributes",
        help="Each attribute is one die, and a larger die rolls higher. "
        "It also makes its own skills cheaper to raise.",
        terms=["rules/step-dice"],
        budgets=["starting-attributes"],
        settles=["attributes"],
        outcome=lambda: _dice(stats, book.attributes.values()),
    )
    yield BuildStep(
        "health",
        "Health",
        lambda: _health(stats),
        question="Roll your Health",
        help="Health is how many wounds you can take before you go down. "
        f"It is {book.number('base-health')} plus a roll of your {body} die.",
        terms=["rules/health"],
        settles=["health-not-rolled", "health-die-changed"],
        outcome=lambda: [stat_item(stats, "max-health")] if stats.character.health_die else [],
    )
    yield BuildStep(
        "skills",
        "Skills",
        lambda: _skills(stats),
        question="Raise your skills",
        help="You roll a skill's die to do things. "
        f"A step up costs {counted(book.number('step-cost'), 'point')}, "
        f"or {book.number('dear-step-cost')} once the skill would pass its attribute.",
        terms=["rules/rolling", "rules/improving"],
        budgets=["starting-skills"],
        settles=["skills"],
        outcome=lambda: _dice(
            stats, (each for each in book.skills.values() if stats.steps.starting(each.id) > 0)
        ),
    )


def _later_steps(stats: QStarStats) -> Iterator[BuildStep]:
    book, character, spoken = stats.book, stats.character, spending(stats, "languages")
    if spoken.total or spoken.spent or len(character.languages) > 1:
        yield BuildStep(
            "languages",
            "Languages",
            lambda: [
                Block(
                    items=[_language(book, each) for each in character.languages],
                    buttons=[asking("Add a language", "add-language")],
                )
            ],
            question="Learn languages",
            help=f"Each step that you bought in {book.skills[book.game.language_skill].name} gives one "
            "language upgrade.",
            terms=["rules/languages"],
            budgets=["languages"],
        )
    yield BuildStep(
        "perks",
        "Perks",
        lambda: _perks(stats),
        question="Buy perks",
        help="A perk is a special advantage that you pay for with Influence. Perks are optional. "
        "Starting with full Influence is our ruling.",
        terms=["rules/traits-perks-and-flaws", "acquisitions/influence"],
        status=[_held(stats, "influence")],
        settles=["perks", "acquisitions/influence"],
        outcome=lambda: [*_features(stats, "perks"), *_features(stats, "flaws")],
        former_ids=["languages"],
    )
    yield BuildStep(
        "gear",
        "Gear",
        lambda: [items.gear_block(stats, "add-starting-gear", "edit-starting-gear")],
        question="Add your gear",
        help="Type in what you carry, and ask the GM for its numbers. "
        "Heavy gear has Bulk, and costly gear ties up Resources. Gear is optional."
        + (" The sheet's Assets tab also has a shop." if has_shop(stats) else ""),
        terms=["rules/bulk", "acquisitions/resources"],
        status=[_held(stats, "resources")],
        settles=["overloaded", "acquisitions/resources"],
    )
    yield name_step(stats, "finish", lambda: settings_blocks(book, character))


def _held(stats: QStarStats, key: str) -> Item:
    label = f"{stats.book.acquisitions[key].name} left"
    return Item(label=label, value=number_text(stats[key]), warning="Overspent" if stats[key] < 0 else "")


def _numbers(stats: QStarStats) -> dict[str, int | str]:
    """What a card compares, besides dice."""
    return {stats.book.stats[key].name: stats[key] for key in items.DIE_STATS}


def _features_by_id(book: QStar, pick_id: str) -> Mapping[str, Feature]:
    homes: dict[str, Mapping[str, Feature]] = {
        "race": book.races,
        "traits": book.traits,
        "flaws": book.flaws,
        "perks": book.perks,
    }
    return homes[pick_id]


def _features(stats: QStarStats, pick_id: str) -> list[Item]:
    home, features = stats.book.game.picks[pick_id].collection, _features_by_id(stats.book, pick_id)
    held = (key for key in stats.character.picked_ids(pick_id) if key in features)
    return [items.feature_item(stats, f"{home}/{key}", features[key]) for key in held]


def _feature_cards(stats: QStarStats, pick_id: str, action: str, control: str) -> list[Item]:
    features, cards = (
        _features_by_id(stats.book, pick_id),
        pick_cards(stats, pick_id, action, control, lambda _: {}),
    )
    return [replace(card, changes=effect_lines(stats.book, features[key])) for key, card in cards.items()]


def _dice(stats: QStarStats, pools: Iterable[Entry]) -> list[Item]:
    book = stats.book
    return [
        Item(label=each.name, value=items.die_words(stats, each.id), detail=plain(book, each.summary))
        for each in pools
    ]


def _odds(stats: QStarStats, key: str, step: int) -> str:
    die = replace(stats.die(key), sides=stats.book.sides(step))
    return whole_percent(chance_to_meet(die, stats.book.number("default-difficulty")))


def _pool_card(stats: QStarStats, entry: Entry) -> Item:
    book, steps, key = stats.book, stats.steps, entry.id
    step, bought, barrier = steps.starting(key), steps.bought(key, at_creation=True), steps.barred_by(key)
    card = replace(
        entry_card(book, book.pool_address(key).partition("/")[0], entry),
        value="–" if barrier else f"d{book.sides(step)}",
        less=Button(f"Lower {entry.name}", "starting-step", {"skill": key, "down": 1}) if bought else None,
    )
    if barrier:
        warning = "Take these points back." if bought else ""
        return replace(
            card, detail=f"{barrier} prevents you from using this skill.", warning=warning, is_dim=True
        )
    if bought and step > book.top_step:
        return replace(card, warning=f"You cannot raise it above d{book.sides(step)} with points.")
    against = f"Against {book.number('default-difficulty')}: {_odds(stats, key, step)}"
    if step_problems(stats, key, at_creation=True):
        return replace(card, changes=[against])
    now, then = (replace(stats.die(key), sides=book.sides(each)) for each in (step, step + 1))
    usual = book.number("default-difficulty")
    if chance_to_meet(then, usual) < chance_to_meet(now, usual):
        oddity = "This one step lowers these odds, since the smaller die explodes more often."
        card = replace(card, detail=f"{card.detail} {oddity}")
    said = [f"{now} → {then}", f"{against} → {_odds(stats, key, step + 1)}"]
    if key in _read_by_stats(book):
        after = with_points(stats, budget_for(book, key, at_creation=True), key, bought + 1)
        said += changes(stats, after, _numbers)
    return replace(
        card,
        cost=counted(steps.next_price(key, at_creation=True), "point"),
        changes=said,
        more=Button(f"Raise {entry.name}", "starting-step", {"skill": key}),
    )


def _read_by_stats(book: QStar) -> set[str]:
    parts = (part for key in items.DIE_STATS for part in book.stats[key].parts)
    return {name for part in parts for name in formula.names(book.formula(part.by))}


def _health(stats: QStarStats) -> list[Block]:
    die, problems = stats.starting_health_die, health_problems(stats)
    warning = " ".join(QStarNarrator(stats.book).texts(problems))
    rolling = [Button(f"Roll {die}", "roll-health", is_primary=True), asking("Use a real die", "roll-health")]
    rolled = [stat_item(stats, "max-health", warning)] if stats.character.health_die else []
    return [Block(items=rolled, buttons=rolling if problems else [])]


def _skills(stats: QStarStats) -> list[Block]:
    book = stats.book
    groups = [
        Block(
            title=f"{each.family} skills, under {each.name} d{book.sides(stats.steps.starting(key))}",
            items=[_pool_card(stats, skill) for skill in book.skills_of(key)],
            is_folded=True,
        )
        for key, each in book.attributes.items()
    ]
    return [Block(search="Find a skill"), *groups]


def _language(book: QStar, language: Language) -> Item:
    upward = book.game.fluencies[languages.starting_step(book, language) :][:1]
    prices = [f"next step costs {counted(each.upgrades, 'upgrade')}" for each in upward]
    step, args = languages.current_step(book, language), {"language": language.id}
    item = Item(
        label=language_name(language),
        value=str(step),
        detail=joined(fluency_name(book, step), *prices),
        buttons=[asking("Rename", "edit-language", args)],
    )
    less: Args | None = {**args, "down": 1} if language.upgrades else None
    return stepped(item, "starting-language", less, args if upward else None)


def _perk(stats: QStarStats, perk: Perk) -> Item:
    book, is_bought = stats.book, perk.id in stats.character.picked_ids("perks")
    card = replace(
        entry_card(book, "perks", perk), changes=effect_lines(book, perk), warning=items.dormancy(stats, perk)
    )
    if perk.id in stats.free_perks and not is_bought:
        return replace(card, cost="Yours for free")
    obstacles = [] if is_bought else items.perk_obstacles(stats, perk)
    return replace(
        card,
        cost=f"{book.number(perk.cost)} Influence",
        detail=joined(*obstacles, card.detail, by=" "),
        chosen=is_bought,
        is_dim=bool(obstacles),
        tap=Button(perk.name, "starting-perk", {"perk": perk.id}),
    )


def _perks(stats: QStarStats) -> list[Block]:
    available, locked = list[Item](), list[Item]()
    for key, perk in stats.book.perks.items():
        (available if key in stats.perks or stats.qualifies_for(perk) else locked).append(_perk(stats, perk))
    flaws = Block(
        title="Flaws",
        note="Flaws are optional. We have no rule that gives you anything for taking one.",
        items=_feature_cards(stats, "flaws", "starting-flaw", "flaw"),
        is_folded=not stats.character.picked("flaws"),
    )
    return [Block(items=available), Block(title="Locked perks", items=locked, is_folded=True), flaws]
