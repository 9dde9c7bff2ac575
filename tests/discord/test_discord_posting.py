"""Webhook addresses, escaping and the queue, run in Node against a fake Discord and a fake clock."""

import json
import re
import subprocess
from pathlib import Path

import pytest
from hypothesis import given
from hypothesis import strategies as st

pytestmark = pytest.mark.xdist_group("discord")

TOKEN = "mock-token_" + "x" * 57
PATH = f"webhooks/123456789012345678/{TOKEN}"


@pytest.fixture(scope="module")
def call():
    command = ["node", Path(__file__).with_name("run_discord.mjs")]
    with subprocess.Popen(command, stdin=subprocess.PIPE, stdout=subprocess.PIPE, encoding="utf-8") as node:

        def called(name, argument):
            print(json.dumps([name, argument]), file=node.stdin, flush=True)
            answer = json.loads(node.stdout.readline())
            if "error" in answer:
                raise ValueError(answer["error"])
            return answer["value"]

        yield called


@pytest.fixture
def play(call):
    """Gives each request's time and text, and the queue as it was left."""

    def played(events, *answers):
        done = call("play", {"events": events, "answers": answers})
        for request in done["requests"]:
            assert (request["allowed_mentions"], request["flags"]) == ({"parse": []}, 4)
        return [(request["at"], request["content"]) for request in done["requests"]], done["queue"]

    return played


def lines(*timed):
    return [(at, "line", text) for at, text in timed]


def size(text):
    """Raises if the text has half of a surrogate pair."""
    return len(text.encode("utf-16-le")) // 2


def as_shown(line):
    return re.sub(r"\\([^0-9A-Za-z\s])", r"\1", line).replace("@\u200b", "@")


@pytest.mark.parametrize(
    ("pasted", "query"),
    [
        (f" https://discord.com/api/{PATH}\n", ""),
        (f"https://discordapp.com/api/v6/{PATH}/", ""),
        (f"https://ptb.discord.com/api/{PATH}?wait=false#top", ""),
        (f"https://Canary.discord.com/api/v10/{PATH}?thread_id={'9' * 19}", f"&thread_id={'9' * 19}"),
    ],
)
def test_an_address_is_normalised(call, pasted, query):
    assert call("parseAddress", pasted) == f"https://discord.com/api/v10/{PATH}?wait=true{query}"


@pytest.mark.parametrize(
    ("pasted", "cause"),
    [
        ("", "Paste the webhook address first"),
        (TOKEN, "not a web address"),
        (f"here: https://discord.com/api/{PATH}", "has a space"),
        (f"https://discord.com/api/{PATH}" * 5, "too long"),
        (f"http://discord.com/api/{PATH}", "starts with https"),
        (f"https://discord.com.example.org/api/{PATH}", "not at discord.com"),
        (f"https://discord.com@example.org/api/{PATH}", "not at discord.com"),
        (f"https://discord.com:8443/api/{PATH}", "not at discord.com"),
        ("https://discord.com/channels/1/2", "not a webhook's"),
        (f"https://discord.com/api/{PATH[:-20]}", "cut short"),
        (f"https://discord.com/api/{PATH}/github", "extra part"),
        (f"https://discord.com/api/{PATH}?thread_id=dice", "thread_id"),
    ],
)
def test_anything_else_is_refused_with_its_cause_and_is_not_quoted(call, pasted, cause):
    with pytest.raises(ValueError, match=cause) as refusal:
        call("parseAddress", pasted)
    assert "mock-token" not in str(refusal.value)


@pytest.mark.parametrize(
    ("text", "escaped"),
    [
        ("Slag: 2d6+1 (DC 6) = 9.", "Slag: 2d6+1 (DC 6) = 9."),
        ("**a** _b_ ~~c~~ ||d|| `e` \\", r"\*\*a\*\* \_b\_ \~\~c\~\~ \|\|d\|\| \`e\` " + "\\\\"),
        ("@everyone <@&1> <#2>", "@\u200beveryone \\<@\u200b&1\\> \\<\\#2\\>"),
        ("[a](https://example.org)", r"\[a\](https\:\/\/example.org)"),
        (":skull: <t:1:R>", r"\:skull: \<t\:1\:R\>"),
        ("1. a\n# b\r\n> c\u2028-# d\u202e", r"1\. a \# b \> c \-\# d"),
        ("half \ud83c a pair", "half \ufffd a pair"),
    ],
)
def test_markup_is_escaped(call, text, escaped):
    assert call("escapedLine", text) == escaped


