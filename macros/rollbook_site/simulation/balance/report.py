"""The balance report's numbers and sentences, as `--json` prints them and as the page draws them."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping, Sequence
from statistics import fmean

from rollbook.games import code_for
from rollbook.rules.content import Rulebook
from rollbook.rules.request import Json
from rollbook.rules.simulation import MOST_ROUNDS
from rollbook.rules.words import capital, counted, listing, plural_of
from rollbook_site.simulation.balance.bouts import BoutResult
from rollbook_site.simulation.balance.builds import Builds, Purchase
from rollbook_site.simulation.balance.estimates import Estimate, estimate
from rollbook_site.simulation.balance.study import Findings, Options


def report_of(builds: Builds, options: Options, found: Findings) -> Json:
    book = builds.book
    played = [
        bout for each in (*found.pairs.values(), *(each for _, each in found.purchases)) for bout in each
    ]
    return {
        "game": book.game.id,
        "name": book.game.name,
        "packs": [each.name for each in book.game.packs],
        "seed": options.seed,
        "fights": sum(each.fights for each in played),
        "undecided": sum(each.undecided for each in played),
        "team_size": options.team_size,
        "settings": dict(options.settings),
        "contest": _contest(builds, options, found.pairs) if found.pairs else None,
        "purchases": list(_charts(book, options, found.purchases)),
        "unusable": _reasons(book, found.unusable),
        "unusable_in_words": _counts(book, found.unusable),
        "not_measured": _reasons(book, found.not_measured),
        "method": _method(builds, options),
        "tactics": code_for(book.game.id).stated_tactics(book),
    }


def _entry(book: Rulebook, address: str) -> Json:
    record = book.record(address)
    return {"address": address, "name": book.name_at(address), "homebrew": bool(record and record.homebrew)}


def _reasons(book: Rulebook, reasons: Mapping[str, str]) -> list[Json]:
    return [{**_entry(book, address), "reason": reason} for address, reason in reasons.items()]


def _counts(book: Rulebook, addresses: Iterable[str]) -> str:
    """For example "12 skills and 3 items"."""
    counts = Counter(each.partition("/")[0] for each in addresses)
    kinds = ((book.game.collections[key], count) for key, count in counts.items())
    words = [counted(count, kind.singular.lower()) for kind, count in kinds]
    return listing(words) if words else ""


def _estimate(results: Sequence[BoutResult]) -> Estimate:
    return estimate([each.rate for each in results], sum(each.fights for each in results))


def _rate(found: Estimate) -> Json:
    interval = [found.low, found.high]
    return {"win_rate": found.rate, "interval": interval, "verdict": found.verdict, "fights": found.fights}


def _uses(results: Sequence[BoutResult], team_size: int) -> dict[str, float]:
    """For one character in one fight, from the most used down."""
    total, fights = sum((each.used for each in results), Counter[str]()), sum(each.fights for each in results)
    return {address: times / fights / team_size for address, times in total.most_common()}


def _contest(builds: Builds, options: Options, pairs: Mapping[tuple[str, str], list[BoutResult]]) -> Json:
    book, noun = builds.book, builds.book.game.picks[builds.main_pick].name
    against: dict[str, dict[str, list[BoutResult]]] = {}
    for (one, other), results in pairs.items():
        against.setdefault(one, {})[other] = results
        against.setdefault(other, {})[one] = [each.for_rivals() for each in results]
    rows = []
    for address, rivals in against.items():
        if options.only and address not in options.only:
            continue
        # A team meets one team of each rival, so those meetings together are one sample.
        by_team = [fmean(each.rate for each in meetings) for meetings in zip(*rivals.values(), strict=True)]
        played = [bout for each in rivals.values() for bout in each]
        uses = _uses(played, options.team_size).items()
        rows.append(
            {
                **_entry(book, address),
                **_rate(estimate(by_team, sum(each.fights for each in played))),
                "against": [{**_entry(book, key), **_rate(_estimate(each))} for key, each in rivals.items()],
                "used": [{**_entry(book, key), "times": times} for key, times in uses],
            }
        )
    rows.sort(key=lambda row: -row["win_rate"])
    return {
        "title": capital(f"{noun} against {noun}"),
        "noun": noun,
        "gear": builds.gear_in_words(),
        "rows": rows,
    }


def _charts(
    book: Rulebook, options: Options, purchases: Sequence[tuple[Purchase, list[BoutResult]]]
) -> Iterator[Json]:
    # A chart that is there for comparison comes last.
    for chart in sorted(
        dict.fromkeys(each.chart for each, _ in purchases), key=lambda each: each.is_comparison
    ):
        rows = [_purchase(book, options, *each) for each in purchases if each[0].chart == chart]
        yield {
            "title": chart.title,
            "method": chart.method,
            "unit": chart.unit.partition("|")[0],
            "units": chart.unit and plural_of(chart.unit),
            "rows": sorted(rows, key=lambda row: -row["gain"]),
        }


def _purchase(book: Rulebook, options: Options, purchase: Purchase, results: Sequence[BoutResult]) -> Json:
    """The gain is what the win rate has risen above a half, for each unit of the price."""
    found, price = _estimate(results), max(1, purchase.price)
    return {
        **_entry(book, purchase.address),
        **_rate(found),
        "price": purchase.price,
        "gain": (found.rate - 0.5) / price,
        "gain_interval": [(each - 0.5) / price for each in (found.low, found.high)],
        "changed_nothing": all(each.is_mirrored for each in results),
        "times_used": _uses(results, options.team_size).get(purchase.address, 0.0),
        "note": purchase.note,
    }


def _method(builds: Builds, options: Options) -> list[str]:
    chosen = ", ".join(f"{key}={option}" for key, option in options.settings.items())
    return [
        "Every character is a new one, made as the builder's Random button makes it, for homebrew choices "
        "too. Nobody is built for fighting, so a player who plans a build will do better. "
        + builds.gear_in_words(),
        f"Each comparison takes about {counted(options.fights, 'fight')}, shared among up to {options.teams} "
        f"different teams of {options.team_size}. Both sides follow the same tactics.",
        "Each fight is played twice from the same seed, with the teams changing seats, and every comparison "
        "uses the same seeds. A purchase that changes nothing therefore scores exactly 50%.",
        f"A fight that is undecided after {MOST_ROUNDS} rounds counts as half a win.",
        "Each 95% interval comes from how much the teams differ, so it allows for lucky builds "
        "as well as lucky dice. About one result in twenty will still look clear by chance. Run the report "
        "with another seed before you act on a narrow one.",
        f"The table settings are the defaults{f', apart from {chosen}' if chosen else ''}.",
    ]
