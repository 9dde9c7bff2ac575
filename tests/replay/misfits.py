"""Characters that break every rule of building, each time with the GM's leave."""

ALLOW = ("allow-build", {})

BUILDS = {
    "death-shatter": {
        "name": "Misfit",
        "settings": {"attribute-dice": "rolled"},
        "attributes": {"nerd": 0},
        "mastery": {"dodge": 2},
    },
    "qstar": {
        "name": "Misfit",
        "traits": ["sociopath", "forceful", "vigilant", "well-read"],
        "perks": ["versatile", "martial-arts-master", "cleave", "assassin", "healthy"],
        "gear": [{"name": "Anvil", "bulk": 40, "upkeep": 9}],
        "languages": {"Cant": "3", "Old Trade": "3"},
    },
    "skirmish": {"name": "Misfit", "skills": {"sharp": 12, "deft": 11, "wit": 4}},
}

# What no request can put in a character: ids that have since left the content, and a foe's own numbers.
FORMAT_1_ODDITIES = {
    "death-shatter": {"gained": {"superior-intellect": 2}},
    "qstar": {"flaws": ["seasick"]},
    "skirmish": {"skill_points": {"sharp": 12, "deft": 11, "wit": 4, "grit": 1}, "max_hp": 9},
}
LOST_PROFESSION = {"profession": "sapper"}

MISDEEDS = {
    "death-shatter": [
        ALLOW,
        ("build-patron", {"patron": "kali-sudo"}),
        ("build-shard", {"pool": "dark-strike", "by": 1}),
        ALLOW,
        ("learn", {"pool": "dodge"}),
        ("build-attribute", {"attribute": "cool", "by": 9}),
        ("build-attribute", {"attribute": "muscle", "by": 9}),
        ("build-shard", {"pool": "tigers-paw", "by": 2}),
        ("build-shard", {"pool": "stealth", "by": 9}),
        ALLOW,
    ],
    "qstar": [
        ALLOW,
        ("roll-health", {}),
        ("race", {"race": "human"}),
        *[("starting-step", {"skill": "body"})] * 5,
        *[("starting-step", {"skill": "empathy"})] * 2,
        *[("starting-step", {"skill": "search"})] * 7,
        ALLOW,
    ],
    "skirmish": [ALLOW],
}

# Release 393bf4b saved an override as the problem's sentence. These match every kind that it could write.
PROBLEM_KINDS = {
    "death-shatter": [
        *("Choose a patron", "Roll for your attribute dice", "Place .* more", "Take back .* attribute di"),
        *("needs at least", "as your Resolve stat", r"Take back \d+ Shards?\.", "already spent in play"),
        *("Patron Shard on a boon", "Patron Shard on a fighting tradition", "Dark Strike needs"),
        *("takes only one Shard", "Choose the free pick", "cannot buy Mastery", "too few dice for Mastery"),
        "no longer in the rules",
    ],
    "qstar": [
        *("Choose a race", "traits, and may have", "Roll your Health", "Roll it again", "You paid for"),
        *("Cleave needs", "Bulk, and can carry", "Too many Attribute", "Too many Skill", "Too many language"),
        *("short", "Points cannot take", "points are wasted", "no longer in the rules"),
    ],
    "skirmish": [
        *("Choose a profession", "The profession .* no longer", "its own HP or reach", "skill points of"),
        *("The skill .* no longer", "and the cap is"),
    ],
}
