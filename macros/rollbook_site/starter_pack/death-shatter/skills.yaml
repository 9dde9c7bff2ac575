# yaml-language-server: $schema=../.schemas/skills.json
# Each entry starts with "- ". Indent with spaces. Put quotes around text that contains ": " or opens with [ or {.

- id: spark-snare                # Its address. Saved characters hold this, so keep it when you rename.
  name: Spark Snare
  summary: Tangle an enemy in live wire.
  kind: boon                     # knack, talent, boon or tradition
  attribute: nerd
  patron: lamplighters           # Boons and traditions only. This one is in patrons.yaml.
  speed: [focus]                 # passive, flash, focus or ritual
  cost: {mettle: 1}              # Dice drained. "-1d6" means the same.
  # requires: {skill: fabrication, mastery: 1}
  amounts: {x: self}             # X is this skill's modifier: your number of dice in it.
  inflicts: [tangled]
  text: Throw a loop of wire at an enemy within 20 feet. It does not work on anyone who is [[prone]].
  checks:
    - dc: 7 - nerd               # Or `gm_dc: true`, or `against: dodge` with a `tie`.
      success: The enemy is [[tangled]] for X turns.
      failure: The wire misses.
      then:                      # What the sheet and the GM screen apply.
        - {on: [success], target: true, lasting: {condition: tangled, turns: x}}

# To change one of the book's entries, name it and give only the fields that differ:
#
# - replaces: ghost-in-the-network
#   summary: Leave no trace in any system that you enter.
#   text: No log, camera or alarm remembers you.
