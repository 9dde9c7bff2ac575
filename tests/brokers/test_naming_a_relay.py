"""The broker that a built site names in `relay.json`."""

import json

import jsonschema
import pytest

from rollbook import RollbookError
from rollbook_site.cli import main
from rollbook_site.project_file import find_project, project_schema
from rollbook_site.release import INVENTORY, POLICY, SERVICE_WORKER
from tests.support.own_project import write_files

NOT_AN_ADDRESS = "needs a broker's WebSocket address"


def project_with(folder, relay):
    fields = {"title": "A", "games": ["qstar"], "relay": relay}
    write_files(folder, {"rollbook.yaml": json.dumps(fields, indent=1)})
    return fields


def test_by_default_a_site_names_no_broker_and_never_keeps_that_offline(site):
    assert json.loads((site / "relay.json").read_bytes()) == {"relay": ""}
    assert "; connect-src 'self' https://discord.com;" in (site / POLICY).read_text()
    assert '"relay.json"' not in (site / INVENTORY).read_text()
    assert '"relay.json"' not in (site / SERVICE_WORKER).read_text(encoding="utf-8")


@pytest.mark.parametrize("relay", ["", "wss://mqtt.example.org", "ws://192.168.1.5:8000/relay?a=1"])
def test_a_project_may_name_a_broker(tmp_path, relay):
    jsonschema.validate(project_with(tmp_path, relay), project_schema())
    assert find_project(tmp_path).relay == relay


@pytest.mark.parametrize(
    ("relay", "cause"),
    [
        ("https://example.org", NOT_AN_ADDRESS),
        ("mqtt.example.org:8884", NOT_AN_ADDRESS),
        ("wss://", NOT_AN_ADDRESS),
        ("wss://example.org:99999", NOT_AN_ADDRESS),
        ("wss://example.org/#part", NOT_AN_ADDRESS),
        ("wss://example.org; script-src *", NOT_AN_ADDRESS),
        ("wss://*", NOT_AN_ADDRESS),
        ("wss://gm:secret@example.org", "cannot hold a user name or a password"),
        ("wss://example.org/" + "a" * 300, "is over the limit of 300 characters"),
    ],
)
def test_a_bad_address_is_refused_in_the_project_and_on_the_command_line(tmp_path, capsys, relay, cause):
    project_with(tmp_path, relay)
    with pytest.raises(RollbookError, match=f"^rollbook.yaml:6: `relay` {cause}"):
        find_project(tmp_path)
    assert main(["build", "--out", str(tmp_path / "site"), "--relay", relay]) == 2
    assert capsys.readouterr().err.startswith(f"--relay {cause}")
