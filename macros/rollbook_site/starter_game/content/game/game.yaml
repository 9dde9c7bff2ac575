# yaml-language-server: $schema=../../.schemas/game.json
# The game's mechanics. Change anything, and run `rollbook check`, which names the line of any mistake.
name: GAME_NAME
summary: A small game of daring deeds. Roll two dice, add a stat, and beat the difficulty.
# authors: [Your name]

# Each collection is a file beside this one, and each entry in it gets a page.
# The files rules, conditions, advances, foes, tables and terms need no mention here.
collections:
  callings:
    summary: Your calling says who you are, and what you start with.
  stats:
    summary: You add one of these to each roll.
    # A rating makes each entry a number that every character has. Formulas read it by its id, such as might.
    # In place of `array`, try `roll: d4 - 1`.
    rating: {kind: modifier, array: [2, 1, 0], maximum: 4}
    # Tapping a stat makes this roll.
    roll: check
  talents:
    summary: Talents are the tricks that you have learned.
  gear:
    singular: Item
    summary: Each item takes one slot.
    # Fields of your own. A page shows them, and formulas and dice can read them.
    fields:
      damage: {kind: dice, filter: true}
      price: {kind: number, unit: coin|coins}

# Named numbers. Formulas read them, and so does text, as {base-health}.
numbers:
  base-health: 8

# The kinds of roll. `stat` is the stat that it is rolled with, and `bonus` adds up whatever adjusts the roll.
rolls:
  check:
    dice: 2d6 + stat + bonus
    # The total must reach this. Write `under` to roll under a number, or `against` for a contest.
    target: difficulty
    inputs:
      difficulty: {options: {Easy: 6, Tricky: 8, Hard: 10}, start: 8}
    see: rules/making-a-check
    # The first outcome whose `when` holds applies. It can read the total, and the faces too.
    outcomes:
      - {name: Critical, kind: success, when: natural = 12, text: "You succeed, and gain something more."}
      - {name: Success, kind: success, when: total >= target}
      - name: Failure
        kind: failure
        text: You fail, and learn from it.
        then: {change: {xp: 1}}
  attack:
    dice: 2d6 + stat + bonus
    target: target.defense
    see: rules/fighting
    then: {on: success, target: true, damage: damage}

# Derived values.
stats:
  defense: {formula: 7 + agility, see: rules/fighting}

# Amounts that go up and down. Each may be shown as a number, a track or a clock.
resources:
  health: {maximum: base-health + might, start: full, resets_at: rest, see: rules/fighting}
  luck: {maximum: 3, start: full, style: track, resets_at: rest}
  coins: {noun: coin, start: 10}
  xp: {name: XP}
# The resource that damage takes away.
health: health

# What a player chooses in the builder.
picks:
  calling: {collection: callings}
  talents: {collection: talents, count: 2}

inventory: {collections: gear, capacity: 6 + might, price: price, currency: coins}
turns: {initiative: d6 + agility}

# Each moment is a button on the sheet. It refills whatever names it in `resets_at`.
moments:
  rest: {text: You regain all your Health and Luck.}

# Characters that a player can start with in one tap.
ready_made:
  - id: wren
    summary: A scout who would sooner run than fight.
    build:
      name: Wren
      calling: scout
      stats: {agility: 2, wits: 1, might: 0}
      talents: [lucky-break, light-feet]
