"""Forms for making a Dead-Ringer and for growing one: the builder's taps, training, downtime and patrons."""

from collections.abc import Mapping
from dataclasses import replace

from rollbook.errors import RollbookError
from rollbook.games.death_shatter.model import DeathShatter, Skill
from rollbook.games.death_shatter.rules import growth, reputation
from rollbook.games.death_shatter.rules.creation import as_created, picks_of, placed_dice
from rollbook.games.death_shatter.rules.pool import MAX_DICE
from rollbook.games.death_shatter.rules.stats import DeadRingerStats
from rollbook.games.death_shatter.rules.update import DeadRingerUpdate
from rollbook.games.death_shatter.views import build_advice, money_forms
from rollbook.games.death_shatter.views.loadouts import with_loadout_swapped
from rollbook.games.death_shatter.views.problems import CHANGING_PATRON
from rollbook.rules.content import Entry
from rollbook.rules.mechanics import put
from rollbook.rules.play import CommandContext, RuleCall, call
from rollbook.rules.views.builder_steps import FINISH, finish_action
from rollbook.rules.views.common_forms import pick_form, set_fields
from rollbook.rules.views.forms import Form
from rollbook.rules.views.plans import Action, Plan
from rollbook.rules.words import counted, listing, signed

MOST_DAYS = 3_650


def _stepped(form: Form, current: int) -> int:
    return max(0, min(MAX_DICE, current + form.stepper("by", "Change", 1, -MAX_DICE, MAX_DICE, signed=True)))


def _attributes_and_skills(stats: DeadRingerStats) -> dict[str, Entry]:
    return {**stats.book.attributes, **stats.book.skills}


def _choose_free_pick(stats: DeadRingerStats, form: Form, skill: Skill) -> Entry:
    return form.entry("pick", "Free Shard in", {key: stats.book.pool(key) for key in picks_of(skill)})


def _resolve_stat(stats: DeadRingerStats, form: Form) -> Plan:
    stat = form.entry("attribute", "Attribute", stats.book.attributes)
    return Plan(
        f"Resolve stat: {stat.name}", call(DeadRingerUpdate.set_pick, "resolve-stat", stat.id), is_quiet=True
    )


def _attribute(stats: DeadRingerStats, form: Form) -> Plan:
    attribute = form.entry("attribute", "Attribute", stats.book.attributes)
    dice = _stepped(form, placed_dice(stats.book, stats.character)[attribute.id])
    rule = call(
        DeadRingerUpdate.set_points,
        "attributes",
        attribute.id,
        dice - stats.book.game.starting_dice["attribute"],
    )
    return Plan(f"{attribute.name}: {dice}", rule, is_quiet=True)


def _shard(stats: DeadRingerStats, form: Form) -> Plan:
    shards, pools = stats.character.points_in("shards"), _attributes_and_skills(stats)
    key = form.choice("pool", "Skill or attribute", {**{key: key for key in shards}, **pools})
    count, name = _stepped(form, shards.get(key, 0)), pools[key].name if key in pools else key
    return Plan(
        f"Shards in {name}: {count}", call(DeadRingerUpdate.set_points, "shards", key, count), is_quiet=True
    )


def _tradition(stats: DeadRingerStats, form: Form) -> Plan:
    traditions = {key: each for key, each in stats.book.skills.items() if each.kind == "tradition"}
    skill = form.entry("skill", "Tradition", traditions)
    plan = Plan(f"Tradition: {skill.name}", call(build_advice.choose_tradition, skill.id), is_quiet=True)
    return _with_refund(stats, form, plan)


def _patron(stats: DeadRingerStats, form: Form) -> Plan:
    plan = _with_refund(stats, form, pick_form("patron", "patron", "Patron")(stats, form))
    return with_loadout_swapped(stats, plan)


