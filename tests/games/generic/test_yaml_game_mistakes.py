"""A mistake in a YAML game is reported at its own line, with its cause and a fix."""

import pytest

from rollbook.games.generic.views.kit import KIT
from rollbook_site.content.problems import ContentError
from tests.support.yaml_games import starter_files, write

# A file of the starter game, a piece of it, what the piece is changed to, and part of the message.
MISTAKES = [
    ("game", "formula: 7 + agility", "formula: 7 + agilty", "the nearest is 'agility'"),
    ("game", "formula: 7 + agility", "formula: wits-agility", "put spaces round the minus sign"),
    ("game", "formula: 7 + agility", "formula: 7 + shield", "write has.shield"),
    ("game", "formula: 7 + agility", "formula: d6 + agility", "rolls nothing"),
    ("game", "formula: 7 + agility", "formula: 7 / agility", "write its divisor as max(…, 1)"),
    ("game", "formula: 7 + agility", "formula: 1 + defense", "'defense' depends on itself"),
    ("game", "formula: 7 + agility", "formula: __import__('os')", "cannot read the formula"),
    ("game", "formula: 7 + agility", "formula: total", "has no value here"),
    ("game", "formula: 7 + agility", "formula: calling.scot", "the nearest is 'calling.scout'"),
    ("game", "dice: 2d6 + stat + bonus", "dice: 2d6 + stat +", "these dice cannot be read"),
    ("game", "dice: 2d6 + stat + bonus", "dice: 2d6r1 + stat + bonus", "these dice cannot be read"),
    ("game", "dice: 2d6 + stat + bonus", "dice: 2d6 + stat + bonus >= 7", "judge them with `target`"),
    ("game", "when: total >= target}", "when: totl >= target}", "the nearest is 'total'"),
    ("game", "kind: success, when: total >= target}", "kind: success}", "needs a `when`"),
    ("game", "{change: {xp: 1}}", "{change: {exp: 1}}", "the nearest is 'xp'"),
    ("game", "{change: {xp: 1}}", "{change: {might: 1}}", "change it for good with `improve`"),
    ("game", "on: success, target: true", "on: hit, target: true", "there is no outcome 'hit'"),
    ("game", "track, resets_at: rest", "track, resets_at: sleep", "there is no moment 'sleep'"),
    ("game", "maximum: 3, start: full", "start: full", "need a `maximum`"),
    ("game", "array: [2, 1, 0]", "array: [2, 1, 0, 0]", "there are 3 stats"),
    ("game", "health: health", "health: coins", "needs a `maximum`"),
    ("game", "{collection: callings}", "{collection: calling}", "the nearest is 'callings'"),
    ("game", "  xp: {name: XP}", "  total: {name: XP}", "choose another id"),
    ("game", "price: price,", "price: cost,", "the nearest is 'price'"),
    ("game", "when: total >= target}", "when: natural = 12}", "can never happen"),
    ("game", "when: total >= target}", "when: total => target}", "write >=, <= or ="),
    ("gear", "damage: d8, ", "", "give it dice, or 0 for none"),
    ("gear", "A plain blade.", "A blade, and a plain one.", "put quotes round the whole text"),
    ("foes", "health: 6", "health: 1d4-1", "on its lowest roll too"),
    ("gear", "A plain blade.", "A plain blade., how_to_play: Swing.", "is only for foes"),
    ("foes", "might: 1", "might: d8", "for a die's size, write 8"),
    ("gear", "price: 6", "prize: 6", "the nearest is 'price'"),
    ("gear", "price: 6", "price: six", "needs a whole number"),
    ("gear", "damage: d8", "damage: sharp", "needs dice such as 2d6"),
    ("gear", "roll: attack, stat: might", "roll: 2d6, stat: might", "names one of the game's `rolls`"),
    ("gear", "stat: might", "stat: muscle", "there is no stat 'muscle'"),
    ("gear", "name: Rope", "name: Rope, turns: 2", "use `lasting`"),
    ("gear", "{to: defense, by: 1}", "{to: health, by: 1}", "adjust max-health"),
    ("gear", "{to: defense, by: 1}", "{to: agility, by: defense}", "depends on itself"),
    ("callings", "emblem: shield", "emblem: sheild", "the nearest is 'shield'"),
    ("callings", "grants: [sword]", "grants: [rattled]", "give it with `condition`"),
    ("talents", "{per: rest, uses: 1}", "{per: night, uses: 1}", "there is no period 'night'"),
    ("talents", "    success: The foe", "    win: The foe", "there is no outcome 'win'"),
    ("talents", "name: Light feet", "name: Sword", "give this entry another `id`"),
    ("foes", "health: 6", "helth: 6", "the nearest is 'health'"),
    ("tables", "roll: 3-5", "roll: 2-5", "overlaps an earlier row"),
    ("tables", "roll: 3-5", "roll: three", "written as 4, 5-6, 10+ or 3-"),
    ("rules", "When you try", "![A map](map.png) When you try", "name it in the entry's `pictures`"),
    ("rules", "figure: check", "figure: chek", "the nearest is 'check'"),
]


def problems_of(folder, file, old, new):
    files = starter_files()
    line = files[file][: files[file].index(old)].count("\n") + 1
    with pytest.raises(ContentError) as raised:
        write(folder, **{**files, file: files[file].replace(old, new, 1)})
    return line, raised.value.problems


@pytest.mark.parametrize(("file", "old", "new", "message"), MISTAKES)
def test_a_mistake_is_named_at_its_line(tmp_path, file, old, new, message):
    line, problems = problems_of(tmp_path, file, old, new)
    found = [(each.file, each.line) for each in problems if message in each.cause]
    # Of two entries with one id, the later is reported.
    assert found[:1] == [(f"content/trial/{file}.yaml", line)] or (new == "name: Sword" and found), problems


@pytest.mark.parametrize(
    ("file", "old", "new", "message"),
    [
        ("tables", "roll: 3-5", "roll: 3-4", "no row of this table covers 5, which d6 can give"),
        ("tables", "dice: d6", "dice: d6!", "end with a row such as 10+"),
        ("game", "dice: 2d6 + stat + bonus", "dice: 2d6 + stat", "write dice such as 2d6 + stat + bonus"),
        (
            "game",
            "dice: 2d6 + stat + bonus",
            "dice: 500d6 + stat + bonus",
            "the 100 dice that one roll may have",
        ),
        ("game", "dice: 2d6 + stat + bonus", "dice: 3d6!kh2 + stat + bonus", "write !!"),
        ("game", "wits: 1, might: 0}", "wits: 2, might: 0}", "must be +2, +1 and +0"),
    ],
)
def test_a_mistake_that_shows_elsewhere_says_what_to_do(tmp_path, file, old, new, message):
    assert message in str([each.cause for each in problems_of(tmp_path, file, old, new)[1]])


def test_a_long_chain_of_stats_is_refused_and_a_huge_one_is_held(tmp_path):
    def game(length):
        names = [f"s{letter}" for letter in "abcdefghijklmnopqrstuvwxyz"[:length]]
        stats = (
            f"  {key}: {{formula: {last} * {last} * 999}}\n"
            for last, key in zip(["9", *names], names, strict=False)
        )
        return "name: T\nsummary: T.\nrolls: {test: {dice: d6}}\nstats:\n" + "".join(stats)

    with pytest.raises(ContentError, match="more than 12 other values"):
        write(tmp_path, game=game(26))
    book = write(tmp_path, game=game(12))
    assert KIT.blank(book)["sl"] == 999_999
