"""Finding a foe, saving an encounter, taking it to another table, and starting it there."""

import pytest
from playwright.sync_api import expect

from tests.support.pages import button, status, tap
from tests.support.taps import double_tap

pytestmark = pytest.mark.warm_engine


def test_an_encounter_is_saved_exported_imported_and_started_once_by_a_double_tap(page, open_page):
    page.goto("qstar/gm/")
    tap(page, "Start a table", "Add a foe")
    page.get_by_placeholder("Find a foe").press_sequentially("pirate")
    expect(page.get_by_role("heading", name="Add 1 × Pirate boarder")).to_be_visible()
    tap(page, "Confirm", "Foes", "Save these foes")
    page.get_by_label("Name", exact=True).fill("Airlock")
    tap(page, "Save")
    page.locator(".rb-item__main", has_text="Airlock").tap()
    expect(page.get_by_text("Total threat")).to_be_visible()
    page.go_back()
    with page.expect_download() as download:
        tap(page, "Export all")
    assert download.value.suggested_filename == "encounters.prepared.json"

    tap(page, "Tables", "Start a table", "Foes")
    with page.expect_file_chooser() as chooser:
        tap(page, "Import a file")
    chooser.value.set_files(download.value.path())
    double_tap(button(page, "Start: Airlock"))
    expect(page.get_by_text("Seat the party, and then start the fight.").first).to_be_visible()
    expect(status(page, "Foes")).to_have_text("1 of 1 standing")
    expect(page.locator("dialog[open]")).to_have_count(0)

    new_device = open_page()
    new_device.goto("qstar/gm/")
    new_device.get_by_text("Import a file or a link").tap()
    new_device.get_by_label("Choose a file").set_input_files(download.value.path())
    expect(button(new_device, "Start: Airlock")).to_be_visible()

    new_device.goto("skirmish/gm/")
    tap(new_device, "Start a table", "Foes")
    with new_device.expect_file_chooser() as chooser:
        tap(new_device, "Import a file")
    chooser.value.set_files(download.value.path())
    expect(new_device.get_by_text("That file is for Q*, not Skirmish.").first).to_be_visible()


def test_notes_outlast_back_and_a_reload_until_their_form_is_cancelled(page):
    def notes():
        tap(page, "Foes")
        tap(page, "New encounter")
        return page.locator("dialog").get_by_label("Notes")

    page.goto("death-shatter/gm/")
    tap(page, "Start a table")
    notes().fill("They want the pump key.")
    page.go_back()
    expect(page.locator("dialog")).to_be_hidden()
    page.reload()
    expect(notes()).to_have_value("They want the pump key.")
    expect(page.locator("dialog")).to_contain_text("not saved yet")
    tap(page, "Cancel")
    expect(notes()).to_have_value("")
    name = page.locator("dialog").get_by_label("Name")
    name.fill("Ambush")
    page.go_back()
    expect(page.locator("dialog")).to_be_hidden()
    notes()
    expect(name).to_have_value("Ambush")
