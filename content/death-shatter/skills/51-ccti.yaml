- id: netrunning
  name: Netrunning
  summary: Hack into a terminal or a cairn and read the information on its network.
  asks:
    - hacking
    - hack a computer
    - enter cyberspace
    - steal data from a database
    - what happens to my body while jacked in
    - jack into the matrix
    - download secret files
    - decking
    - can a non-CCTI character hack
    - pull the dungeon layout from its AI
    - shoved or interrupted while jacked in
    - retry a failed hack
  kind: boon
  attribute: nerd
  patron: ccti
  exclusive: false
  speed: [focus]
  requires:
    any:
      - {patron: ccti}
      - {skill: fabrication}
  cost: {balance: 1}
  text: |
    You connect to a terminal and see it, and any connected network, in your mind's eye. You can quickly read anything
    stored there, including databases and private records. You do this through a bio-computer chip in your spine and an
    interface jack. You choose where on your body the jack is.

    The GM bases the DC on the system's security and the intelligence of its AI, if it has one. Roll to connect, then
    again every minute, or every turn in combat. The later rolls take no action and have no cost. You can disconnect
    safely at any time.

    While you are connected:

    - You can hear the outside world, but not otherwise sense it. You fail any passive Perception check that needs
      sight.
    - You cannot take reactions.
    - You cannot move. Being carried, pushed or pulled ends the connection.

    At a [[cairns|cairn]], you can connect to the labyrinth's AI and learn its secrets, such as its layout, inhabitants,
    traps and treasure. Every other cairn shuts down while you do, and nobody can rest or respawn at any cairn until you
    disconnect.
  checks:
    - gm_dc: true
      success: You connect, or stay connected.
      failure: The AI is alerted to you. You cannot try that terminal again until after a [[sleep|good night's sleep]].
      then:
        - {on: [success], lasting: {adjusts: [{to: [no-reactions], by: 1}, {to: [movement], times: 0}]}}
  held: until-failure
  automation: applied
  left_to_you: >-
    The GM gives the DC and says what you learn. End the connection yourself if you are moved, and remember any terminal
    that you have failed at. At a cairn, the GM also taps Hack.

- id: reprogram
  name: Reprogram
  summary: After Netrunning, change one system on the network, such as a trap or an alarm.
  asks:
    - hack a turret or robot
    - turn off alarms by hacking
    - take over a guardian AI
    - make a drone switch sides
    - shut down one trap remotely
    - override a system
    - edit the code once I am in
  kind: boon
  attribute: nerd
  patron: ccti
  speed: [flash]
  requires: {skill: netrunning}
  use_requires: {situation: You have passed a Netrunning check at a terminal}
  cost: {balance: 2}
  turn_limit: 1
  everyday_word: true
  text: |
    Choose one system on the network. You can rewrite its code, or bypass its security entirely if that is weak. For
    example, you can disable an alarm or a trap, or change which side a networked Guardian AI is on.

    The GM bases the DC on the network's security and the intelligence of its AI, if it has one.
  checks:
    - gm_dc: true
      success: You change that system.
      failure: The AI is alerted to you.
  automation: narrative

- id: mass-reprogram
  name: Mass Reprogram
  summary: Rewrite several systems on a network at once.
  asks:
    - hack multiple systems
    - disable all the traps at once
    - hack everything at once
    - area hack
    - take over several turrets together
    - network-wide virus
  kind: boon
  attribute: nerd
  patron: ccti
  speed: [flash]
  requires:
    all:
      - {skill: netrunning, mastery: 1}
      - {skill: reprogram}
  use_requires: {situation: You have passed a Netrunning check at a terminal}
  cost: {balance: 6}
  inputs:
    systems: {name: systems chosen, start: 1, minimum: 1, at_most: x}
  amounts: {x: self}
  text: |
    This works like [[reprogram]], but on up to X systems in one network. X is this skill's modifier (your number of
    dice in it).

    The GM bases the starting DC on the network's security and the intelligence of its AI, if it has one. Each system
    after the first adds 2, so three systems at a starting DC of 10 make DC 14.
  checks:
    - gm_dc: true
      dc: 2 * (systems - 1)
      success: You change every system that you chose.
      failure: >-
        The AI is alerted to you, and you take 1 [[damage-types#disruption|Disruption damage]] for each system that you
        chose.
      then:
        - {on: [failure], harm: systems, energy: disruption}
  unwritten: The book does not say whether this shares Reprogram's limit of once a turn.
  automation: applied
  left_to_you: >-
    The GM gives the starting DC, and says what each changed system does.

- id: probability-logic
  name: Probability Logic
  summary: Make two guesses at a hidden modifier or DC, and learn which is closer.
  asks:
    - guess an enemy's stat
    - estimate the DC
    - two guesses
    - hot or cold guessing game
    - ballpark a monster's numbers
    - educated guess at difficulty
    - which of my numbers is closer
  kind: boon
  attribute: nerd
  patron: ccti
  speed: [flash]
  cost: {nerd: 1}
  text: |
    Choose a creature, a trap or a skill challenge. Then choose one of its numbers to guess: a DC, or its number of dice
    in an attribute or a skill.
  checks:
    - dc: 10 - nerd
      success: Name two numbers. The GM tells you which of them is nearer the truth.
  automation: narrative

- id: probability-calculation
  name: Probability Calculation
  summary: Learn one exact number about a creature, a trap or a challenge.
  asks:
    - reveal an enemy's stats
    - find out the exact DC
    - scan a monster
    - ask the GM for a precise number
    - peek at the stat block
    - what is its exact armor
    - inspect or libra ability
  kind: boon
  attribute: nerd
  patron: ccti
  speed: [flash]
  requires: {skill: probability-logic, mastery: 1}
  cost: {nerd: 2}
  text: |
    Before you roll, say what you want to know. It must be one number that belongs to a creature, a trap or a skill
    challenge: a DC, an attribute, a skill or some other value.
  checks:
    - dc: 16 - nerd
      success: The GM tells you that number exactly.
  automation: narrative

- id: probability-alteration
  name: Probability Alteration
  summary: Learn an attribute, skill or DC of several targets, then raise or lower each for a few turns.
  asks:
    - change an enemy's stats
    - lower the DC of a trap
    - alter the odds
    - rig the numbers
    - nerf several foes at once
    - make a challenge easier
    - edit other creatures' stat blocks
  kind: boon
  attribute: nerd
  patron: ccti
  speed: [flash]
  requires: {skill: probability-calculation, mastery: 1}
  cost: {nerd: 3, karma: 2}
  amounts: {x: half(self)}
  text: |
    If the roll succeeds:

    1. Pick X targets. Any mix of creatures, traps and skill challenges will do, but you cannot be one of them.
    2. Name one DC, attribute or skill for each, and the GM tells you what it is now.
    3. Decide whether to move each one up or down by X. An attribute or a skill changes by X dice and a DC by X points.
       Neither goes below 0.

    X is half this skill's modifier, rounded up. With 3 dice, you change 2 targets by 2 each, for 2 turns.
  checks:
    - dc: 20 - nerd
      success: Pick your targets and make your changes. After X turns, every value goes back to what it was.
      then:
        - {on: [success], lasting: {id: alter, turns: 0, offers: Change a value, charges: x}}
        - {offered_by: alter, name: Change to that value, amount: x * (1 - 2 * lower)}
        - offered_by: alter
          target: true
          lasting: {turns: x, adjusts: [{to: [chosen-pool], by: x * (1 - 2 * lower)}]}
  inputs:
    lower: {name: lower the value instead of raising it, start: 1, maximum: 1}
  automation: applied
  left_to_you: >-
    After a success, tap Change a value once for each target. The GM screen changes a creature's dice. The GM changes
    the DC of a trap or a challenge, and everything when you play with a sheet alone.

- id: statistical-singularity
  name: Statistical Singularity
  summary: Get the highest possible result on one roll each turn. If you fail, an enemy gets this instead.
  asks:
    - maximize a roll
    - automatic max roll
    - guaranteed sixes
    - CCTI ultimate ability
    - perfect roll every turn
    - all my dice come up 6
    - hacker capstone
    - backfires and gives a foe max rolls
  kind: boon
  attribute: nerd
  patron: ccti
  speed: [flash]
  requires: {skill: probability-alteration, mastery: 1}
  cost: {nerd: 4, karma: 2}
  amounts: {x: nerd, y: half(nerd)}
  flavour: Every branch of probability collapses into the one best path.
  text: |
    Once on each turn, you may replace a roll with its highest possible result, as if every die showed a {die-sides}.
    You must announce this before you use the skill, and it cannot be an attack roll. The turn in which you use this boon
    does not count, so the first perfect roll comes in the next one.

    X is your Nerd modifier before you pay the cost, and Y is half of that, rounded up. With 5 dice in Nerd, a success
    gives you 5 turns and a failure gives an enemy 3.
  checks:
    - dc: 22 - nerd
      success: For the next X turns, one roll of your choice each turn has its highest possible result.
      failure: For the next Y turns, the bonus goes to an enemy that the GM chooses.
      then:
        - on: [success]
          lasting: {turns: x, from_next_turn: true, adjusts: [{to: [perfect-rolls], by: 1, ask: This is my perfect roll}]}
        - on: [failure]
          target: true
          lasting: {turns: y, from_next_turn: true, adjusts: [{to: [perfect-rolls], by: 1, ask: This is my perfect roll}]}
  aims_at_enemy: true
  automation: applied
  left_to_you: >-
    Tick the switch on the roll that you choose. On the GM screen, the target is the enemy who gets the bonus if you
    fail. A sheet alone gives it to nobody.

- id: combat-telemetry
  name: Combat Telemetry
  summary: Single out one enemy for the rest of the turn. The book stops before the effect.
  asks: [analyze an enemy in battle, targeting data, lock on to a target, tactical HUD boon]
  kind: boon
  attribute: nerd
  patron: ccti
  speed: [flash]
  cost: {cool: 1}
  text: Roll and pay as usual. The GM supplies the effect.
  checks:
    - dc: 14 - nerd
      success: Choose an enemy. The GM says what you gain against it until this turn ends.
  draft: true
  unwritten: The entry breaks off just before it says what happens to the enemy that you choose.
  automation: unwritten

- id: ghost-in-the-network
  name: Ghost in the Network
  summary: A CCTI boon that the book names and does not describe.
  asks: [unfinished hacker boon, network ghost effect, digital phantom boon, ghost in the machine]
  kind: boon
  attribute: nerd
  patron: ccti
  speed: [focus]
  text: Agree with your GM what it does.
  checks:
    - gm_dc: true
  draft: true
  unwritten: The book gives the name alone, with no speed, cost, requirement or effect.
  ours: The book does not say that this is rolled. The roller is here in case your GM asks for a roll.
  automation: unwritten
