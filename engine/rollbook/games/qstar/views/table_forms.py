"""The GM screen's forms for treatment, contests, conditions, awards and a member's own turn."""

from dataclasses import replace

from rollbook.errors import RollbookError
from rollbook.games.qstar.model import QStar
from rollbook.games.qstar.rules.dice import Die, stacked_total
from rollbook.games.qstar.rules.growth import gain_award
from rollbook.games.qstar.rules.rolls import Opponent
from rollbook.games.qstar.rules.state import HIGHEST_COST
from rollbook.games.qstar.rules.stats import QStarStats
from rollbook.games.qstar.rules.table import QStarSession
from rollbook.games.qstar.views import check_forms, fight_forms, roll_forms
from rollbook.games.qstar.views.check_forms import ask_attempt
from rollbook.rules.names import Options
from rollbook.rules.play import call
from rollbook.rules.views.forms import Form
from rollbook.rules.views.plans import Plan
from rollbook.rules.views.table_forms import choose_actor, choose_from_party, choose_member, for_member
from rollbook.rules.words import signed

PARTY = "party"


def choose_opponent(session: QStarSession, form: Form, key: str, label: str) -> str:
    start = session.opponent_of(key) or next(iter(session.lined_up(but=key)), None)
    return choose_member(session, form, label, start, key="target", but=key)


def treat(session: QStarSession, form: Form) -> Plan:
    book, key, is_fight = session.book, choose_actor(session, form, "Medic"), bool(session.table.order)
    patient = choose_member(session, form, "Patient", _worst_hurt(session, key), key="target")
    medic, skills = session[key].stats, book.healing_skills
    best = max(skills, key=medic.__getitem__)
    skill = form.entry("skill", "Skill", skills, best) if len(skills) > 1 else skills[best]
    usual_cost = book.number("usual-treatment-cost")
    cost = form.stepper("cost", "Action points", usual_cost, 0, HIGHEST_COST) if is_fight else 0
    difficulty = roll_forms.ask_difficulty(book, form)
    attempt = replace(ask_attempt(medic, form, skill.id), difficulty=difficulty, heals=skill.heals)
    attempt = roll_forms.ask_helpers(book, form, attempt)
    attempt = attempt.plus(*roll_forms.ask_circumstances(book, form, book.roll_targets(skill.id)))
    form.show_best("target", "dc", "cost", "modifier", always=("member",))
    title = f"{session.name(key)} treats {'their own wounds' if key == patient else session.name(patient)}"
    rule = call(QStarSession.treat, key, patient, skill.id, attempt, cost)
    plan = roll_forms.roll_plan(book, title, attempt, rule, "rules/wounds#treatment")
    is_ours = is_fight and book.game.has_our_numbers("usual-treatment-cost")
    return replace(
        plan,
        notes=[*plan.notes, *(["The default cost is ours, not the book's."] if is_ours else [])],
        warnings=[] if session[patient].stats["wounds"] else [f"{session.name(patient)} has no wounds."],
        actor=key,
    )


def _worst_hurt(session: QStarSession, key: str) -> str:
    """The living member of the medic's own side who most needs treatment."""
    side = {each: session[each].stats for each in session.lined_up(foes=session.is_foe(key))}
    hurt = [each for each, stats in side.items() if stats["wounds"] and not stats["dead"]]
    return min(hurt, key=lambda each: (not side[each].is_down, side[each].health), default=key)


