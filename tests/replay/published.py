"""The part of a game's published JSON that a program could depend on."""

PROSE = {
    *("aliases", "book", "failure", "flavour", "mentions", "name", "ours", "ruling", "see_also", "success"),
    *("summary", "text", "tie", "unwritten", "why", "credit", "situation", "gear", "left_to_you"),
}
# Their keys are ids, and their values are words.
LABELS = {"adjustable", "options"}


def without_prose(value, field=""):
    if isinstance(value, dict):
        if field in LABELS:
            return dict.fromkeys(value, "")
        return {key: without_prose(each, key) for key, each in value.items() if key not in PROSE}
    if isinstance(value, list):
        # By id, so that a new entry or section moves none of the others.
        if value and all(isinstance(each, dict) and "id" in each for each in value):
            return {f"{each.get('collection', '')}/{each['id']}": without_prose(each) for each in value}
        return [without_prose(each) for each in value]
    return value
