"""The builder's forms, and those for flaws and languages, which the sheet has too."""

from dataclasses import replace

from rollbook.games.qstar.rules import creation, growth, languages
from rollbook.games.qstar.rules.stats import QStarStats
from rollbook.games.qstar.rules.update import QStarUpdate
from rollbook.games.qstar.views.descriptions import fluency_name, language_name
from rollbook.games.qstar.views.inventory_forms import in_builder
from rollbook.rules.play import call
from rollbook.rules.views.builder_steps import FINISH, finish_action
from rollbook.rules.views.common_forms import pick_form, with_lost
from rollbook.rules.views.forms import Form
from rollbook.rules.views.plans import Action, Plan


def _trait(stats: QStarStats, form: Form) -> Plan:
    held = stats.character.picked_ids("traits")
    key = form.choice("trait", "Trait", with_lost(stats.book.traits, held))
    title = f"{'Drop' if key in held else 'Take'} {stats.book.name_at(f'traits/{key}')}"
    return Plan(title, call(creation.toggle_trait, key), is_quiet=True)


def _step(stats: QStarStats, form: Form) -> Plan:
    pool = form.entry("skill", "Skill or attribute", stats.book.pools)
    is_down = form.switch("down", "Lower it by one step")
    title = f"{'Lower' if is_down else 'Raise'} {pool.name}"
    if is_down and not stats.steps.bought(pool.id, at_creation=True):
        title = f"You have spent no starting points on {pool.name}"
    return Plan(title, call(creation.move_starting_step, pool.id, -1 if is_down else 1), is_quiet=True)


def _roll_health(stats: QStarStats, _form: Form) -> Plan:
    die, base = stats.starting_health_die, stats.book.number("base-health")
    rule = call(creation.roll_starting_health)
    return Plan("Roll Health", rule, "rules/health", button=f"Roll {die}", goal=f"{base} + {die}")


def _perk(stats: QStarStats, form: Form) -> Plan:
    perk = form.entry("perk", "Perk", stats.book.perks)
    if perk.id in stats.character.picked_ids("perks"):
        return Plan(f"Drop {perk.name}", call(creation.refund_perk, perk.id), is_quiet=True)
    return Plan(f"Take {perk.name}", call(growth.buy_perk, perk.id), is_quiet=True)


def _flaw(stats: QStarStats, form: Form) -> Plan:
    held = stats.character.picked_ids("flaws")
    key = form.choice("flaw", "Flaw", with_lost(stats.book.flaws, held))
    title = f"{'Lose' if key in held else 'Take'} {stats.book.name_at(f'flaws/{key}')}"
    return Plan(title, call(QStarUpdate.toggle_pick, "flaws", key))


def _add_language(_stats: QStarStats, form: Form) -> Plan:
    return Plan("Add a language", call(languages.add_language, form.name("Language", "A language")))


def _edit_language(stats: QStarStats, form: Form) -> Plan:
    old = form.item("language", "Language", stats.character.languages, language_name)
    new = replace(old, name=form.name("Name", old.name, old.name))
    if not old.is_native and form.switch("remove", "Remove it"):
        return Plan(f"Remove {language_name(new)}", call(QStarUpdate.remove_item, "languages", old))
    return Plan(
        f"Language: {language_name(new)}", call(QStarUpdate.save_item, "languages", new), is_quiet=True
    )


def _language_step(stats: QStarStats, form: Form) -> Plan:
    book, old = stats.book, form.item("language", "Language", stats.character.languages, language_name)
    is_down = form.switch("down", "Lower it by one step")
    new = languages.at_starting_step(book, old, languages.starting_step(book, old) + (-1 if is_down else 1))
    rule = call(languages.upgrade_language, new, new.upgrades - old.upgrades)
    title = f"{language_name(old)}: {fluency_name(book, languages.current_step(book, new))}"
    return Plan(title, call(QStarUpdate.save_item, "languages", new) if is_down else rule, is_quiet=True)


ACTIONS = {
    "race": in_builder(pick_form("race", "race", "Race"), "race"),
    "trait": in_builder(_trait, "trait"),
    "starting-step": in_builder(_step, "skill"),
    "starting-perk": in_builder(_perk, "perk"),
    "starting-flaw": in_builder(_flaw, "flaw"),
    "starting-language": Action(_language_step, ("language",)),
    "roll-health": Action(_roll_health),
    FINISH: finish_action(creation.finish),
    "flaw": Action(_flaw, ("flaw",)),
    "add-language": Action(_add_language, ("name",)),
    "edit-language": Action(_edit_language, ("language", "name")),
}
