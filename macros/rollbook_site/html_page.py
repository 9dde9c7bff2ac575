"""A MkDocs page whose macro has already written its HTML."""

import re

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import Files
from mkdocs.structure.pages import Page

_ID = re.compile(r'<[^<>]*\sid="([^"]+)"')


class HtmlPage(Page):
    """Skips Markdown, which would spend a quarter of the build on handing the same HTML back."""

    def render(self, config: MkDocsConfig, files: Files) -> None:
        self.content = (self.markdown or "").strip()
        # MkDocs checks the manual's links to this page against these.
        self.present_anchor_ids = set(_ID.findall(self.content))
