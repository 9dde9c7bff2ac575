"""The GM's forms in a YAML game: one member acting on another, time passing for everyone, and stat blocks."""

from dataclasses import replace

from rollbook.games.generic.model import GameEntry
from rollbook.games.generic.model.book import ADVANCES, FOES
from rollbook.games.generic.rules import creation, uses
from rollbook.games.generic.rules.state import GenericCharacter
from rollbook.games.generic.rules.stats import GenericStats
from rollbook.games.generic.rules.table import GenericSession
from rollbook.games.generic.rules.uses import Usable
from rollbook.games.generic.views import sheet_forms, use_forms
from rollbook.games.generic.views.descriptions import rating_text, stat_name, use_name
from rollbook.games.generic.views.roll_forms import typical_values
from rollbook.rules.mechanics.state import LARGEST_COUNT
from rollbook.rules.play import call
from rollbook.rules.views.forms import Form
from rollbook.rules.views.plans import Plan
from rollbook.rules.views.table_forms import choose_actor, for_member

NOBODY = "nobody"


def aimed(stats: GenericStats) -> list[Usable]:
    """What a member can use on someone else. Its own entries come before those that everyone has."""
    book = stats.book
    own = (key for key in (*stats.had, *book.ratings) if book.is_usable(book.by_id[key]))
    usable = [
        *(Usable.named(book, key) for key in sorted(own, key=book.for_everyone.__contains__)),
        *uses.loose_rolls(book),
    ]
    return [each for each in usable if each.has_target]


def use(session: GenericSession, form: Form) -> Plan:
    key = choose_actor(session, form)
    book, stats, given = session.book, session[key].stats, str(form.values.get("target"))
    is_for_ally = given in session.table.members and session.are_allies(key, given)
    own = sorted(aimed(stats), key=lambda each: each.is_kind != is_for_ally)
    options = use_forms.usable_options(book)
    # The short list is for a form that opens with nothing chosen, and must stay as it is once something is.
    if own and str(form.values.get("entry") or own[0].id) in (each.id for each in own):
        options = {each.id: use_name(each) for each in own}
    usable, target = Usable.named(book, form.choice("entry", "What to use", options, next(iter(options)))), ""
    if usable.has_target or "target" in form.values:
        names = {each: session.name(each) for each in session.lined_up() if each != key or usable.is_kind}
        start = key if usable.is_kind else session.opponent_of(key) or NOBODY
        target = form.choice("target", "Target", {**names, NOBODY: "Nobody at the table"}, start)
        target = "" if target == NOBODY or not usable.has_target else target
    filled = use_forms.filled_use(stats, usable, form, session[target].stats if target else None)
    plan = use_forms.use_plan(stats, usable, filled)
    plan = replace(plan, title=f"{plan.title} on {session.name(target)}") if target else plan
    return for_member(session, key, plan, call(uses.use_on_member, key, filled, target))


def party_moment(session: GenericSession, form: Form) -> Plan:
    party = session.lined_up(foes=False)
    plan = sheet_forms.pass_moment(session.update_for({}).stats, form)
    down = [
        f"{session.name(key)} is {session.book.game.down_word}, and is included."
        for key in party
        if session.is_down(key)
    ]
    return replace(
        plan,
        warnings=down,
        title=f"{plan.title} for the party",
        call=call(GenericSession.as_members, party, plan.call),
    )


def _attacks(stats: GenericStats) -> dict[str, GameEntry]:
    book = stats.book
    return {
        key: each
        for key, each in book.by_id.items()
        if book.homes[key] not in (FOES, ADVANCES)
        and key not in book.ratings
        and book.is_usable(each)
        and Usable.named(book, key).has_target
        and not Usable.named(book, key).is_kind
    }


def foe_form(old: GenericStats, form: Form, is_new: bool) -> GenericCharacter:
    """A derived stat that is left blank follows its formula."""
    book, was, fixed = old.book, old.character, dict[str, int]()
    if health := book.game.health:
        key = book.stat_behind(health)
        fixed[key] = form.stepper(
            "health", book.resources[health].name, old.max_health or 5, 1, LARGEST_COUNT
        )
    attacks, attack = _attacks(old), "none"
    if attacks:
        usual = next((key for key in attacks if is_new and key not in book.for_everyone), "none")
        held = next((key for key in old.had if key in attacks and not is_new), usual)
        attack = form.choice("attack", "Attacks with", {**attacks, "none": "Nothing of its own"}, held)
    first = list(form.shown)
    for key, stat in book.game.stats.items():
        if not stat.hidden and key not in fixed:
            form.starts |= {f"stat-{key}": was.fixed[key]} if key in was.fixed else {}
            if (
                value := form.blank_stepper(f"stat-{key}", stat.name, old[key], -LARGEST_COUNT, LARGEST_COUNT)
            ) is not None:
                fixed[key] = value
    for key, rating in book.ratings.items():
        typical, name = typical_values(rating), stat_name(book, key)
        start = was.fixed.get(book.stat_behind(key), typical[len(typical) // 2])
        if rating.is_step_die:
            value = int(
                form.choice(
                    f"stat-{key}",
                    name,
                    {str(each): rating_text(rating, each) for each in rating.steps},
                    str(start),
                )
            )
        else:
            value = form.stepper(f"stat-{key}", name, start, -LARGEST_COUNT, LARGEST_COUNT)
        fixed.setdefault(book.stat_behind(key), value)
    form.show_first(*first, *[key for key in form.shown if key not in first][:2])
    learned = (attack,) if attack in attacks else ()
    return creation.with_starting_gear(book, GenericCharacter(is_foe=True, fixed=fixed, learned=learned))
