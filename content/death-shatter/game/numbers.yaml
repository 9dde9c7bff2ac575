# The engine and the prose both read these, so each number is written here and nowhere else.

bad_luck_bands:
  - {from_dice: 1, extra: 1}
  - {from_dice: 6, extra: 2}
  - {from_dice: 10, extra: 4}

starting_dice: {attribute: 1, knack: 1, talent: 0, boon: 0}

inputs:
  attribute: {name: the skill's attribute, start: 1}
  resolve-stat: {name: Resolve stat, start: 1}
  level: {name: the Mastery level, start: 1, minimum: 1}
  resolve-bonus: {name: any bonus from skills}
  respawns: {name: respawns since sleeping at home}
  changes: {name: changes made in the Great Cave}
  credits: {name: credits, maximum: 999999}
  shards: {name: Shards, maximum: 999}
  daily-wage: {name: your daily wage, maximum: 9999}
  days-worked: {name: days worked, maximum: 999}
  full-resolve: {name: maximum Resolve}
  total: {name: the roll's total}
  margin: {name: the margin}
  rolled: {name: the dice just rolled}
  minutes: {name: minutes, start: 1}
  feet: {name: movement before rounding, start: 30, maximum: 999}
  uses: {name: earlier uses since maintenance}
  damage: {name: the damage, start: 1, maximum: 999}
  fire-cap: {name: your table's cap, start: 1, minimum: 1}
  movement-speed: {name: movement speed, start: 30, maximum: 999}
  attack-hit: {name: whether the attack hit, maximum: 1}
  attack-avoided: {name: whether a reaction avoided the attack, maximum: 1}
  attacks-in-a-row: {name: attacks in a row}
  damage-prevented: {name: the damage prevented, maximum: 999}

numbers:
  die-sides: 6
  mastered-face: die-sides
  percentile-sides: 100

  attribute-dice: 11
  starting-shards: 7
  patron-shards: 1
  attribute-count: 7
  # Prose cannot read `starting_dice`, so these two must agree with it.
  attribute-minimum: 1
  knack-minimum: 1
  fewest-attribute-dice: attribute-count * attribute-minimum
  spare-attribute-dice: attribute-dice - fewest-attribute-dice
  rolled-attribute-dice: 3
  starting-credits: 0

  reroll-karma: 1
  added-karma-dice: 1
  overdraft-bad-luck: 1
  misdeed-bad-luck: 1
  bad-luck-per-roll: 1

  resolve-per-die: 4
  max-resolve: resolve-per-die * resolve-stat
  respawn-penalty: 1
  lowest-max-resolve: 1
  adjusted-max-resolve: max(max-resolve + resolve-bonus - respawn-penalty * respawns, lowest-max-resolve)
  respawns-to-cave: ceil((max-resolve - lowest-max-resolve) / respawn-penalty)
  revival-minutes: 10
  revived-resolve: half(full-resolve)

  cave-change-karma: 1
  cave-change-bad-luck: 1
  cave-change-bad-luck-at-zero: cave-change-bad-luck + overdraft-bad-luck
  karma-after-cave: max(karma - cave-change-karma * changes, 0)

  die-shards: 1
  tier-shards: 1
  tier-weeks: 1
  tradition-shards: 1
  tradition-mastery: 1
  mastery-shards: level
  total-mastery-shards: level * (level + 1) / 2
  training-weeks: max(7 - attribute, 1)
  language-shards: 1
  trade-shards: 1
  species-shards: 1
  species-mastery: 1

  credits-per-shard: 500
  shards-for-credits: floor(credits / credits-per-shard)
  credits-for-shards: credits-per-shard * shards
  credits-left-over: credits - credits-per-shard * shards-for-credits
  # Ours: see the ruling on selling gear.
  resale-percent: 50
  lowest-wage: 20
  highest-wage: 80
  working-days: 5
  wages: daily-wage * days-worked
  days-to-earn-a-shard: ceil(credits-per-shard / daily-wage)

  disposition-limit: 5
  disposition-shift: 1
  # Formulas cannot read the dispositions, so this must agree with Friendly.
  friendly-disposition: 3
  gang-core-roles: 4

  passive-perception: 2 * (intuition + perception)
  base-movement: 30
  square-feet: 5
  unrounded-movement: base-movement + 2 * speed
  movement: step(unrounded-movement, square-feet)
  capacity: 2 * die-sides * (stamina + lift)
  thrown-range: 80 + 4 * throwing

  round-seconds: 10
  rounds-per-minute: 60 / round-seconds
  rounds-in-minutes: rounds-per-minute * minutes
  actions-per-turn: 2
  focus-actions-per-turn: 1
  flash-move-feet: 10
  short-flash-move-feet: 5
  overloaded-movement: 5
  slowest-in-heavy-armor: 5
  weightless-small-items: 10

  melee-reach: 5
  long-melee-reach: 10
  conventional-dice: 1
  mechanical-dice: 2
  energy-dice: 3
  jam-step: 10
  jam-chance: min(jam-step * uses, percentile-sides)
  rupture-step: 10
  rupture-chance: min(rupture-step * uses, percentile-sides)

  vulnerable-slashing-damage: damage + balance
  vulnerable-blunt-damage: damage + muscle
  vulnerable-piercing-damage: damage + intuition

  fire-damage: half(damage)
  fire-turns: half(damage)
  fire-total: fire-damage * fire-turns
  capped-fire-turns: min(fire-turns, fire-cap)
  vulnerable-fire-damage: damage
  vulnerable-fire-turns: damage
  vulnerable-fire-total: vulnerable-fire-damage * vulnerable-fire-turns
  capped-vulnerable-fire-turns: min(vulnerable-fire-turns, fire-cap)

  cryo-slow: damage
  cryo-turns: half(damage)
  cryo-movement: step(max(feet - cryo-slow, 0), square-feet)
  vulnerable-cryo-slow: 2 * damage
  vulnerable-cryo-turns: damage
  vulnerable-cryo-movement: step(max(feet - vulnerable-cryo-slow, 0), square-feet)

  disruption-dice: 1
  disruption-turns: half(damage)
  vulnerable-disruption-dice: 2
  vulnerable-disruption-turns: damage