def _with_refund(stats: DeadRingerStats, form: Form, plan: Plan) -> Plan:
    """The builder's cards ask for this. A command that does not ask keeps every Shard where it is."""
    if "refund" not in form.values or not form.switch("refund", "Take back Shards that no longer fit"):
        return plan
    trial = DeadRingerUpdate(stats, CommandContext())
    plan.call.run(trial)
    if not (stranded := build_advice.stranded_shards(stats, trial.stats)):
        return plan
    names = listing(stats.book.skills[key].name for key in stranded)
    remark = f"You can no longer learn {names}, so you get back what you spent there."
    return replace(plan, call=call(_then_refund, plan.call, stranded), remarks=[remark], is_quiet=False)


def _then_refund(update: DeadRingerUpdate, rule: RuleCall, shards: Mapping[str, int]) -> None:
    rule.run(update)
    build_advice.add_shards(update, {key: -count for key, count in shards.items()})


def _fix(stats: DeadRingerStats, form: Form) -> Plan:
    """Spends the Shards that the builder advises for a skill with poor odds."""
    created, skill = as_created(stats), form.entry("skill", "Skill", stats.book.skills)
    fix = build_advice.best_fix(created, skill, build_advice.shards_left(stats))
    if fix is None:
        raise RollbookError(f"{skill.name} needs no more Shards, or you have too few to improve it.")
    title = f"{skill.name}: {build_advice.fix_words(created, skill, fix)}"
    return Plan(title, call(build_advice.add_shards, fix.shards), is_quiet=True)


def _starting_mastery(stats: DeadRingerStats, form: Form) -> Plan:
    skill, levels = form.entry("skill", "Skill", stats.book.skills), stats.character.starting_mastery
    level = _stepped(form, levels.get(skill.id, 0))
    return Plan(
        f"{skill.name}: Mastery {level}",
        set_fields(starting_mastery=put(levels, skill.id, level)),
        is_quiet=True,
    )


def _free_pick(stats: DeadRingerStats, form: Form) -> Plan:
    skill = form.entry(
        "skill", "Tradition", {key: each for key, each in stats.book.skills.items() if picks_of(each)}
    )
    pick = _choose_free_pick(stats, form, skill)
    return Plan(
        f"Free Shard in {pick.name}",
        set_fields(free_picks={**stats.character.free_picks, skill.id: pick.id}),
        is_quiet=True,
    )


def _role(stats: DeadRingerStats, form: Form) -> Plan:
    role = stats.book.roles.get(form.choice("role", "Role", {"none": "None", **stats.book.roles}))
    return Plan(
        f"Role: {role.name if role else 'none'}",
        call(DeadRingerUpdate.set_pick, "role", role.id if role else ""),
        is_quiet=True,
    )


def _roll_attributes(stats: DeadRingerStats, _form: Form) -> Plan:
    dice = f"{stats.book.number('rolled-attribute-dice')}d{stats.book.number('die-sides')}"
    return Plan("Attribute dice", call(growth.roll_attribute_dice), button=f"Roll {dice}")


def _learn(stats: DeadRingerStats, form: Form) -> Plan:
    entry = form.entry("pool", "Skill or attribute", _attributes_and_skills(stats))
    skill, dice = stats.book.skills.get(entry.id), stats.base[entry.id]
    pick = _choose_free_pick(stats, form, skill).id if skill and picks_of(skill) and not dice else ""
    warnings = (
        ["Another die in this skill only makes room for Mastery."]
        if skill and skill.one_die_is_enough and dice
        else []
    )
    return Plan(
        f"{'Raise' if dice else 'Learn'} {entry.name}",
        call(growth.learn, entry.id, pick),
        "rules/levelling",
        warnings=warnings,
    )


def _master(stats: DeadRingerStats, form: Form) -> Plan:
    skill = form.entry(
        "skill", "Skill", {key: each for key, each in stats.book.skills.items() if each.kind != "tradition"}
    )
    level = stats.mastery(skill.id) + 1
    remark = f"You need a willing teacher with Mastery {level} or more."
    return Plan(
        f"Train {skill.name} to Mastery {level}",
        call(growth.master, skill.id),
        "rules/mastery",
        remarks=[remark],
    )


