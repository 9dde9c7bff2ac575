# Where the options are numbers, each option's id is the number that the engine reads.
# Prose reads the default by the setting's id.

- id: skill-points
  name: Skill points
  options:
    "10": A new character has 10 points to spend.
    "12": A new character has 12 points to spend.
    "15": A new character has 15 points to spend.
    "18": A new character has 18 points to spend.
    "20": A new character has 20 points to spend.
    "25": A new character has 25 points to spend.
  default: "15"
  see: making-a-character#skill-points
  ruling: point-budget

- id: skill-cap
  name: Skill cap
  options:
    "3": At most 3 points in a skill, before your profession.
    "4": At most 4 points in a skill, before your profession.
    "5": At most 5 points in a skill, before your profession.
    "6": At most 6 points in a skill, before your profession.
    "8": At most 8 points in a skill, before your profession.
    "10": At most 10 points in a skill, before your profession.
  default: "5"
  see: making-a-character#skill-points
  ruling: point-budget

- id: ties
  name: Ties
  options:
    defender: The defender wins a tied roll.
    attacker: The attacker wins a tied roll.
  default: defender
  see: rolling#opposed-rolls
  ruling: defender-takes-ties

- id: support-dc
  name: Support DC
  options:
    "8": Support actions and Heal roll against DC 8.
    "10": Support actions and Heal roll against DC 10.
    "12": Support actions and Heal roll against DC 12.
    "15": Support actions and Heal roll against DC 15.
  default: "10"
  see: support
  ruling: the-support-dc

- id: critical-damage
  name: Critical damage
  options:
    "0": A critical hit does no extra damage.
    "1": A critical hit does 1 extra damage.
    "2": A critical hit does 2 extra damage.
  default: "0"
  see: criticals#what-it-does
  ruling: what-a-critical-does

- id: starter-kit
  name: Starter kit
  options:
    shown: Sheets and the GM screen offer the starter kit, which is ours and not the book's.
    hidden: They leave the starter kit out. Whatever is already carried or seated stays.
  default: shown
  see: rules/starter-kit
