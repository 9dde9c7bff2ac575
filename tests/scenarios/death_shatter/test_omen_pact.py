"""The boons of the Omen Pact."""

import pytest

from tests.scenarios.death_shatter.steps import (
    effects,
    judged,
    use,
)
from tests.support.player import Objection
from tests.support.scenarios import scenario


@scenario("death-shatter", "skills/astral-body", at="sheet")
def test_astral_body_prevents_psychosis_and_nothing_else(make):
    unguarded, wren = make(dream_projection=1), make(dream_projection=1, astral_body=1)
    unguarded.do("condition", condition="psychosis")
    with pytest.raises(Objection, match="Astral Body"):
        wren.do("condition", condition="psychosis")
    wren.do("condition", condition="disoriented")
    assert (list(effects(unguarded)), list(effects(wren))) == (["Psychosis"], ["Disoriented"])


@scenario("death-shatter", "skills/astral-body", at="table")
def test_astral_body_prevents_psychosis_after_an_unlucky_dream(gm, seat, foe):
    seat("Wren", dream_projection=2, astral_body=1)
    gm.do("as-member", member="Wren", do="bad-luck", by=1)
    # Bad Luck adds a die and drops the 6, so 10 fails DC 12 + Intuition 1.
    done = use(gm, "dream-projection", 6, 5, 5, member="Wren", target=foe(), bad_luck=1)
    assert judged(done) == (10, "failure")
    with pytest.raises(Objection, match="Astral Body"):
        gm.do("as-member", member="Wren", do="condition", condition="psychosis")