@given(st.text("a1.\\*_~`|<>#[]/-:@🎲", min_size=1, max_size=12), st.sampled_from([1, 150, 333, 2001]))
def test_a_line_shows_as_it_was_written_and_a_long_one_keeps_both_ends(call, piece, times):
    text = piece * times
    line = call("escapedLine", text)
    assert size(line) <= 2000
    assert not re.search(r"[\\*_~`|<>#\[\]/-]|@(?!\u200b)", re.sub(r"\\\S", "", line))
    start, gap, end = as_shown(line).partition(" … ")
    if gap:
        assert (text.startswith(start), text.endswith(end), size(line) > 1990) == (True, True, True)
    else:
        assert start == text


def test_lines_that_wait_are_joined_in_order_up_to_exactly_2000_characters(play):
    texts = ["first", "a" * 999, "b" * 1000, "c" * 1000, "d" * 1000]
    sent, _ = play(lines(*enumerate(texts)), {"takes": 100})
    assert [text for _, text in sent] == [texts[0], f"{texts[1]}\n{texts[2]}", texts[3], texts[4]]


@pytest.mark.parametrize(("remaining", "next_at"), [("0", 1750), ("1", 10)])
def test_an_empty_bucket_is_left_alone_until_it_resets(play, remaining, next_at):
    headers = {"X-RateLimit-Remaining": remaining, "X-RateLimit-Reset-After": "1.75"}
    assert play(lines((0, "a"), (10, "b")), {"headers": headers})[0] == [(0, "a"), (next_at, "b")]


@pytest.mark.parametrize(
    ("answer", "wait"),
    [
        ({"json": {"retry_after": 64.5}, "headers": {"Retry-After": "65"}}, 64_500),
        ({"text": "<html>", "headers": {"Retry-After": "7"}}, 7000),
        ({"text": "null"}, 1000),
    ],
)
def test_a_429_is_retried_when_discord_says_and_no_sooner(play, answer, wait):
    events = [*lines((0, "a"), (10, "b")), (20, "online")]
    assert play(events, {"status": 429, **answer})[0] == [(0, "a"), (wait, "a\nb")]


@pytest.mark.parametrize("failure", [{"status": 502}, {"fault": "offline"}])
def test_a_failure_is_retried_ever_more_slowly_until_one_gets_through(play, failure):
    sent, queue = play(lines((0, "a"), (200_000, "b")), *[failure] * 8, {}, failure)
    assert [at // 1000 for at, _ in sent] == [0, 1, 3, 7, 15, 31, 63, 123, 183, 200, 201]
    assert (queue["waiting"], queue["dropped"]) == ([], 0)


def test_the_wait_ends_when_the_signal_is_back(play):
    assert play([(0, "line", "a"), (300, "online")], {"fault": "offline"})[0] == [(0, "a"), (300, "a")]


@pytest.mark.parametrize(("fault", "again_at"), [("silent", 16_000), ("closed", 20_000)])
def test_a_message_without_an_answer_is_sent_again_by_one_tab(play, fault, again_at):
    assert play(lines((0, "a"), (5000, "b")), {"fault": fault})[0] == [(0, "a"), (again_at, "a\nb")]


@pytest.mark.parametrize(
    ("status", "code", "reason"),
    [(401, 50027, "not accept"), (403, 0, "not allow"), (404, 10015, "deleted"), (400, 220001, "forum")],
)
def test_a_dead_webhook_is_never_used_again(play, status, code, reason):
    sent, queue = play(lines((0, "a"), (99_000, "b")), {"status": status, "json": {"code": code}})
    assert sent == [(0, "a")]
    assert reason in queue["last"]["reason"]


def test_a_refused_message_does_not_hold_up_the_next(play):
    sent, queue = play(lines((0, "a"), (10, "b")), {"status": 400})
    assert (sent, queue["dropped"]) == ([(0, "a"), (10, "b")], 1)


def test_a_full_queue_drops_its_oldest_lines_and_counts_them(play):
    sent, queue = play(lines(*((at, str(at)) for at in range(205))), {"fault": "offline"})
    assert sent[1:] == [(1000, "\n".join(map(str, range(5, 205))))]
    assert queue["dropped"] == 5


def test_an_early_roll_keeps_its_place_while_it_waits_for_its_verdict(play):
    events = [(0, "held", "9"), (10, "line", "next")]
    assert play(events)[0] == [(20_000, "9\nnext")]
    assert play([*events, (3000, "verdict", "9. Success.")])[0] == [(3000, "9. Success.\nnext")]
