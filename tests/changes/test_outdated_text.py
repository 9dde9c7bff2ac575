"""`check` warns of the text that a change outdates, and each warning can be settled."""

import re

FILES = {
    "game": "numbers:\n  critical-margin: 12\n  rallying-actions: 3\n  gun-range: 20",
    "settings": "ties: attacker",
    "actions": "- {replaces: dash, name: Sprint}",
    "abilities": "- remove: stack-the-deck",
    "rulings": "- {replaces: point-budget, topic: Characters}",
    "terms": "- name: Cheat\n  summary: Someone who would Stack the Deck.",
}


def test_each_kind_is_found_and_its_own_fix_settles_it(changes):
    found = changes.warnings(**FILES)
    lines = {key[:2]: str(each.problem).removeprefix("content/skirmish/") for key, each in found.items()}
    assert lines["outdated-value", "rules/criticals"].startswith("game.yaml:2: ")
    assert "'Critical success', and now come to 'Success'" in lines["outdated-value", "rules/criticals"]
    assert "fits two actions" in lines["outdated-value", "rulings/one-action"]
    assert "chose 'defender'" in lines["outdated-ruling", "rulings/defender-takes-ties"]
    assert "still says Dash, which is now Sprint" in lines["outdated-name", "abilities/suppressing-fire"]
    assert lines["outdated-name", "terms/cheat"].startswith("terms.yaml:2: ")
    # The text reads this number wherever it gives it.
    assert "gun-range" not in {each.subject for each in found.values()}
    edits = {
        re.search(r"`(- \{[^`]*(?:to: Sprint|agrees_with)[^`]*)`", each.fix)[1] for each in found.values()
    }
    assert changes.warnings(edits="\n".join(edits)) == {}


def test_a_rewritten_ruling_is_checked_against_the_pages_that_follow_it(changes):
    found = changes.warnings(rulings="- {replaces: what-dash-does, ruling: Dashing adds three tiles.}")
    assert (
        "double your movement" in found["outdated-sentence", "actions/dash", "what-dash-does"].problem.cause
    )
