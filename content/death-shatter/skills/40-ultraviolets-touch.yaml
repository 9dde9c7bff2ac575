- id: regeneration
  name: Regeneration
  aliases: [Regenerate]
  summary: Restore Resolve to yourself or a willing creature by touch.
  asks:
    - healing spell
    - heal an ally
    - cure wounds
    - lay on hands
    - patch up an ally
    - cleric heal
    - magic touch that restores HP
    - heal myself mid-fight
    - mend flesh psychically
  kind: boon
  attribute: conduit
  patron: ultraviolets-touch
  speed: [flash]
  cost: {muscle: 1}
  amounts: {x: self}
  everyday_word: true
  mentions: [Regeneration]
  flavour: You rearrange molecules, or mimic the brain's own chemistry to lift someone's morale.
  text: |
    Touch yourself or a willing creature to heal minor wounds and restore X Resolve.

    X is this skill's modifier (your number of dice in it). With 3 dice, you restore 3 Resolve.
  checks:
    - dc: 12 - conduit
      success: Whoever you touch regains X Resolve.
      then:
        - {on: [success], ask: Heal myself, heal: x}
  target_is: standing
  automation: applied
  left_to_you: >-
    The GM judges touch, and whether the creature is willing. A sheet alone can heal only you.

- id: revival
  name: Revival
  summary: Bring a creature that died in the last {revival-minutes} minutes back to life, with half its Resolve.
  asks:
    - resurrect
    - raise the dead
    - bring a teammate back to life
    - revive a downed ally
    - rez
    - revivify
    - save a friend from respawning
    - pick someone up at half health
    - undo a recent death
  kind: boon
  attribute: conduit
  patron: ultraviolets-touch
  speed: [ritual]
  requires: {skill: regeneration, mastery: 1}
  use_requires:
    situation: You can touch a creature that dropped to 0 Resolve no more than {revival-minutes} minutes ago
  cost: {conduit: x, karma: x}
  damage_cost: x
  amounts: {x: target.resolve-stat}
  one_die_is_enough: true
  everyday_word: true
  text: |
    Touch the creature. It returns to life with half its maximum Resolve, rounded up. No roll is needed.

    X is the modifier of the creature's Resolve stat. If that is 3, you lose 3 Conduit dice and 3 Karma dice, and take 3
    damage.

    A Dead-Ringer at 0 Resolve can wait up to {revival-minutes} minutes for you before making their
    [[zero-resolve|choice of what happens next]]. If you revive them, they keep their credits and take no respawn
    penalty.
  then:
    - {target: true, event: revive}
  target_is: down
  automation: applied
  left_to_you: >-
    The GM judges touch and the time since the creature fell. A stat block has no Resolve stat, so the GM gives you X. A
    sheet alone pays the cost, and the other player taps Be revived.

- id: aura-sense
  name: Aura Sense
  summary: See electromagnetic fields for a minute.
  asks:
    - see auras
    - detect electricity
    - see energy fields
    - detect magic
    - EMF detector
    - spot live wires
    - glowing fields within 100 feet
  kind: boon
  attribute: conduit
  patron: ultraviolets-touch
  speed: [focus]
  cost: {acrobatics: 1}
  text: You see the color and frequency of every electromagnetic field within 100 feet.
  checks:
    - dc: 12 - conduit
      success: For 1 minute, you see every such field within 100 feet.
      then:
        - {on: [success], lasting: {turns: rounds-per-minute}}
  automation: applied
  left_to_you: >-
    The sheet counts down the minute, and the GM says what you see.

- id: projected-senses
  name: Projected Senses
  summary: Feel the faintest vibrations within 300 feet, through the ground or a wall.
  asks:
    - tremorsense
    - sense through walls
    - detect heartbeats
    - sonar
    - blindsight
    - echolocation
    - feel footsteps through the floor
    - seismic sense out to 300 feet
    - is anyone breathing next door
  kind: boon
  attribute: conduit
  patron: ultraviolets-touch
  speed: [focus]
  requires: {skill: aura-sense}
  use_requires: {situation: "Your skin is touching the ground, or a wall joined to it"}
  cost: {acrobatics: 2}
  text: |
    Choose one kind of vibration to sense, such as thermal, electromagnetic, subsonic or ultrasonic.

    With the right kind, you can sense something as faint as a breath, a heartbeat, a source of heat or an electrical
    device.
  checks:
    - dc: 14 - conduit
      success: For 1 minute, you sense vibrations in that band anywhere within 300 feet.
      then:
        - {on: [success], lasting: {turns: rounds-per-minute}}
  automation: applied
  left_to_you: >-
    The sheet counts down the minute, and the GM says what you sense.

