- id: undertow
  name: Undertow
  summary: Leave an enemy Waterlogged, so that it moves and dodges worse.
  kind: boon
  attribute: conduit
  patron: ferrymen
  speed: [focus]
  cost: {stamina: 1}
  amounts: {x: self + 1}
  inflicts: [waterlogged]
  text: Choose an enemy that you can see within 30 feet. X is this skill's modifier plus 1.
  checks:
    - against: dodge
      success: The enemy is [[waterlogged]] for X turns.
      tie: Nothing happens.
      failure: Nothing happens.
      then:
        - {on: [success], target: true, lasting: {condition: waterlogged, turns: x}}

- id: sea-legs
  name: Sea Legs
  summary: Move 5 feet farther, and never become Waterlogged.
  kind: boon
  attribute: conduit
  patron: ferrymen
  speed: [passive]
  requires: {skill: undertow}
  one_die_is_enough: true
  immunities: [waterlogged]
  effects:
    - {to: [movement], by: 5}

- id: pay-the-fare
  name: Pay the Fare
  summary: Spend Karma to restore Resolve to yourself or an ally.
  kind: boon
  attribute: conduit
  patron: ferrymen
  speed: [focus]
  requires: {skill: undertow}
  cost: {karma: 1}
  daily_limit: 2
  text: Touch an ally or yourself, and roll this skill. The total is the Resolve restored.
  checks:
    - measures: healing
      then:
        - {heal: total, ask: I am healing myself}

- id: last-crossing
  name: Last Crossing
  summary: Drag a Waterlogged enemy under, for Cryo damage.
  kind: boon
  attribute: conduit
  patron: ferrymen
  speed: [focus]
  requires: {all: [{skill: undertow, mastery: 1}, {any: [{skill: sea-legs}, {skill: pay-the-fare}]}]}
  use_requires: {situation: "The enemy is [[waterlogged]]"}
  cost: {stamina: 2}
  amounts: {x: conduit}
  checks:
    - dc: 7 - undertow
      success: The enemy takes X dice of Cryo damage.
      failure: You are [[waterlogged]] for 1 turn.
      then:
        - {on: [success], roll: x, name: Damage}
        - {on: [success], target: true, harm: rolled, energy: cryo}
        - {on: [failure], lasting: {condition: waterlogged, turns: 1}}

# The book gives this boon a name and nothing else.
- replaces: ghost-in-the-network
  summary: Pass through a system and leave no trace of the visit.
  speed: [focus]
  cost: {mettle: 1}
  text: Roll this as you leave a system that you have entered.
  checks:
    - dc: 7 - nerd
      success: No log, camera or alarm records your visit.
      failure: The system's owner learns that someone was there, but not who.