def contest(session: QStarSession, form: Form) -> Plan:
    book, key = session.book, choose_actor(session, form, "Active side")
    skill = form.entry("skill", "Skill", book.pools, next(iter(book.pools)))
    attempt = ask_attempt(session[key].stats, form, skill.id)
    target = choose_opponent(session, form, key, "Against")
    passive, opposing = (
        session[target].stats,
        book.skills[skill.id].opposing_stats if skill.id in book.skills else (),
    )
    options: Options = {**book.pools, **{each: book.stats[each].name for each in opposing}}
    answer = form.choice("their-skill", "Their skill", options, _opposing_skill(book, skill.id))
    with form.about_target():
        modifier = _ask_their_modifier(form, passive, answer)
    if answer in opposing:
        theirs = book.stats[answer].name
        attempt = replace(attempt, difficulty=max(0, passive[answer] + modifier), against_stat=answer)
    else:
        theirs, die = book.pool(answer).name, Die(passive.rolled_sides(answer), modifier)
        attempt = replace(attempt, opponent=Opponent(die, rerolls_ties=passive.rerolls_ties, member=target))
    form.show_best("member", "skill", "target", "their-skill")
    title = f"{session.name(key)}'s {skill.name} against {session.name(target)}'s {theirs}"
    rule = call(QStarSession.contest, key, skill.id, target, answer, attempt)
    return replace(
        roll_forms.roll_plan(book, title, attempt, rule, "rules/contests"),
        chances=roll_forms.chances(book, attempt, with_extras=False),
        warnings=[f"{session.name(target)} is {passive.obstacle.lower()}."] if passive.obstacle else [],
        actor=key,
    )


def _opposing_skill(book: QStar, key: str) -> str:
    """The skill that opposes this one, or else the same again."""
    opposed = {each.id: each.opposes for each in book.skills.values() if each.opposes}
    return opposed.get(key) or next((each for each, other in opposed.items() if other == key), key)


def _ask_their_modifier(form: Form, passive: QStarStats, answer: str) -> int:
    # A stat's total already holds all but its situational modifiers.
    own = passive.roll_modifiers(answer) if answer in passive.book.pools else passive.situational(answer)
    typed = roll_forms.ask_modifier(form, "their-modifier", "Their modifier")
    asked = [each._replace(ask=each.ask and f"For them, {each.ask.lower()}") for each in own]
    return stacked_total([*roll_forms.ask_situations(form, asked), typed])


def condition(session: QStarSession, form: Form) -> Plan:
    key, first = choose_actor(session, form), next(iter(session.book.conditions))
    return for_member(session, key, fight_forms.condition_form(session[key].stats, form, first))


def award_names(book: QStar) -> dict[str, str]:
    return {key: book.resources[key].name for key in ("xp", *book.acquisitions)}


def award(session: QStarSession, form: Form) -> Plan:
    book = session.book
    if not session.lined_up(foes=False):
        raise RollbookError("add the party to the table before making an award")
    keys = choose_from_party(session, form, "to", "To", (PARTY, "Everyone"))
    is_for_all = form.shown["to"].value == PARTY
    what = form.choice("what", "Award", award_names(book), "xp")
    resource, start = book.resources[what], book.number("usual-xp-award") if what == "xp" else 1
    label = "Amount each" if is_for_all else "Amount"
    amount = form.stepper("amount", label, start, -resource.largest, resource.largest, signed=True)
    rule = call(QStarSession.as_members, keys, call(gain_award, what, amount))
    return Plan(
        f"{signed(amount)} {resource.name} for {'everyone' if is_for_all else session.name(keys[0])}",
        rule,
        resource.see or "",
    )


def take_action(session: QStarSession, form: Form) -> Plan:
    key = choose_actor(session, form)
    action, cost = fight_forms.ask_action(session[key].stats, form)
    plan = fight_forms.action_plan(session[key].stats, action, cost)
    if not session.table.order:
        plan = replace(plan, remarks=["Outside a fight, nothing costs action points."])
    return for_member(session, key, plan, call(QStarSession.take_action, key, action, cost))


def own_rest(session: QStarSession, form: Form) -> Plan:
    key = choose_actor(session, form)
    plan = check_forms.ACTIONS["sleep"].form(session[key].stats, form)
    return for_member(session, key, plan, call(QStarSession.rest, key, plan.call))


def own_end_fight(session: QStarSession, form: Form) -> Plan:
    """A member's End the fight button. During a fight it ends the whole table's, if the GM allows that."""
    key = choose_actor(session, form)
    if session.table.order:
        return Plan("End the fight", call(QStarSession.end_fight_of, key), actor=key)
    return for_member(session, key, fight_forms.ACTIONS["end-fight"].form(session[key].stats, form))
