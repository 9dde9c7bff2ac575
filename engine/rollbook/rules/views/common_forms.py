"""The forms that every sheet has, and ready-made forms for the shared mechanics."""

from collections.abc import Callable, Mapping, Sequence

from rollbook.errors import RollbookError
from rollbook.rules.content import Rulebook, find
from rollbook.rules.content.prose import plain
from rollbook.rules.mechanics import Effect, Stats, put
from rollbook.rules.mechanics.state import Saved
from rollbook.rules.names import Options
from rollbook.rules.play import CharacterUpdate, RuleCall, call
from rollbook.rules.play.commands import SavedUpdate
from rollbook.rules.views.forms import Form
from rollbook.rules.views.narration import Narrator
from rollbook.rules.views.plans import Plan


def set_fields(**fields: object) -> RuleCall:
    """For a form that only edits what is saved, and that no rule has a say in."""
    return call(_set_fields, fields)


def _set_fields(update: SavedUpdate, fields: Mapping[str, object]) -> None:
    update.change(**fields)


def _rename(_book: Rulebook, saved: Saved, form: Form) -> Plan:
    name = form.name("Name", "", saved.name, key="text")
    return Plan(f"Name: {name}", set_fields(name=name), is_quiet=True)


def _write(book: Rulebook, saved: Saved, form: Form) -> Plan:
    labels = {key: note.name for key, note in book.game.sheet_fields.items()}
    drafts = {f"{collection}/{entry.id}": entry.name for collection, entry in book.entries() if entry.draft}
    fields = {**{key: key for key in saved.notes}, **labels, **drafts}
    key = form.choice("field", "Field", fields)
    text = form.text("text", fields[key], saved.notes.get(key, ""), long=True)
    return Plan(f"Edit {fields[key]}", set_fields(notes=put(saved.notes, key, text)), is_quiet=True)


def _choose_setting(book: Rulebook, saved: Saved, form: Form) -> Plan:
    setting = book.settings[
        form.choice("setting", "Setting", {key: each.name for key, each in book.settings.items()})
    ]
    options = {key: plain(book, text) for key, text in setting.options.items()}
    option = form.choice("option", "Option", options)
    chosen = {**saved.settings, setting.id: option}
    return Plan(f"Table setting: {setting.name}", set_fields(settings=chosen), remarks=[options[option]])


def _take_settings(book: Rulebook, saved: Saved, form: Form) -> Plan:
    """A whole table's settings, as a GM's link carries them: `setting.option`, separated by `~`."""
    pairs = (pair.partition(".") for pair in form.document("settings").split("~") if pair)
    chosen = Saved(settings={key: option for key, _, option in pairs})
    for key, option in chosen.settings.items():
        find(find(book.settings, key[:60], "table setting").options, option[:60], "option")
    changes = [
        f"{setting.name}: {plain(book, setting.options[chosen.setting(book, key)])}"
        for key, setting in book.settings.items()
        if chosen.setting(book, key) != saved.setting(book, key)
    ]
    remarks = changes or ["Yours are already the same."]
    return Plan("Take the table's settings", set_fields(settings=chosen.settings), remarks=remarks)


# For characters and tables alike, each with the controls that the command line fills in order.
SAVED_FORMS: Mapping[str, tuple[Callable[[Rulebook, Saved, Form], Plan], tuple[str, ...]]] = {
    "take-settings": (_take_settings, ("settings",)),
    "rename": (_rename, ("text",)),
    "write": (_write, ("field", "text")),
    "setting": (_choose_setting, ("setting", "option")),
}


def allow_build(stats: Stats, _form: Form) -> Plan:
    return Plan("GM allows the build", call(CharacterUpdate.allow_problems, stats.open_problems()))


def pin(stats: Stats, form: Form) -> Plan:
    """Keeps an entry at the top of the sheet, or stops doing so."""
    book, pins = stats.book, stats.character.pins
    address = form.text("entry", "Entry")
    if address not in pins and not book.record(address):
        raise RollbookError(f"there is no entry '{address}' to pin")
    others = tuple(each for each in pins if each != address)
    name = book.name_at(address) if book.record(address) else address
    if form.switch("pinned", "Pinned", address not in pins):
        return Plan(f"Pin {name}", set_fields(pins=(*others, address)), is_quiet=True)
    return Plan(f"Unpin {name}", set_fields(pins=others), is_quiet=True)


def with_lost(entries: Options, held: Sequence[str] | Mapping[str, int]) -> Options:
    """The options, and whatever the character holds that has left the rules, so that it can be removed."""
    return {**entries, **{key: key for key in held if key not in entries}}


def button_form(title: str, rule: RuleCall, link: str = "", *remarks: str) -> Callable[[object, Form], Plan]:
    """A form with nothing to fill in."""
    return lambda _subject, _form: Plan(title, rule, link, remarks=remarks)


def amount_form(
    label: str,
    title: str,
    rule: Callable[[int], RuleCall],
    link: str = "",
    *,
    start: int = 1,
    most: int = 9_999,
) -> Callable[[Stats, Form], Plan]:
    """A form that asks for one `amount`. `title` is a template such as "Take {amount:wound}"."""

    def ask(stats: Stats, form: Form) -> Plan:
        amount = form.stepper("amount", label, start, 0, most)
        return Plan(Narrator(stats.book).format(title, amount=amount), rule(amount), link)

    return ask


def end_effect_form(
    control: str, label: str, offered: Callable[[Effect], object] = bool
) -> Callable[[Stats, Form], Plan]:
    """Ends one of the character's effects, chosen from those that `offered` accepts."""

    def ask(stats: Stats, form: Form) -> Plan:
        effects = list(filter(offered, stats.character.effects))
        effect = form.item(control, label, effects, lambda each: each.name)
        return Plan(f"End {effect.name}", call(CharacterUpdate.end_effect, effect.id))

    return ask


def pick_form(pick_id: str, control: str, label: str) -> Callable[[Stats, Form], Plan]:
    """A builder's choice of one entry, such as a race."""

    def ask(stats: Stats, form: Form) -> Plan:
        entry = form.entry(control, label, stats.book.collection(stats.book.game.picks[pick_id].collection))
        return Plan(
            f"{label}: {entry.name}", call(CharacterUpdate.set_pick, pick_id, entry.id), is_quiet=True
        )

    return ask
