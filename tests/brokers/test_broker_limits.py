"""What each broker carries and refuses, seen by MQTT.js."""

import json
import re
import subprocess
from pathlib import Path

import pytest

from rollbook_site import project
from tests.support.brokers import hosted, mosquitto, needs_mosquitto, self_signed, tiny_site
from tests.support.manual import rows, section

# One worker starts the brokers for all of these tests.
pytestmark = pytest.mark.xdist_group("brokers")

SHARED = ("burst", "oversized", "qos", "will", "retained", "filters")
EMBEDDED = (
    *("large", "full", "oneByteOver", "flood", "byteFlood", "otherTopic"),
    *("subscriptions", "sessions", "sleeper", "unheard", "connections"),
)
BOTH = pytest.mark.parametrize("broker", ["embedded", pytest.param("with_tls", marks=needs_mosquitto)])


def probe(relay, *trials, environment=None):
    command = ["node", "--no-warnings", Path(__file__).with_name("probe.mjs"), relay, *trials]
    return json.loads(subprocess.check_output(command, env=environment))


@pytest.fixture(scope="module")
def embedded(tmp_path_factory):
    with hosted(tiny_site(tmp_path_factory.mktemp("site"))) as host:
        return probe(host.relay, *SHARED, *EMBEDDED)


@pytest.fixture(scope="module")
def with_tls(tmp_path_factory):
    """Mosquitto, with the two files that the manual gives."""
    environment = self_signed(folder := tmp_path_factory.mktemp("certificates"))
    with mosquitto(folder) as broker:
        assert broker.relay.startswith("wss://")
        return probe(broker.relay, "--busy", *SHARED, "large", environment=environment)


@BOTH
def test_a_tables_messages_arrive_whole_and_in_order(broker, request):
    seen = request.getfixturevalue(broker)
    assert seen["burst"] == {"received": 600, "isIntact": True, "isConnected": True}
    assert seen["large"] == {"received": 12, "isIntact": True, "isConnected": True}
    assert seen["will"] == "gone"


@BOTH
def test_nothing_is_stored_and_nothing_oversized_is_passed_on(broker, request):
    seen = request.getfixturevalue(broker)
    assert (seen["retained"], seen["qos"], seen["oversized"]["received"]) == (0, False, 0)


def test_the_embedded_broker_grants_only_a_tables_topics(embedded):
    assert (embedded["filters"], embedded["otherTopic"]) == ([], False)
    assert embedded["subscriptions"] == {"granted": 64, "afterLeavingOne": True}


@needs_mosquitto
def test_mosquitto_grants_no_wildcard_and_nothing_outside_rollbook(with_tls):
    assert with_tls["filters"] == ["rollbook/short", "rollbook/" + "A" * 32]


def test_a_packet_may_be_exactly_256_kib(embedded):
    assert embedded["full"] == {"received": 1, "isIntact": True, "isConnected": True}
    assert (embedded["oneByteOver"]["received"], embedded["oneByteOver"]["isConnected"]) == (0, False)


def test_a_client_that_floods_is_disconnected(embedded):
    assert [embedded[trial]["isConnected"] for trial in ("flood", "byteFlood")] == [False, False]


def test_a_session_that_could_outlive_its_client_is_refused(embedded):
    refused = ("kept", "neverTimesOut", "longKeepalive", "otherWill", "retainedWill")
    assert embedded["sessions"] == dict.fromkeys(refused, False)


def test_a_phone_that_stops_reading_is_dropped_and_holds_nobody_up(embedded):
    assert embedded["sleeper"] == {"others": [True, True, True], "will": "gone"}


def test_thousands_of_messages_for_nobody_do_not_stop_the_broker(embedded):
    assert embedded["unheard"] == 201


def test_connections_are_capped(embedded):
    assert embedded["connections"] == 2000


@needs_mosquitto
def test_mosquitto_starts_again_on_its_port():
    with mosquitto() as broker:
        broker.stop()
        broker.start()
        assert probe(broker.relay, "--busy", "will") == {"will": "gone"}


def test_the_manual_states_the_embedded_brokers_limits():
    script = "import('./web/host/broker.mjs').then(({LIMITS}) => console.log(JSON.stringify(LIMITS)))"
    limits = json.loads(subprocess.check_output(["node", "-e", script], cwd=project.ROOT))
    stated = {
        what: [int(number.replace(",", "")) for number in re.findall(r"\d+(?:,\d{3})*", limit)]
        for what, limit, _ in rows(section("brokers", "Limits"))
    }
    in_the_code = {
        "Clients": [limits["clients"]],
        "A client's subscriptions": [limits["subscriptions"]],
        "One packet": [limits["packetBytes"] / 2**10],
        "Packets from a client": list(limits["packets"].values()),
        "Bytes from a client": [each / 2**20 for each in limits["bytes"].values()],
        "Bytes that a client has yet to read": [limits["unreadBytes"] / 2**20],
        "Keepalive": [1, limits["keepaliveSeconds"]],
        "Time to send CONNECT": [limits["connectSeconds"]],
    }
    assert {what: stated[what] for what in in_the_code} == in_the_code
