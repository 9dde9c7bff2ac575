"""Packs the search index so that it compresses well. `web/search/packing.ts` unpacks it."""

from typing import Any

# Stands in an address or an anchor for the name beside it, in small letters and with hyphens for spaces.
SAME_AS_NAME = "*"


def packed(index: dict[str, Any]) -> dict[str, Any]:
    """Each field becomes one list, since gzip finds repeats only among near neighbours."""
    documents = index["documents"]
    sections = [_shortened(each, "id") for document in documents for each in document.get("sections", ())]
    counted = [_shortened(each, "url") | {"sections": len(each.get("sections", ()))} for each in documents]
    return {"games": index["games"], "documents": _columns(counted), "sections": _columns(sections)}


def _columns(records: list[dict[str, Any]]) -> dict[str, list[Any]]:
    records = [each | {"asks": "|".join(each.get("asks", ()))} for each in records]
    fields = dict.fromkeys(field for each in records for field in each)
    return {field: [each.get(field) or 0 for each in records] for field in fields}


def _shortened(record: dict[str, Any], field: str) -> dict[str, Any]:
    name = record.get("name", "")
    # JavaScript makes some other letters small in its own way.
    if not (name and name.isascii() and field in record):
        return record
    return record | {field: record[field].replace(name.lower().replace(" ", "-"), SAME_AS_NAME)}
