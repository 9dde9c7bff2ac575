# What the character sheet reads, besides the numbers.

sheet_fields:
  gang: {name: Gang}
  gender: {name: Gender}
  age: {name: Age}
  build: {name: Build}
  personality: {name: Personality, lines: 2}
  portrait: {name: "Portrait, in words", lines: 2}
  background: {name: Background, lines: 3}
  bonds: {name: Bonds, lines: 2}
  notes: {name: Notes, lines: 4}

patron_disposition: friendly
hacking_skill: netrunning
# The GM screen fills a skill's input of this name with the target's disposition.
disposition_input: disposition
# A foe's stat block also offers these, since skills contest them or movement reads them.
foe_skills: [speed, stealth]

# Besides any pool, `reputation-<faction>` and values such as `free-<skill>`, an effect may adjust these. Those in
# `switches` are shown without their amount.
adjustable:
  every-pool: dice in every pool
  chosen-pool: dice in a chosen pool
  resolve-bonus: maximum Resolve
  movement: ft of movement
  movement-doublings: movement is doubled
  movement-halvings: movement is halved
  armor-value: armor
  armor-ease: ft off the heavy armor penalty
  flash-actions: flash action
  attack-penalty: penalty to attacks on you
  damage-reduction: damage reduction
  damage-returned: damage to the attacker, on top of the damage prevented
  damage-halvings: damage taken is halved
  burn: damage each turn
  roll-bonus: on rolls
  perfect-rolls: one perfect roll a turn
  attack-dice: dice to hit
  ranged-rerolls: highest face re-rolled in a ranged attack
  damage-bonus: damage dealt
  damage-doublings: damage dealt is doubled
  covered: replaces the armor value of bare skin
  free-attacks: an attack that takes no action
  armor-halvings: the target's armor is halved
  imposed-bad-luck: rolls with Bad Luck
  no-actions: cannot take actions
  no-reactions: cannot take reactions
  no-attacks: makes no attacks
  no-harm: cannot deal damage or give conditions
  no-cairns: cannot use a cairn
  extra-turns: takes every turn while nobody else can act
  lost-turns: the next turn is skipped
  reversed-turns: one turn goes to the last creature that has yet to act

switches:
  - movement-doublings
  - movement-halvings
  - damage-halvings
  - damage-doublings
  - perfect-rolls
  - covered
  - free-attacks
  - armor-halvings
  - imposed-bad-luck
  - no-actions
  - no-reactions
  - no-attacks
  - no-harm
  - no-cairns
  - extra-turns
  - lost-turns
  - reversed-turns
gm_adjustable: [every-pool, roll-bonus, movement, armor-value, damage-reduction, damage-bonus, attack-dice]

studies:
  language: {name: Language, shards: language-shards, attribute: intuition}
  trade: {name: Trade, shards: trade-shards, attribute: nerd, requires: {skill: fabrication}}
  species: {name: Species, shards: species-shards, requires: {skill: creature-speaker, mastery: 1}}
