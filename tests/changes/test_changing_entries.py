"""What a removal, an edit or a change to the game's record does, and how a mistake in one is reported."""

import re

from rollbook_site.site.whole_site import Site

HOUSE_GAME = """\
name: Street Fight
numbers: {max-hp: 8}
ready_made:
  - remove: Rex
  - {replaces: marta, build: {name: Greta}}
reference:
  - {name: Snacks, see: glossary, text: Bring some.}
"""


def test_house_rules_apply_and_are_all_listed(changes):
    book = changes.load(
        game=HOUSE_GAME,
        professions="- remove: Gambit",
        abilities="- remove: stack-the-deck",
        rulings="- remove: one-action\n- {name: Floor dice, ruling: Roll again., touches: [rules/rolling]}",
        edits="- {in: actions/ranged-attack, field: range, change: gun-range, to: 9}",
    ).book
    assert (book.number("max-hp"), book.actions["ranged-attack"].range) == (8, 9)
    ready = {each.id: each for each in book.game.ready_made}
    assert "rex" not in ready and "profession" not in ready["penny"].build
    assert (ready["marta"].build["name"], ready["marta"].build["profession"]) == ("Greta", "brawler")
    site = Site({"skirmish": book})
    pages = {url: site.render(page) for url, page in site.pages.items()}
    assert [url for url, html in pages.items() if "professions/gambit" in html] == []
    listed = " ".join(re.sub("<[^>]+>", " ", pages["skirmish/homebrew/"]).split())
    for words in (
        *("Max hp From 5 to 8", "Gambit Profession", "Rex Removed", "Snacks Added", "Floor dice"),
        *("Name From Skirmish to Street Fight", "Ranged Attack Homebrew", "What you can do in a turn Ruling"),
    ):
        assert words in listed
    assert "8 hit points" in pages["skirmish/"]
    assert "A house rule from the homebrew pack House rules." in pages["skirmish/rules/rolling/"]


def test_the_authors_characters_and_defaults_are_not_called_ours(changes):
    book = changes.load(
        pack="by_author: true", game="ready_made: [{replaces: rex, summary: Mine.}]", settings="skill-cap: 6"
    ).book
    assert (book.game.ready_made[0].summary, book.has_our_ready_made) == ("Mine.", False)
    site = Site({"skirmish": book})
    settings = site.render(site.pages["skirmish/settings/"])
    assert (settings.count(">Default<"), settings.count(">Our default<")) == (1, len(book.settings) - 1)


def test_a_new_id_reaches_rules_formulas_and_ready_made_characters(changes):
    book = changes.load(skills="- {replaces: deft, name: Quick, new_id: quick}").book
    assert book.professions["brawler"].bonuses == {"brutal": 2, "quick": 1}
    assert book.number("movement", {"quick": 4}) == 7
    assert book.game.ready_made[0].build["skills"]["quick"] == 4


def test_a_rule_that_needs_a_removed_entry_is_reported_at_the_removal(changes):
    assert changes.problems(professions="# Too tough.\n- remove: hunk") == [
        "professions.yaml:2: removing Hunk breaks Second Wind (abilities/second-wind), which has it in "
        "`profession`. Remove that too, or in abilities.yaml write `- replaces: second-wind` with a new "
        "`profession`, which is now `hunk`"
    ]


def test_what_the_engine_needs_is_refused_with_the_cause(changes):
    rule, setting = changes.problems(rules="- remove: turns", settings="- remove: ties")
    assert rule.startswith("rules.yaml:1: Turns cannot be removed, since the sheet or the GM screen links")
    assert setting.startswith("settings.yaml:1: Ties cannot be removed, since the sheet's rules read it")


def test_a_number_that_breaks_another_is_reported_at_its_own_line(changes):
    (problem,) = changes.problems(game="numbers:\n  max-hp: 6\n  retaliation-over: -5")
    assert problem.startswith("game.yaml:3: this change to 'retaliation-over' breaks the game")


def test_a_miswritten_number_is_not_also_reported_wherever_it_is_read(changes):
    for text, cause in [
        ("numbers:\n  max-hp: eight", "2: the formula 'eight'"),
        ("numbers:\n- max-hp: 8", "no dash"),
    ]:
        (problem,) = changes.problems(game=text)
        assert cause in problem


def test_each_mistake_names_its_line_and_its_fix(changes):
    found = changes.problems(
        game="by_author: true\nid: brawl\nnumbers:\n  max-hpp: 6\n  skill-points: 20\n"
        "ready_made:\n- remove: rx",
        actions="- remove: riposte\n- {remove: heal, name: Mend}\n- {replaces: dash, new_id: grapple}",
        terms="- {name: Luckless, summary: 'Not a [[stack-the-deck]] player.'}",
        abilities="- remove: stack-the-deck",
        edits="- {in: actions/dash, change: Spend an action, to: x}\n- {change: Dash}\n"
        "- {in: actions/heal, field: kind, change: attack, to: open}",
    )
    expected = [
        ("actions.yaml:1", "it is among the abilities, so put this in abilities.yaml"),
        ("actions.yaml:2", "with no other field"),
        ("actions.yaml:3", "the id 'grapple' is taken"),
        ("edits.yaml:1", 'the nearest sentence is written "Spend your action'),
        ("edits.yaml:2", "this needs `to`"),
        ("edits.yaml:3", "has no `kind` of 'attack'; it has 'support'"),
        ("game.yaml:1", "`by_author` belongs in pack.yaml"),
        ("game.yaml:2", "a game keeps its `id`"),
        ("game.yaml:4", "the nearest is 'max-hp'"),
        ("game.yaml:5", "write `skill-points: 20` in settings.yaml"),
        ("game.yaml:7", "there is no ready-made character 'rx'; the nearest is 'rex'"),
        ("terms.yaml:1", "Stack the Deck is removed at content/skirmish/abilities.yaml:1"),
    ]
    assert [each.partition(": ")[0] for each in found] == [place for place, _ in expected]
    assert [
        problem for problem, (_, words) in zip(found, expected, strict=True) if words not in problem
    ] == []
