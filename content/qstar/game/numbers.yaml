# The engine and the prose both read these, so each number is written here and nowhere else.
# In a formula, an attribute or a skill stands for the sides of its die.

dice: [4, 6, 8, 10, 12]

ladder:
  trivial: 0
  routine: 1
  simple: 2
  easy: 3
  normal: 4
  demanding: 5
  challenging: 8
  hard: 12
  very hard: 16
  impossible: 20

circumstances:
  - {ask: Right tools, to: [rolls], by: 1}
  - {ask: Bad conditions, to: [rolls], by: -1}
  - {ask: Unfamiliar use, to: [rolls], by: -2}
  - {ask: Special knowledge, to: [rolls], by: 2}
  - {ask: Target in cover, to: [shots], by: -cover, origin: cover}
  - {ask: In heavy cover, to: [shots], by: -heavy-cover, origin: cover}
  - {ask: Target kneeling, to: [melee-attacks], by: melee-at-kneeling, origin: their stance}
  - {ask: Target prone, to: [melee-attacks], by: melee-at-prone, origin: their stance}

# Actions that only cost action points. A perk changes one with an effect on its id and `-cost`.
actions:
  aiming: {name: Aim, cost: usual-aiming-cost}
  drawing-a-hand-weapon: {name: Draw a hand weapon, cost: usual-drawing-cost}
  moving: {name: Move, cost: usual-move-cost}
move_action: moving

health_attribute: body
turn_order_attribute: mind
# Ours: the skill that a shot starts at, between equal dice.
usual_gun: light-weapons
# Ours: the skills that "Finish for me" raises.
handy_skills: [light-weapons, melee, athletics, search, persuade, stealth, medicine, operate]

language_skill: linguistics
fluencies:
  - {name: Basic, task: t5, upgrades: 1}
  - {name: Normal, task: t6, upgrades: 1}
  - {name: Master, task: 2t6, upgrades: 2}

inputs:
  total: {name: the total}
  extras: {name: Extras}
  weapon: {name: the weapon's damage}
  level: {name: your level, start: 1, minimum: 1}
  enemies: {name: adjacent enemies}
  allies: {name: alert allies}

numbers:
  # Rolls
  average-die: 6
  default-difficulty: 4
  extra-size: 4
  extras-for: max(total / extra-size - 1, 0)
  overflow-bonus: 1
  help-difficulty: 4
  help-bonus: 2
  help-penalty: 2
  cover: 2
  heavy-cover: 4
  melee-at-kneeling: 2
  melee-at-prone: 4

  # Points and levels
  starting-attribute-points: 3
  starting-skill-points: 15
  most-traits: 2
  attribute-step-cost: 1
  step-cost: 1
  dear-step-cost: 2
  perk-cost: 1
  xp-a-level: 100
  xp-for-next: xp-a-level * level
  levels-an-attribute-point: 3
  skill-points-a-level: 3
  attribute-points-by: starting-attribute-points + level / levels-an-attribute-point
  skill-points-by: starting-skill-points + skill-points-a-level * (level - 1)
  native-step: 2

  # Health
  base-health: 20
  death-health: -10
  heavy-hit: 12
  dying-wounds: 1
  medicine-healing: 1 + extras
  natural-healing: 1
  natural-healing-wounds: 1

  # Stats
  pace: body / 2
  parry: melee
  half-parry: melee / 2
  most-crowding: 4
  crowd-penalty: min(max(enemies - 1, 0), most-crowding)
  unarmed-penalty: 2
  least-parry: 2
  perception: mind / 2
  most-allies: 4
  ally-bonus: min(allies, most-allies)
  action-point-gain: 4
  max-action-points: 6

  # Attacks. All but the first are our starting values for what is typed in.
  hit-wounds: weapon + extras
  usual-damage: 4
  usual-attack-cost: 2
  usual-treatment-cost: 2
  usual-aiming-cost: 2
  usual-drawing-cost: 1
  usual-move-cost: 1
  square-meters: 1
  usual-foe-health: base-health + average-die / 2
  usual-xp-award: 25

  # Carrying and Acquisitions
  capacity: 2 + body / 2
  overload-factor: 2
  overload-pace: 1
  light-items-per-bulk: 10
  loot-bulk: 4
  most-spare-time: 10
  spare-time-a-session: 1
  acquisition-limit: 2 + level
