- id: draconic-rage
  name: Draconic Rage
  summary: Erupt in black flame that damages every other creature within 10 feet, each turn.
  asks:
    - fire aura
    - go berserk
    - burn everyone around me
    - does rage hurt allies
    - barbarian rage
    - immolate myself
    - damage aura within 10 feet
    - flames scorch adjacent enemies
    - enrage
  kind: boon
  attribute: muscle
  patron: black-dragon-ring
  speed: [flash]
  cost: {dodge: 1}
  grants: [{one_of: [armorless]}]
  amounts: {x: self}
  flavour: Your muscles strain and your veins throb as the Black Flame bursts out through your skin.
  text: |
    The flame lasts for X turns, and you do not roll to activate it. At the start of each of your turns, roll this
    skill. Every other creature within 10 feet takes the total as damage, including your allies.

    X is this skill's modifier (your number of dice in it). With 3 dice, you deal 3d6 damage a turn for 3 turns.

    The damage has no [[damage-types|type]]. A second rage does not stack with the first.
  checks:
    - measures: damage
      follows: true
      while_active: true
      hits_an_area: true
      feet: 10
      then:
        - {target: true, harm: total}
  then:
    - lasting: {turns: x}
  automation: applied
  left_to_you: >-
    Tap Roll damage as each of your turns starts. The GM screen's map finds who is within 10 feet, and without a map the
    GM says. A sheet alone only tells you the damage.

- id: blackened-scales
  name: Blackened Scales
  summary: Wear the Black Flame Armor for a few turns, if you have no other armor on.
  asks:
    - dragon scale armor
    - summon armor
    - how to get black flame armor
    - mage armor
    - harden my skin
    - natural armor
    - temporary AC buff
    - grow a fiery carapace
  kind: boon
  attribute: muscle
  patron: black-dragon-ring
  speed: [focus]
  requires: {skill: draconic-rage, mastery: 1}
  use_requires: {situation: You are wearing no armor}
  cost: {dodge: 1}
  amounts: {x: self}
  flavour: Black blood fire wraps around you and hardens into a flexible exoskeleton of scales.
  text: |
    You wear the Black Flame Armor for X turns. No roll is needed. X is this skill's modifier (your number of dice in
    it), so 3 dice give you 3 turns.

    The GM sets its [[armor]] value. It does not count as worn armor, so Armorless, Movement Freedom and Molten
    Invulnerability all still work.
  unwritten: The book gives the Black Flame Armor no statistics.
  only_when: [unarmored]
  inputs:
    scales: {name: armor value from the GM}
  then:
    - name: Black Flame Armor
      lasting: {turns: x, adjusts: [{to: [armor-value], by: scales}, {to: [covered], by: "min(scales, 1)"}]}
  automation: applied
  left_to_you: >-
    The GM gives the armor value, which you type into the form.

- id: molten-invulnerability
  name: Molten Invulnerability
  aliases: [Draconic Invulnerability]
  summary: For a few turns, take {soak} less damage and be immune to being Terrified, shoved or knocked prone.
  asks:
    - damage reduction
    - immune to knockdown
    - become a tank
    - resist being pushed
    - stoneskin
    - soak 6 damage per hit
    - immovable juggernaut
    - immune to fear as a Dragon
    - shrug off blows
    - reduce all incoming damage
  kind: boon
  attribute: muscle
  patron: black-dragon-ring
  speed: [focus]
  requires:
    all:
      - {skill: blackened-scales}
      - {skill: draconic-rage, mastery: 1}
  use_requires: {situation: You are wearing no armor}
  cost: {dodge: 2}
  amounts: {x: self, soak: 6}
  immunities: [terrified, prone, shoved]
  flavour: Your body grows heavy as lead, and you become a juggernaut.
  text: |
    You must be wearing no armor, but the Black Flame Armor from Blackened Scales does not count as armor for this.

    X is this skill's modifier (your number of dice in it). With 2 dice, the effect lasts 2 turns, during which a hit
    for 10 damage deals {10 - soak}.
  checks:
    - dc: 16 - muscle
      success: >
        For X turns, you take {soak} less from every source of damage, and nothing can leave you Terrified, shoved or
        knocked prone.
      then:
        - {on: [success], lasting: {turns: x, adjusts: [{to: [damage-reduction], by: soak, when: [unarmored]}]}}
  only_when: [unarmored]
  automation: applied
  left_to_you: >-
    The GM judges what would shove you or knock you prone.

- id: ash-cloud-burst
  name: Ash Cloud Burst
  summary: A Black Dragon boon with a speed and a cost, but no written effect.
  asks: [dragon smoke cloud, ash explosion, smokescreen boon, puff of soot and cinders]
  kind: boon
  attribute: muscle
  patron: black-dragon-ring
  speed: [flash]
  cost: {stamina: 1}
  text: Agree with your GM what it does.
  checks:
    - gm_dc: true
  draft: true
  unwritten: The book gives a speed and a cost, and no effect.
  ours: The book does not say that this is rolled. The roller is here in case your GM asks for a roll.
  automation: unwritten

