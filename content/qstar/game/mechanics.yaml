# What the shared rules run on. A stat may have the same id as one of the numbers. The bare id is then the number,
# such as `pace` for half your Body, and `stat.pace` is the stat with all its modifiers.

# What an effect or a typed-in modifier may change, besides one skill, one attribute or an Acquisition's maximum.
targets:
  rolls: every roll
  melee-attacks: melee attacks
  shots: shots
  turn-order: turn order
  max-health: Health
  pace: Pace
  parry: Parry
  perception: Perception
  capacity: carrying capacity
  skill-points: Skill Points
  max-action-points: maximum action points
  action-point-gain: action points gained each turn
  ignored-enemies: enemies that Parry ignores

overflow_source: for steps above the largest die

stats:
  max-health:
    name: Health
    see: rules/health
    minimum: 1
    parts:
      - {by: typed-health, name: in the stat block, when: [typed-health]}
      - {by: base-health, name: base, when: [not typed-health]}
      - {by: health-roll, name: "rolled on d{health-die}", when: [not typed-health]}
      - {by: health-gains, name: rolled when Body rose, when: [not typed-health]}
  pace:
    name: Pace
    see: rules/pace
    minimum: 0
    parts:
      - {by: pace}
      - {by: "-overload-pace * max(bulk - stat.capacity, 0)", name: Bulk over capacity}
  parry:
    name: Parry
    see: rules/parry
    minimum: least-parry
    parts:
      - {by: parry, when: [not setting.parry.half]}
      - {by: half-parry, when: [setting.parry.half]}
      - {by: -crowd-penalty, name: for additional enemies}
      - {by: -unarmed-penalty, name: no melee weapon, when: [not armed]}
  ignored-enemies: {name: Enemies that Parry ignores, minimum: 0}
  perception:
    name: Perception
    see: rules/perception
    minimum: 0
    parts:
      - {by: perception}
      - {by: ally-bonus, name: alert allies}
  capacity: {name: Capacity, see: rules/bulk, minimum: 0, parts: [{by: capacity}]}
  most-bulk: {name: Most Bulk, parts: [{by: stat.capacity * overload-factor}]}
  bulk:
    name: Bulk
    see: rules/bulk
    parts:
      - {by: gear-bulk, name: in gear}
      - {by: light-items / light-items-per-bulk, name: "for {light-items} light items"}
      - {by: carried-loot * loot-bulk, name: "for {carried-loot} Loot"}
  max-action-points: {name: Maximum action points, minimum: 0, parts: [{by: max-action-points}]}
  action-point-gain: {name: Action points each turn, minimum: 0, parts: [{by: action-point-gain}]}
  skill-points-at-creation:
    {name: Starting Skill Points, adjusted_as: skill-points, minimum: 0, parts: [{by: starting-skill-points}]}
  skill-points-earned: {name: Skill Points, adjusted_as: skill-points, minimum: 0, parts: [{by: skill-points-by}]}
  # These parts follow the Acquisition's own `maximum`.
  max-resources: {name: Maximum Resources, parts: [{by: -upkeep, name: gear upkeep}]}

# Each Acquisition is a resource too.
health: health
resources:
  health: {name: Health, see: rules/wounds, start: max-health, maximum: max-health, minimum: death-health}
  action-points:
    name: Action points
    noun: action point
    see: rules/turns#action-points
    maximum: stat.max-action-points
    gains: {turn: stat.action-point-gain * can-act}
    resets_at: [fight]
  xp: {name: XP, see: rules/levels, maximum: 999999, largest: 999999}

predicates:
  dead: health <= death-health
  dying: health <= 0 and not dead
  down: health <= 0 or knocked-out
  under-half-health: health * 2 < max-health
  can-act: not down and not blocked-actions

facts:
  dead: dead
  dying: out of Health and not yet dead
  down: incapacitated
  under-half-health: under half Health
  can-act: able to act
  armed: carrying a melee weapon

picks:
  race: {name: race, collection: races, required: true, most: 1, see: rules/making-a-character}
  traits: {name: trait, collection: traits, most: most-traits, see: rules/traits-perks-and-flaws}
  perks: {name: perk, collection: perks}
  granted-perks: {name: granted perk, collection: perks}
  flaws: {name: flaw, collection: flaws}

# A budget's points are the die steps bought with it. `attributes` and `skills` hold the steps bought in play, and
# count those bought at creation as spent too.
budgets:
  starting-attributes:
    name: Attribute Point
    collections: [attributes]
    total: starting-attribute-points
    spent: points.starting-attributes * attribute-step-cost
    see: rules/improving#attributes
  attributes:
    name: Attribute Point
    collections: [attributes]
    total: attribute-points-by
    spent: (points.starting-attributes + points.attributes) * attribute-step-cost
    see: rules/improving#attributes
  starting-skills:
    name: Skill Point
    collections: [skills]
    total: skill-points-at-creation
    spent: starting-skill-cost
    see: rules/improving#skills
  skills:
    name: Skill Point
    collections: [skills]
    total: skill-points-earned
    spent: starting-skill-cost + later-skill-cost
    see: rules/improving#skills
  languages: {name: language upgrade, total: language-steps, spent: language-upgrades, see: rules/languages#at-creation}

# The chances that a form shows are worked out for these outcomes in the engine's `rules/odds.py`.
outcomes:
  check:
    - {id: critical, kind: failure, name: Critical failure, when: [critical]}
    - {id: success, kind: success, when: [margin >= 0]}
    - {id: failure, kind: failure}
  contest:
    - {id: their-critical, kind: success, name: "Win: they fail critically", when: [their-critical, defending or not critical]}
    - {id: critical, kind: failure, name: Critical failure, when: [critical]}
    - {id: win, kind: success, when: [margin > 0]}
    - {id: loss, kind: failure, when: [margin < 0]}
    # A tie is rolled again.
    - {id: tie, kind: tie, when: [reroll-ties]}
    - {id: loss-on-a-tie, kind: failure, name: Loss on a tie, when: [defending]}
    - {id: win-on-a-tie, kind: success, name: Win on a tie}
  task:
    - {id: done, kind: success, name: Done, when: [margin >= 0]}
    - {id: out-of-time, kind: failure, name: Out of Spare Time}

turns:
  rank: [not critical, total, not foe, sides]
  timers: turn-start

# `movement` is one Move action, and a turn allows as many as its action points pay for.
grid: {unit: m|m, square: square-meters, movement: stat.pace, see: rulings/measuring-on-the-map}
