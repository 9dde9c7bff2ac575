# The starter kit. The book lists no items or body mods, so every name, number and price here is ours.

- id: bandages
  name: Bandages
  starter_kit: true
  summary: Use them up to heal 1d6 Resolve.
  small: true
  price: 20
  consumed: true
  then:
    - {name: Healing, roll: 1}
    - {heal: rolled}
  automation: applied

- id: medkit
  name: Medkit
  starter_kit: true
  summary: Use it up to heal 2d6 Resolve.
  weight: 2
  price: 60
  consumed: true
  then:
    - {name: Healing, roll: 2}
    - {heal: rolled}
  automation: applied

- id: stim-shot
  name: Stim shot
  starter_kit: true
  summary: Use it up to heal 1d6 Resolve, with only a flash action.
  small: true
  price: 50
  consumed: true
  speed: flash
  then:
    - {name: Healing, roll: 1}
    - {heal: rolled}
  automation: applied

- id: trauma-pack
  name: Trauma pack
  starter_kit: true
  summary: Use it up to heal 4d6 Resolve.
  weight: 3
  price: 200
  consumed: true
  then:
    - {name: Healing, roll: 4}
    - {heal: rolled}
  automation: applied

- id: combat-drug
  name: Combat drug
  starter_kit: true
  summary: Use it up to add 1 die to your attack rolls for 3 turns.
  small: true
  price: 80
  consumed: true
  speed: flash
  then: [{lasting: {turns: 3, adjusts: [{to: [attack-dice], by: 1}]}}]
  automation: applied

- id: painkillers
  name: Painkillers
  starter_kit: true
  summary: Use them up to take 1 less damage from each hit for 5 turns.
  small: true
  price: 40
  consumed: true
  speed: flash
  then: [{lasting: {turns: 5, adjusts: [{to: [damage-reduction], by: 1}]}}]
  automation: applied

- id: smoke-bomb
  name: Smoke bomb
  starter_kit: true
  summary: Use it up to take 3 off attack rolls against you for 2 turns.
  small: true
  price: 40
  consumed: true
  speed: flash
  then: [{lasting: {turns: 2, adjusts: [{to: [attack-penalty], by: 3}]}}]
  automation: applied

- id: flashlight
  name: Flashlight
  starter_kit: true
  summary: It lights a room or a stretch of tunnel.
  small: true
  price: 10
  automation: narrative
  left_to_you: The GM decides what it shows, and who sees it coming.

- id: rope
  name: Rope
  starter_kit: true
  summary: Fifty feet of it, with a hook at one end.
  weight: 5
  price: 15
  automation: narrative
  left_to_you: The GM decides what it lets you reach or tie.

- id: rations
  name: Rations
  starter_kit: true
  summary: Food and water for one day.
  weight: 2
  price: 5
  consumed: true
  automation: narrative
  left_to_you: The sheet counts them. The GM decides what going without does.

- id: radio-set
  name: Radio set
  starter_kit: true
  summary: Earpieces that let a Gang talk across a few blocks.
  small: true
  price: 60
  automation: narrative
  left_to_you: The GM decides whether the signal gets through, and who else is listening.

- id: gas-mask
  name: Gas mask
  starter_kit: true
  summary: It filters smoke, spores and stench.
  weight: 1
  price: 50
  automation: narrative
  left_to_you: The GM decides which fumes it keeps out.

- id: lockpicks
  name: Lockpicks
  starter_kit: true
  summary: They add 1 die to Lockpicking.
  kind: equipment
  small: true
  price: 100
  effects: [{to: [lockpicking], by: 1}]
  automation: applied

- id: climbing-gear
  name: Climbing gear
  starter_kit: true
  summary: It adds 1 die to Climbing.
  kind: equipment
  weight: 6
  price: 100
  effects: [{to: [climbing], by: 1}]
  automation: applied

- id: tool-roll
  name: Tool roll
  starter_kit: true
  summary: It adds 1 die to Tech.
  kind: equipment
  weight: 4
  price: 120
  effects: [{to: [tech], by: 1}]
  automation: applied

- id: hand-scanner
  name: Hand scanner
  starter_kit: true
  summary: It adds 1 die to Search.
  kind: equipment
  small: true
  price: 120
  effects: [{to: [search], by: 1}]
  automation: applied

- id: soft-boots
  name: Soft boots
  starter_kit: true
  summary: They add 1 die to Stealth.
  kind: equipment
  weight: 1
  price: 150
  effects: [{to: [stealth], by: 1}]
  automation: applied

- id: sharp-suit
  name: Sharp suit
  starter_kit: true
  summary: It adds 1 die to Persuasion.
  kind: equipment
  weight: 3
  price: 150
  effects: [{to: [persuasion], by: 1}]
  automation: applied

- id: optic-implant
  name: Optic implant
  starter_kit: true
  summary: It adds 1 die to Perception.
  kind: body-mod
  price: 400
  effects: [{to: [perception], by: 1}]
  automation: applied

- id: runner-legs
  name: Runner legs
  starter_kit: true
  summary: They add 10 ft to your movement speed.
  kind: body-mod
  price: 600
  effects: [{to: [movement], by: 10}]
  automation: applied

- id: hydraulic-arm
  name: Hydraulic arm
  starter_kit: true
  summary: It adds 2 dice to Lift.
  kind: body-mod
  weight: 12
  price: 600
  effects: [{to: [lift], by: 2}]
  automation: applied

- id: reflex-wiring
  name: Reflex wiring
  starter_kit: true
  summary: It adds 1 die to Dodge and to Parry.
  kind: body-mod
  price: 900
  effects: [{to: [dodge, parry], by: 1}]
  automation: applied

- id: second-heart
  name: Second heart
  starter_kit: true
  summary: It adds 4 to your maximum Resolve.
  kind: body-mod
  price: 900
  effects: [{to: [resolve-bonus], by: 4}]
  automation: applied

- id: dermal-plating
  name: Dermal plating
  starter_kit: true
  summary: It takes 1 off the damage of each hit on you.
  kind: body-mod
  weight: 10
  price: 1200
  effects: [{to: [damage-reduction], by: 1}]
  automation: applied

- id: targeting-implant
  name: Targeting implant
  starter_kit: true
  summary: It adds 1 die to your attack rolls.
  kind: body-mod
  price: 1500
  effects: [{to: [attack-dice], by: 1}]
  automation: applied
