name: Low Tide
summary: Smuggle what you can while the streets are dry. Roll a pool of dice, and keep the highest.
credit: This is an example game. A language model wrote it, and no people have playtested it. Its dice, stress
  and clocks follow the form of Blades in the Dark, by John Harper.

collections:
  actions:
    summary: Your rating in an action is the number of dice that you roll for it.
    rating: {kind: pool, maximum: 3}
    roll: action
  knacks:
    summary: Each knack is something that sets you apart from other smugglers.
  kit:
    singular: Item
    summary: You can carry {carry} load.
    fields:
      weight: {name: Load, kind: number, filter: true}

numbers: {push-cost: 2, carry: 4}

rolls:
  action:
    dice: (stat + push + bonus)d6kh1
    see: rules/action-rolls
    instead: {when: stat + push + bonus < 1, dice: 2d6kl1}
    inputs:
      push: {name: Push yourself for 2 stress, switch: true}
      desperate: {name: The position is desperate, switch: true}
    counts: {sixes: 6}
    outcomes:
      - {name: Critical, kind: success, when: [sixes >= 2, stat + push + bonus >= 2], text: "You do it, and gain something more."}
      - {name: Success, kind: success, when: total = 6, text: You do it.}
      - {name: Partial, kind: partial, when: total >= 4, text: "You do it, and there is a consequence."}
      - {name: Failure, kind: failure, text: "You fail, and there is a consequence."}
    then:
      - {only_if: push, change: {stress: push-cost}}
      - {only_if: desperate, change: {xp: 1}}
  resist:
    name: Resist a consequence
    dice: (stat + bonus)d6kh1
    see: rules/stress
    instead: {when: stat + bonus < 1, dice: 2d6kl1}
    then: {change: {stress: 6 - total}}

resources:
  wounds: {maximum: 4, style: track, see: rules/stress, gains: {lie-low: -1}}
  stress:
    maximum: 8
    style: track
    see: rules/stress
    when_full:
      - {set: {stress: 0}}
      - {change: {scars: 1}}
      - {table: breaking-point}
  scars: {maximum: 3, style: track, see: rules/stress, when_full: {say: This job is your last.}}
  xp: {name: XP, maximum: 6, style: clock, see: rules/action-rolls}
health: wounds
down_word: Taken out

budgets:
  dots: {name: action dot, total: 6, collections: actions, cap: 2, must_be_spent: true}
picks:
  knack: {collection: knacks}
inventory: {collections: kit, capacity: carry, unit: load|load, size: weight}
clocks: [4, 6, 8]

moments:
  job: {name: End the job, text: Your knacks can be used again.}
  lie-low:
    text: You heal 1 wound, and roll to clear stress.
    see: rules/stress
    includes: job
    then:
      - {roll: d6, name: Roll to clear stress}
      - {change: {stress: -rolled}}

random_names: [Brine, Cask, Eel, Gull, Marl, Sill]
ready_made:
  - id: sill
    summary: A diver who knows every cellar.
    build: {name: Sill, knack: gills, actions: {dive: 2, sneak: 2, tinker: 1, brawl: 1}, inventory: [rope, lockpicks]}
  - id: cask
    summary: A fixer who talks first.
    build: {name: Cask, knack: second-wind, actions: {haggle: 2, study: 2, brawl: 2}, inventory: [crowbar, flask]}