- id: blood-fire-tongue
  name: Blood Fire Tongue
  aliases: [Bloodfire Tongue]
  summary: Spit burning blood at an enemy up to 15 feet away.
  asks:
    - breathe fire
    - dragon breath weapon
    - spit flame
    - acid spit
    - 15 foot ranged spray
    - firebolt from my mouth
    - spew flaming blood
    - damage with no to-hit roll
  kind: boon
  attribute: muscle
  patron: black-dragon-ring
  speed: [flash]
  cost: {literacy: 1}
  text: |
    A special gland in your mouth sprays black flame blood. Choose one target within 15 feet and roll this skill once.
    The total is the damage, so a roll of 9 deals 9 damage. It has no [[damage-types|type]].

    There is no separate attack roll. The target avoids the damage only with a Dodge that meets or beats your total.
  checks:
    - name: Damage
      measures: damage
      feet: 15
      then:
        - {target: true, harm: total}
    - name: Against a Dodge
      against: dodge
      feet: 15
      success: The target takes your total as damage.
      failure: The spray misses.
      tie: The spray misses.
      wins_ties: false
      then:
        - {on: [success], target: true, harm: total}
  automation: applied
  left_to_you: >-
    The GM screen's map checks the range, and without a map the GM judges it. A sheet alone tells you the damage, and
    the GM applies it.

- id: blood-fire-ancestry
  name: Blood Fire Ancestry
  summary: Understand most forms of draconic. Dragons are Neutral or better toward you.
  asks:
    - speak draconic
    - talk to dragons
    - make dragons friendly
    - dragon language
    - draconic bloodline
    - dragons won't attack me
    - kinship with wyrms
  kind: boon
  attribute: muscle
  patron: black-dragon-ring
  speed: [passive]
  requires: {skill: blood-fire-tongue, mastery: 1}
  cost: {nerd: 2}
  one_die_is_enough: true
  text: |
    You understand most forms of draconic, and a dragon's [[disposition]] toward you is never worse than Neutral.

    Pay the cost once on each day that you use this boon.
  pays_once_a_day: true
  automation: narrative
  left_to_you: >-
    Use it once on any day that you rely on it, which pays the cost. The GM sets a dragon's disposition to Neutral or
    better.

- id: koriast-avatar-of-the-black-flame
  name: Koriast, Avatar of the Black Flame
  aliases: [Avatar of Koriast]
  summary: Transform into the Dragon Queen's winged avatar, take half damage and gain extra dice.
  asks:
    - turn into a dragon
    - dragon form
    - grow wings
    - black dragon ultimate ability
    - shapeshift into a dragon
    - resistance to all damage
    - rage for free
    - Black Dragon capstone
    - winged super mode
  kind: boon
  attribute: muscle
  patron: black-dragon-ring
  speed: [focus]
  requires:
    all:
      - {skill: molten-invulnerability}
      - {skill: blood-fire-ancestry, mastery: 2}
  cost: {karma: 4}
  amounts: {x: self}
  flavour: You try to take up the mantle of Koriast, the Dragon Queen.
  text: |
    As the avatar of Koriast:

    - You take half of any damage, rounded up.
    - You have X extra dice in each of Flying, Intimidation, Lift and Stamina.
    - You grow leathery dragon wings, which let you use Flying at its usual cost.
    - Draconic Rage costs you nothing.
    - You may put on the [[blackened-scales|Black Flame Armor]] as you change, and keep it until you change back.

    X is this skill's modifier (your number of dice in it). With 2 dice, you gain 2 dice in each of those skills for 2
    turns.
  checks:
    - dc: 24 - muscle
      success: >-
        Transforming takes the rest of your turn, and you take no other actions. You are the avatar for X turns of
        combat.
      then:
        - on: [success]
          name: Avatar of Koriast
          lasting:
            turns: x
            adjusts:
              - {to: [damage-halvings], by: 1}
              - {to: [flying, intimidation, lift, stamina], by: x}
              - {to: [free-draconic-rage], by: 1}
        - on: [success]
          only_if: scales and unarmored
          name: Black Flame Armor
          lasting: {turns: x, adjusts: [{to: [armor-value], by: scales}, {to: [covered], by: 1}]}
  actions: all
  actions_on: success
  inputs:
    scales: {name: "Black Flame Armor's value from the GM, if you wear no armor"}
  automation: applied
  left_to_you: >-
    The GM gives the Black Flame Armor's value, which you type into the form. Leave it at 0 to go without the armor.
