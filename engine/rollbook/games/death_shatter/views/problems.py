"""The sentence for each of Death:Shatter's problems, and the rule that it links to."""

from collections.abc import Mapping

from rollbook.rules.views.narration import Wording

MAKING = "rules/making-a-dead-ringer"
ZERO = "rules/zero-resolve"
CAVE = "rules/great-cave"
CAIRNS = "rules/cairns"
LABYRINTHS = "rules/labyrinths"
SEALING = "rules/labyrinths#sealing"
MISHAPS = "rules/jams-and-ruptures"
CHANGING_PATRON = "rules/changing-patron"

CAIRN_STATES = {
    "found": "not yet rested at",
    "honoured": "open for respawning",
    "locked": "locked until the boss is defeated",
    "dismantled": "dismantled",
}

PROBLEMS: Mapping[str, Wording] = {
    # Builds.
    "loadout-taken": ("You have already taken this loadout.", MAKING),
    "loadout-incomplete": ("{name} came with the loadout, and is no longer there to give back.", MAKING),
    "attributes-not-rolled": ("Roll for your attribute dice.", MAKING),
    "under-budget": ("Place {points} more.", ""),
    "over-budget": ("Take back {points}.", ""),
    "attribute-too-low": ("{subject} needs at least {least:die|dice}.", MAKING),
    "no-resolve-stat": ("Choose {options} as your Resolve stat.", "rules/resolve"),
    "shards-spent-twice": (
        "Take back {amount:Shard} already spent in play, or the next that you gain repay it.",
        MAKING,
    ),
    "no-patron-boon": ("Spend your Patron Shard on a boon.", MAKING),
    "no-patron-tradition": ("Spend your Patron Shard on a fighting tradition.", MAKING),
    "tradition-takes-one-shard": (
        "{subject} has no dice, so it takes only one Shard.",
        "rules/fighting-traditions",
    ),
    "no-free-pick": ("Choose the free pick of {subject}: {options}.", ""),
    "mastery-at-creation": ("A new character cannot buy Mastery.", "settings/mastery-at-creation"),
    "too-few-dice-for-mastery": ("{subject} has too few dice for Mastery {amount}.", "rules/mastery"),
    "no-longer-in-rules": ("'{subject}' is no longer in the rules. Its dice are kept.", ""),
    # Learning.
    "requirement-unmet": ("{subject} needs {missing}.", ""),
    "study-requirement-unmet": ("This needs {missing}.", "rules/languages-and-trades"),
    "former-patron": ("{subject} belongs to a former patron, so it cannot advance.", CHANGING_PATRON),
    "patron-unfriendly": ("{subject} must be at least Neutral toward you.", CHANGING_PATRON),
    "tradition-has-no-dice": ("{subject} has no dice to raise.", "rules/fighting-traditions"),
    "mastery-needs-dice": ("Mastery {level} needs {level:die|dice} in {subject}.", "rules/mastery"),
    "already-training": ("You can train only one thing at a time.", "rules/downtime"),
    # Skills and weapons.
    "not-learned": ("You have not learned {subject}.", ""),
    "input-over-limit": ("The limit on {name} is {most}.", ""),
    "only-when": ("{subject} works only when {when}.", ""),
    "immune": ("{subject} makes you immune to this.", ""),
    "not-active": ("{subject} is not active, so use it first.", ""),
    "held-on-another": ("{subject} is on {name}. To move it, start it afresh and pay its cost.", ""),
    "too-few-charges": ("{subject} has only {left} left to use.", ""),
    "perfect-roll-used": ("You have already made your perfect roll in this turn.", "rules/time"),
    "lowers-only-attributes": ("{subject} can take dice only from an attribute.", ""),
    "target-not-standing": ("{subject} does not work on {member}, who is at 0 Resolve.", ""),
    "target-not-down": ("{subject} works only at 0 Resolve, and {member} still has some.", ""),
    "no-actions": ("No action can be taken, because of {cause}.", "rules/actions"),
    "no-reactions": ("No reaction can be taken, because of {cause}.", "rules/actions"),
    "no-attacks": ("That target cannot be attacked, because of the effect {cause}.", "rules/attacks"),
    "no-harm": ("Nobody else can take damage or gain a condition, because of {cause}.", ""),
    "no-cairns": ("No cairn can be used, because of {cause}.", CAIRNS),
    "weapon-jam": ("{name} is jammed.", MISHAPS),
    "weapon-rupture": ("{name} is ruptured.", MISHAPS),
    "rupture-needs-downtime": ("A ruptured weapon can be repaired only in downtime.", MISHAPS),
    # Falling.
    "no-resolve": ("You are at 0 Resolve.", ZERO),
    "must-respawn": ("At 0 Resolve, you must respawn or go home.", ZERO),
    "still-has-resolve": ("You still have Resolve.", ZERO),
    "barred-from-cairns": ("The skill that took you to 0 Resolve stops you from respawning.", ZERO),
    "armor-check-passed": ("You have passed this check for {name} already, and that lasts.", "rules/armor"),
    "armor-check-failed-today": ("You failed this check for {name}. Sleep before you retry.", "rules/armor"),
    "in-great-cave": ("Wake from the Great Cave first.", CAVE),
    "already-in-great-cave": ("You are in the Great Cave.", CAVE),
    "not-in-great-cave": ("You are not in the Great Cave.", CAVE),
    "cave-by-choice": ("You can visit by choice only if the GM allows it.", CAVE),
    "resolve-stat-without-dice": ("That leaves your Resolve stat with no dice.", CAVE),
    # The table.
    "no-action-left": ("{member} has no {speed} action left.", "rules/actions"),
    "no-fight": ("No fight has started.", "rules/actions"),
    "ritual-in-a-fight": ("A ritual cannot be performed during a fight.", "rules/skill-speeds"),
    "cannot-react": ("{member} is at zero Resolve, and cannot react.", ""),
    "melee-reaction": ("That reaction works only against a melee attack.", "rules/attacks"),
    "disposition-too-low": ("{subject} needs a disposition of {least:+}, and {member}'s is {score:+}.", ""),
    "days-in-a-fight": ("Days cannot pass in the middle of a fight.", "rules/downtime"),
    "already-in-a-labyrinth": ("This erases the record of the labyrinth that the Gang is in.", LABYRINTHS),
    "cairn-state": ("That cairn is {state}.", CAIRNS),
    "cairns-are-hacked": ("No cairn works while someone is Netrunning at one.", "rules/cairns#hacking"),
    "rest-in-a-fight": ("The Gang cannot rest during a fight.", CAIRNS),
    "nobody-has": ("Nobody has {subject}.", ""),
    "no-cairn": (
        "No cairn to respawn at is recorded at this table. Without one, the way back is to go home.",
        ZERO,
    ),
    "cairns-still-stand": ("It still has {cairns:cairn}.", LABYRINTHS),
    "labyrinth-is-sealed": ("That labyrinth has collapsed and is sealed.", SEALING),
    "no-way-there": ("No passage that the Gang has reached leads to {room}.", ""),
    "passage-is-secret": ("The only way to {room} is a secret passage that the Gang has not found.", ""),
    "moving-in-a-fight": (
        "A fight is on. Going now ends it, and any foes who are left stay in their room.",
        "",
    ),
    "foes-in-the-way": ("Foes still stand in {room}.", ""),
    "foes-on-the-way-out": ("The way out leads past the foes in {rooms}. Go there and fight them first.", ""),
    "is-away": ("{member} is away from the Gang.", ""),
    "not-their-turn": ("This takes a flash action, so {member} must wait for their turn.", "rules/actions"),
    "not-in-that-room": ("That is in {room}, and the Gang is not.", ""),
    "boss-is-standing": ("The last cairn unlocks when the boss is beaten.", SEALING),
    "nobody-is-here": ("Nobody from the Gang is standing here. Seat them on the Party tab.", ""),
    "trap-was-faced": ("{member} has already rolled against this trap.", ""),
    # A labyrinth's plan.
    "rooms-not-connected": ("No passage leads from the entrance to {rooms}.", ""),
    "no-last-cairn": ("It has no last cairn, and a labyrinth needs one to be sealed.", SEALING),
    "no-boss": ("No room has a boss, so nothing unlocks the last cairn.", SEALING),
    "foe-is-missing": ("{room} has the foe '{foe}', which is not in the rules or at this table.", ""),
}
