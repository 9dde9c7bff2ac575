"""Fields that would load and then do nothing."""

import pytest

from tests.support.altered_content import refusal


@pytest.mark.parametrize(
    ("field", "cause"),
    [
        ("limits: [{per: fight, uses: 1, per_target: true}]", "does not count uses `per_target`"),
        ("use_requires: {when: nonsense}", "there is no fact or value 'nonsense'"),
    ],
)
def test_a_field_that_play_would_ignore_is_refused(tmp_path, field, cause):
    skill = f"skills: [{{id: feint, kind: talent, attribute: cool, speed: [flash], {field}}}]"
    assert cause in refusal(tmp_path, "death-shatter", skill)
