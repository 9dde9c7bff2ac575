"""Marks a test as the scenario of an applied rule, with values that were worked out from the rulebook.

    @scenario("death-shatter", "skills/soultap", at="table")
    def test_soultap_gives_its_die_to_the_next_attack_on_that_creature(...): ...

`tests/scenarios/test_coverage.py` fails if an entry with `automation: applied` lacks one in either place.
"""

import pytest

PLACES = ("sheet", "table")


def scenario(game, *addresses, at):
    assert at in PLACES and addresses
    return pytest.mark.scenario(game, *addresses, at=at)
