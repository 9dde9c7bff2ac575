"""A Dead-Ringer from a build file."""

from rollbook.dice.source import DiceSource
from rollbook.games.death_shatter.rules.creation import attribute_points
from rollbook.games.death_shatter.rules.pool import MAX_DICE
from rollbook.games.death_shatter.rules.state import MOST_CREDITS, DeadRinger
from rollbook.games.death_shatter.rules.stats import DeadRingerStats
from rollbook.rules.mechanics.state import without_empty
from rollbook.rules.views.build_files import BuildFile, picker, whole_number


def from_build(blank: DeadRingerStats, build: BuildFile, _source: DiceSource) -> DeadRinger:
    book, credits = blank.book, whole_number(0, MOST_CREDITS)
    dice = whole_number(0, MAX_DICE, suffix=f"d{book.number('die-sides')}")
    shards = build.table("shards", {**book.attributes, **book.skills}, "skill or attribute", dice)
    picks = {
        "patron": build.pick("patron", book.patrons, "patron"),
        "resolve-stat": build.pick("resolve_stat", book.attributes, "attribute"),
        "role": build.pick("role", book.roles, "role"),
    }
    attributes = attribute_points(book, build.table("attributes", book.attributes, "attribute", dice))
    return DeadRinger(
        **build.common(),
        picks={key: (chosen,) for key, chosen in picks.items() if chosen},
        points=without_empty({"attributes": attributes, "shards": without_empty(shards)}),
        starting_mastery=build.table("mastery", book.skills, "skill", dice),
        free_picks=build.table("choices", book.skills, "tradition", picker(book.skills, "skill")),
        attribute_roll=build.value("attribute_dice", dice, None),
        resources=without_empty(
            {"credits": build.value("credits", credits, book.number("starting-credits"))}
        ),
        wage=build.value("wage", credits, 0),
    )