- id: true-sight
  name: True Sight
  summary: See any one frequency in place of visible light, and switch between them freely.
  asks:
    - infrared or x-ray vision
    - night vision
    - change vision modes
    - my sight is stuck
    - darkvision
    - thermal vision
    - see in the dark
    - see radio waves
    - view the whole spectrum
  kind: boon
  attribute: conduit
  patron: ultraviolets-touch
  speed: [passive]
  requires:
    all:
      - {skill: aura-sense, mastery: 1}
      - {skill: projected-senses}
  inputs:
    days-failed: {name: days failed in a row, kept_in: days-failed}
  flavour: Changing what you see is as easy as blinking.
  text: |
    You can permanently see any frequency, whether electromagnetic, sonic, ultrasonic or something else. You see one at
    a time, and it replaces visible light. Switching is a free action.

    Roll only on your first use of each day.
  checks:
    - dc: 14 - conduit + days-failed
      success: Until you next sleep, you can switch as often as you like. It takes no action, even in combat.
      failure: >
        You are stuck on one random frequency for 24 hours. You must roll again tomorrow, and each day of failure adds
        1 to the DC.
      then:
        - {on: [success], set: {days-failed: 0}}
        - {on: [failure], change: {days-failed: 1}}
        - {on: [failure], name: Stuck on one frequency, lasting: {}}
  limits: [{per: day, uses: 1}]
  automation: applied
  left_to_you: >-
    The GM picks the frequency that you are stuck on, and says what you see.

- id: dominate-time
  name: Dominate Time
  summary: Skip other creatures' turns or reverse the turn order. You take damage when you fail.
  asks:
    - skip an enemy's turn
    - change the initiative order
    - time manipulation
    - make a foe lose its turn
    - flip who acts next
    - mess with the turn queue
    - chronomancy that hurts on failure
  kind: boon
  attribute: conduit
  patron: ultraviolets-touch
  speed: [focus]
  cost: {conduit: 3}
  inputs:
    turns-changed: {name: turns already changed}
    reverse: {name: "reverse the order for one turn, instead of skipping the target's turn", maximum: 1}
  flavour: You reach beyond your own mind and take control of the force of time.
  text: |
    You control the [[initiative]] order. Roll once for each turn that you want to change, other than your own. The DC
    rises by 2 for each turn after the first, and you pay the cost only once. This does not undo any action or change
    time in the story.

    By our ruling, you can go on rolling until your next turn starts. After that it is a new use, which has its cost
    again and starts from the first DC.

    When you fail, you take one die of damage, plus one die for each roll that you made after the first. If your third
    roll fails, you take 3d6.

    If that damage drops you to 0 Resolve, you cannot respawn at a [[cairns|cairn]]. You must go home or to the
    [[great-cave|Great Cave]].
  checks:
    - name: Change a turn
      dc: 20 + 2 * turns-changed
      success: Skip one turn or reverse the order. You may roll again to change another turn.
      failure: You take damage. The normal turn order resumes after the last turn that you changed.
      then:
        - {on: [failure], name: Damage to you, roll: 1 + turns-changed}
        - {on: [failure], harm: rolled}
        - {on: [failure], event: bar-cairns}
        - on: [success]
          only_if: not reverse
          target: true
          lasting: {until: turn, stacks: true, adjusts: [{to: [lost-turns], by: 1}]}
        - on: [success]
          only_if: reverse
          lasting: {until: turn, stacks: true, adjusts: [{to: [reversed-turns], by: 1}]}
        - {on: [success], lasting: {until: turn}}
    - name: Damage on a failure
      id: backlash
      dice: 1 + turns-changed
      measures: damage to you
      follows: true
      is_included: true
  held: until-failure
  maintained_on: any-turn
  maintain_label: Change another turn
  counts: turns-changed
  aims_at_enemy: true
  automation: applied
  left_to_you: >-
    Only the GM screen changes the turn order. With a sheet alone, tell the GM what you change.