def _study(stats: DeadRingerStats, form: Form) -> Plan:
    kinds = {key: each.name for key, each in stats.book.game.studies.items()}
    kind = form.choice("kind", "Kind", kinds)
    subject = f"{form.name('Which', 'Unnamed')} ({kinds[kind].lower()})"
    return Plan(f"Study {subject}", call(growth.study, kind, subject), "rules/languages-and-trades")


def _downtime(stats: DeadRingerStats, form: Form) -> Plan:
    character, low, high = (
        stats.character,
        stats.book.number("lowest-wage"),
        stats.book.number("highest-wage"),
    )
    days = form.stepper(
        "days",
        "Days",
        character.course.days_left if character.course else growth.DAYS_IN_A_WEEK,
        1,
        MOST_DAYS,
    )
    wage = form.stepper("wage", "Daily wage", character.wage, 0, 99_999)
    repairs = any(each.uses or each.fault for each in character.weapons) and form.switch(
        "mend", "Maintain weapons", True
    )
    warnings = [] if low <= wage <= high else [f"A job pays {low} to {high} credits a day."]
    rule = call(growth.pass_downtime, days, wage, repairs_weapons=repairs)
    return Plan(f"{counted(days, 'day')} of downtime", rule, "rules/downtime", warnings=warnings)


def ask_reputation_change(book: DeathShatter, form: Form) -> int:
    span = 2 * book.number("disposition-limit")
    return form.stepper("by", "Change", book.number("disposition-shift"), -span, span, signed=True)


def _reputation(stats: DeadRingerStats, form: Form) -> Plan:
    circle, by = form.choice("with", "With", stats.book.circles), ask_reputation_change(stats.book, form)
    return Plan(
        f"Reputation {signed(by)}", call(reputation.change_reputation, circle, by), "rules/disposition"
    )


def _change_patron(stats: DeadRingerStats, form: Form) -> Plan:
    book, old = stats.book, stats.book.patrons.get(stats.character.patron)
    others = {key: patron for key, patron in book.patrons.items() if patron is not old}
    new = book.patrons.get(form.choice("patron", "New patron", {**others, "none": "None"}))
    loss = (
        form.stepper("loss", f"Reputation lost with {old.name}", 0, 0, 2 * book.number("disposition-limit"))
        if old
        else 0
    )
    remarks = ["The GM sets the ordeals. You can use your old boons, but not advance them."] if old else []
    rule = call(reputation.change_patron, new.id if new else "", loss)
    return Plan(f"Join {new.name}" if new else "Denounce your patron", rule, CHANGING_PATRON, remarks=remarks)


ACTIONS: Mapping[str, Action[DeadRingerStats]] = {
    "learn": Action(_learn, ("pool", "pick")),
    "master": Action(_master, ("skill",)),
    "study": Action(_study, ("kind", "name")),
    "downtime": Action(_downtime, ("days",)),
    **money_forms.ACTIONS,
    "reputation": Action(_reputation, ("with", "by")),
    "change-patron": Action(_change_patron, ("patron",)),
    "build-patron": Action(_patron, ("patron",)),
    "build-resolve-stat": Action(_resolve_stat, ("attribute",)),
    "build-attribute": Action(_attribute, ("attribute", "by")),
    "build-shard": Action(_shard, ("pool", "by")),
    "build-tradition": Action(_tradition, ("skill",)),
    "build-fix": Action(_fix, ("skill",)),
    FINISH: finish_action(build_advice.finish),
    "build-mastery": Action(_starting_mastery, ("skill", "by")),
    "build-pick": Action(_free_pick, ("skill", "pick")),
    "build-roll-attributes": Action(_roll_attributes),
    "role": Action(_role, ("role",)),
}
