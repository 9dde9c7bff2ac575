import pytest

from rollbook_site import project
from rollbook_site.content.loader import load_games
from rollbook_site.content.problems import ContentError
from rollbook_site.review.contradictions import contradictions


class Changes:
    """A project's changes to Skirmish, which loads fastest. Each keyword is a file, with its text."""

    def __init__(self, folder):
        self.own = folder / "content"

    def load(self, **files):
        (self.own / "skirmish").mkdir(parents=True, exist_ok=True)
        for name, text in files.items():
            (self.own / f"skirmish/{name}.yaml").write_text(text, encoding="utf-8")
        return load_games(project.CONTENT, own=self.own)["skirmish"]

    def problems(self, **files):
        with pytest.raises(ContentError) as refused:
            self.load(**files)
        return [str(each).removeprefix("content/skirmish/") for each in refused.value.problems]

    def warnings(self, **files):
        return {(each.kind, each.address, each.subject): each for each in contradictions(self.load(**files))}


@pytest.fixture
def changes(tmp_path):
    return Changes(tmp_path)
