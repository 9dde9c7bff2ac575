"""The GM screen's rating of a fight, worked out by the real engine between taps."""

import pytest
from playwright.sync_api import expect

from tests.support.pages import open_save, tap
from tests.support.player import GameMaster, ready_made

pytestmark = pytest.mark.warm_engine


def final_rating(gm, **command):
    gm.ask("job.start", job="rating", job_id="test", save=gm.save, **command)
    return gm.ask("job.run", job_id="test", steps=10_000)["progress"]


def test_the_rating_follows_the_form_and_stays_when_the_foes_are_added(page, engine):
    gm = GameMaster(engine, "death-shatter")
    gm.seat(ready_made(engine, "death-shatter", 1))
    open_save(page, gm.save)
    tap(page, "Foes", "New foe")
    rating = page.locator("dialog .rb-rating [role=status]")
    texts = []
    for resolve, muscle in ((99, 9), (1, 1)):
        page.get_by_role("spinbutton", name="Resolve (health)").fill(str(resolve))
        page.get_by_role("spinbutton", name="Muscle").fill(str(muscle))
        expected = final_rating(gm, action="stat-block", args={"resolve": resolve, "muscle": muscle})
        expect(rating).to_contain_text(expected["detail"])
        expect(rating).to_contain_text(expected["text"])
        texts.append(expected["text"])
    assert texts[0] != texts[1]
    tap(page, "Confirm", "Fight")
    expect(page.locator("rb-gm .rb-rating [role=status]")).to_contain_text(texts[1])
    page.get_by_text("How", exact=True).tap()
    expect(page.get_by_text("Karma is spent when")).to_be_visible()
