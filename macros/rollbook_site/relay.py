"""The relay: the MQTT broker that a site names for its live tables, in `relay.json` at its root."""

import json
import re
from pathlib import Path
from urllib.parse import urlsplit

RELAY_FILE = "relay.json"
LONGEST_RELAY = 300

# The host goes into the Content-Security-Policy, which takes only these characters.
RELAY_PATTERN = r"^wss?://[A-Za-z0-9-]+(\.[A-Za-z0-9-]+)*(:[0-9]{1,5})?([/?][!$-~]*)?$"


def relay_fault(url: str) -> str | None:
    """Why this cannot be a relay, as the rest of a sentence, if it cannot. An empty one names no relay."""
    if len(url) > LONGEST_RELAY:
        return f"is over the limit of {LONGEST_RELAY} characters"
    if re.match(r"\w+://[^/]*@", url):
        return "cannot hold a user name or a password, since every visitor can read it"
    if url and not (re.fullmatch(RELAY_PATTERN, url) and _has_usable_port(url)):
        return (
            "needs a broker's WebSocket address, which starts with wss:// or ws://, "
            f"such as wss://mqtt.example.org:8884/mqtt, not '{url}'"
        )
    return None


def _has_usable_port(url: str) -> bool:
    try:
        return urlsplit(url).port != 0
    except ValueError:
        return False


def relay_json(url: str) -> str:
    return json.dumps({"relay": url})


def relay_origin(site: Path) -> str | None:
    """The scheme, host and port of the relay that a built site names."""
    url = urlsplit(json.loads((site / RELAY_FILE).read_bytes())["relay"])
    return f"{url.scheme}://{url.netloc}" if url.netloc else None