- id: sunder
  name: Sunder
  summary: Deal `4d6` damage each turn to everything in a sphere around you, including allies.
  asks:
    - area of effect damage
    - disintegration sphere
    - destroy everything nearby
    - AoE blast
    - nuke everything around me
    - vaporize matter
    - melt through walls
    - annihilation bubble
    - 4d6 friendly fire zone
  kind: boon
  attribute: conduit
  patron: ultraviolets-touch
  speed: [focus]
  requires: {skill: regeneration, mastery: 1}
  cost: {conduit: 4}
  inputs:
    turns-held: {name: turns already held}
  amounts: {x: conduit}
  everyday_word: true
  flavour: The bonds between the molecules around you dissolve.
  text: |
    Matter dissolves in a sphere centered on you. At the start of each turn that you maintain it:

    1. Roll to maintain focus. The DC rises by 1 each turn. This takes no action and has no cost.
    2. Roll 3d6 for the sphere's diameter in feet, then add X or subtract X, as you choose.
    3. Roll 4d6 damage. Every creature and substance in the sphere takes it, except you.

    X is your Conduit modifier. If X is 5 and you roll 11, the sphere is 6 or 16 feet across. For both X and the DC, use
    the Conduit that you had before paying the cost.
  checks:
    - name: Focus
      dc: 20 - conduit + turns-held
      success: The sphere forms, or lasts for another turn.
      failure: If you were maintaining the sphere, it ends.
    - name: Diameter
      dice: 3
      measures: feet across, plus or minus X
      follows: true
      while_active: true
      then:
        - {name: "Feet across, with X subtracted", amount: "max(total - x, 0)"}
        - {name: "Feet across, with X added", amount: total + x}
    - name: Damage
      dice: 4
      measures: damage
      follows: true
      while_active: true
      hits_an_area: true
      then:
        - {target: true, harm: total}
  held: until-failure
  counts: turns-held
  automation: applied
  left_to_you: >-
    Tap Maintain, Diameter and Damage as each of your turns starts. The GM says who and what is in the sphere, and a
    sheet alone only tells you the damage.

- id: shatter
  name: Shatter
  summary: Freeze time and take several extra turns. You then collapse and must visit the Great Cave.
  asks:
    - stop time
    - take extra turns
    - time freeze
    - time stop
    - za warudo
    - pause everyone else
    - Violet ultimate ability
    - sacrifice myself for bonus turns
  kind: boon
  attribute: conduit
  patron: ultraviolets-touch
  speed: [flash]
  requires:
    all:
      - {skill: true-sight, mastery: 1}
      - {skill: dominate-time, mastery: 1}
  other_cost: A visit to the [[great-cave|Great Cave]], whether you succeed or fail
  amounts: {x: conduit}
  everyday_word: true
  # The game's title ends in this word, and would link here.
  mentions: []
  flavour: In a blink, you are outside time.
  text: |
    After this turn you take X extra turns, while time is frozen. During those turns:

    - Other creatures cannot move or take reactions.
    - You cannot deal damage, and other creatures cannot take damage or gain conditions.
    - No [[cairns|cairn]] can be activated.

    X is your Conduit modifier. With 5 dice in Conduit, you take 5 extra turns.

    As soon as the skill ends, your body collapses and you must visit the Great Cave.
  checks:
    - dc: 20
      success: After this turn you take X extra turns, while time is frozen. Then you collapse and go to the Great Cave.
      failure: Time does not stop. You still collapse and go to the Great Cave.
      then:
        - {on: [failure], event: great-cave}
        - {on: [success], lasting: {id: blink, turns: 0}}
        - after: blink
          lasting: {id: frozen, turns: x, adjusts: [{to: [extra-turns, no-harm, no-cairns], by: 1}]}
        - {after: frozen, event: great-cave}
  automation: applied
  left_to_you: >-
    Tap Next turn to move through your extra turns. The Great Cave follows the last of them. The sheet does not track
    movement, so the GM keeps other creatures where they are.
