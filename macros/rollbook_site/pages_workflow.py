"""The GitHub Actions workflow that publishes a project, for `.github/workflows/pages.yml`."""

from importlib.resources import files


def pages_workflow() -> str:
    return files("rollbook_site.own_site").joinpath("pages.yml").read_text(encoding="utf-8")
