# Death:Shatter in terms of the shared mechanics. A pool's id reads its current dice.

stats:
  max-resolve:
    name: Maximum Resolve
    see: rules/resolve
    adjusted_as: resolve-bonus
    parts:
      - {by: max-resolve}
      - {by: -respawn-penalty * respawns, name: for respawning}
    minimum: lowest-max-resolve
  movement:
    name: Movement speed
    see: rules/movement
    unit: ft
    parts: [{by: unrounded-movement}]
    minimum: 0
    round_to: square-feet
    caps: [{by: overloaded-movement, name: while over your weight capacity, when: [overloaded]}]
  flash-move:
    name: Flash move
    parts:
      - {by: "min(stat.movement, flash-move-feet)", when: [not setting.flash-move.five-feet]}
      - {by: "min(stat.movement, short-flash-move-feet)", when: [setting.flash-move.five-feet]}
  armor:
    name: Armor
    see: rules/armor
    adjusted_as: armor-value
    parts: [{by: 0, name: with no armor worn, when: [unarmored]}]
  actions:
    name: Actions a turn
    see: rules/actions
    adjusted_as: flash-actions
    parts: [{by: actions-per-turn, name: "of which {focus-actions-per-turn} may be a focus action"}]
  passive-perception:
    name: Passive perception
    see: skills/perception
    parts: [{by: passive-perception}]
  thrown-range:
    name: Thrown range
    see: rules/weapons
    unit: ft
    parts: [{by: thrown-range}]
  capacity:
    name: Weight capacity
    see: rules/weight
    unit: lb
    parts: [{by: lasting.capacity, name: "from {2 * die-sides} × (Stamina + Lift)"}]
  load: {name: Load, see: rules/weight, unit: lb}
  attribute-budget:
    name: Attribute dice
    parts:
      - {by: attribute-dice, when: [not rolled-attributes]}
      - {by: "max(attribute-roll, fewest-attribute-dice)", when: [rolled-attributes]}

health: resolve
resources:
  resolve: {name: Resolve, see: rules/resolve, start: stat.max-resolve, maximum: stat.max-resolve, keeps_amount: true}
  bad-luck: {name: Bad Luck, see: rules/bad-luck}
  credits: {name: Credits, noun: credit, see: rules/credits, largest: 99999999}
  shards: {name: Shards, noun: Shard, see: rules/shards, start: "max(unspent-shards, 0)"}
  respawns: {name: Respawns}
  disposition: {name: Disposition, minimum: -disposition-limit, maximum: disposition-limit}
  days-failed: {name: Days failed in a row, maximum: 99}
  # Each of these two is 1 or 0.
  in-great-cave: {name: In the Great Cave, maximum: 1}
  barred-from-cairns: {name: Barred from cairns, maximum: 1}
  # The worn armor keeps this: 1 once its Heavy Armor check has passed, and −1 once it has failed.
  armor-fit: {name: Armor fit, minimum: -1, maximum: 1}

predicates:
  down: resolve = 0 or in-great-cave
  unarmored: not wears-armor
  light-armor: wears-armor and not wears-heavy-armor
  heavy-armor: wears-heavy-armor
  resolve-from-muscle: resolve-stat.muscle
  resolve-from-cool: resolve-stat.cool
  resolve-from-karma: resolve-stat.karma
  overloaded: setting.weight-capacity.on and load > stat.capacity
  rolled-attributes: setting.attribute-dice.rolled and has-attribute-roll
  is-the-ace: role.ace

facts:
  is-the-ace: you are the Ace
  is-attacking: you attack
  is-melee-attack: you attack in melee
  unarmored: you wear no armor
  light-armor: you wear armor that is not heavy
  heavy-armor: you wear heavy armor
  resolve-from-muscle: your Resolve stat is Muscle
  resolve-from-cool: your Resolve stat is Cool
  resolve-from-karma: your Resolve stat is Karma

picks:
  patron: {name: patron, collection: patrons, required: true, most: 1, see: rules/choosing-a-patron}
  resolve-stat: {name: Resolve stat, collection: attributes, most: 1, see: rules/resolve}
  role: {name: role, collection: roles, most: 1}

budgets:
  # Its points are the dice above each attribute's minimum.
  attributes:
    name: attribute die|attribute dice
    collections: [attributes]
    total: attribute-budget
    spent: attribute-dice-placed
    must_be_spent: true
    see: rules/making-a-dead-ringer
  # The Patron Shard counts only once it is placed, since it cannot be saved for later.
  shards:
    name: Shard
    collections: [attributes, skills]
    total: starting-shards + patron-shards-placed
    spent: points.shards + starting-mastery-shards
    see: rules/making-a-dead-ringer

# `against` is the DC or the other side's total, and `armor` is what an attack must also meet.
outcomes:
  pool:
    - {id: jam, kind: failure, when: [jammed], name: Jammed}
    - {id: rupture, kind: failure, when: [ruptured], name: Ruptured}
    - {id: doomed, kind: failure, when: [doomed], name: Automatic failure}
    - {id: avoided, kind: failure, when: [avoided], name: Avoided}
    - {id: no-dice, kind: failure, when: [dice = 0], name: "Failure: no dice"}
    - {id: stopped-by-armor, kind: failure, when: [total < armor]}
    - {id: unopposed, kind: success, when: [contest, their-dice = 0], name: "Win: they have no dice"}
    - {id: tie, kind: tie, when: [contest, total = against]}
    - {id: success, kind: success, when: [total >= against]}
    - {id: failure, kind: failure}

turns:
  rank: [initiative-dice]
  rolled_by: ties
  timers: through-turn
  damage: burn

# Moving takes actions, so the engine works out how far a turn allows.
grid: {unit: ft|ft, square: square-feet, reach: melee-reach, see: rulings/measuring-on-the-map}
