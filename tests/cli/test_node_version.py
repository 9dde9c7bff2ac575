"""The script, the build and the docs all go by the Node version in package.json."""

import os
import re
import shutil
import subprocess

import pytest

from rollbook import RollbookError
from rollbook_site import project
from rollbook_site.bundle import NODE_NEEDED, ensure_bundle

TOO_OLD = ["v8.17.0", "v18.20.8", "v20.0.0", "v20.5.1"]
NEW_ENOUGH = ["v20.6.0", "v20.10.0", "v21.0.0", "v100.1.0"]


def write_program(path, body):
    path.parent.mkdir(parents=True, exist_ok=True)
    path.write_text(f"#!/bin/sh\n{body}\n")
    path.chmod(0o755)


@pytest.fixture
def install_node(tmp_path, monkeypatch):
    """A `node` that gives its version and fails at anything else."""

    def install(version):
        write_program(tmp_path / "bin/node", f'[ "$1" = --version ] && echo {version}')
        monkeypatch.setenv("PATH", str(tmp_path / "bin"), prepend=os.pathsep)

    return install


@pytest.mark.parametrize("version", TOO_OLD + NEW_ENOUGH)
def test_the_script_stops_at_an_old_node(install_node, tmp_path, version):
    install_node(version)
    for name in ("site-build.sh", "package.json", "pyproject.toml"):
        shutil.copy(project.ROOT / name, tmp_path)
    for name in ("python", "rollbook"):
        write_program(tmp_path / ".venv/bin" / name, "exit 0")
    done = subprocess.run([tmp_path / "site-build.sh"], capture_output=True, text=True)
    if version in TOO_OLD:
        assert done.returncode == 2
        assert done.stderr == f"Rollbook needs Node {NODE_NEEDED} or later, and this is {version}.\n"
    else:
        assert done.returncode == 0, done.stderr


@pytest.mark.parametrize("version", TOO_OLD + NEW_ENOUGH)
def test_the_build_stops_at_an_old_node(install_node, tmp_path, monkeypatch, version):
    install_node(version)
    monkeypatch.setattr(project, "cache_folder", lambda: tmp_path / "cache")
    # Another worker may be installing the checkout's npm packages just now.
    monkeypatch.setattr("rollbook_site.bundle._workspace", lambda: tmp_path)
    refusal = f"needs Node {NODE_NEEDED} or later, and this is '{version}'"
    with pytest.raises(RollbookError, match=refusal if version in TOO_OLD else "scripts.mjs` failed"):
        ensure_bundle()


def test_the_docs_ask_for_the_same_version():
    pages = [project.ROOT / "README.md", *project.ROOT.glob("docs/manual/*.md")]
    text = " ".join(page.read_text(encoding="utf-8") for page in pages)
    assert set(re.findall(r"Node ([\d.]+)(?:\+| or later)", text)) == {NODE_NEEDED}
