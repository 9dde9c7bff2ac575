id: skirmish
name: Skirmish
authors: []
credit: >-
  These rules are the combat system of a role-play community. The source names no author and has no title, so the name
  Skirmish is ours. The rules are theirs and the wording is ours.
summary: Quick fights on a grid of tiles, with one twenty-sided die, seven skills and {max-hp} hit points.

start_here: [quick-start]

collections:
  rules:
    name: Rules
    singular: Rule
    summary: How to play, in reading order.
  skills:
    name: Skills
    singular: Skill
    summary: The seven bonuses that describe a character.
  actions:
    name: Actions
    singular: Action
    summary: What anyone can do in a fight, with its roll and its range.
  professions:
    name: Professions
    singular: Profession
    summary: The six professions, each with its skill bonuses and its own abilities.
  abilities:
    name: Abilities
    singular: Ability
    summary: Special abilities that only one profession has.
  conditions:
    name: Conditions
    singular: Condition
    summary: Status effects, and how long each lasts.
  gear:
    name: Gear
    singular: Gear
    summary: Things to write on a sheet. The book lists none of its own, and gear changes no roll.
  foes:
    name: Foes
    singular: Foe
    summary: Ready to add to the GM screen. The book lists none of its own.
  encounters:
    name: Encounters
    singular: Encounter
    summary: Fights that are ready to start on the GM screen. The book lists none of its own.
  terms:
    name: Terms
    singular: Term
    summary: The game's own words.

luck_skill: luck
bare_checks:
  - {name: Attack, kind: attack, retaliation: true}
  - {name: Defend, kind: defence, retaliation: true}
  - {name: Support, kind: support}
  - {name: Skill, kind: open}

look: {page_hue: 125, accent_hue: 170, corners: square}
