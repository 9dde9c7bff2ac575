- id: drunken-turtle
  name: Drunken Turtle
  summary: A Kali-Sudo fighting tradition for moving fast in heavy armor.
  asks:
    - armored monk style
    - drunken master
    - tank fighting style
    - drunken boxing
    - speedy plate wearer
    - juggernaut school of Kali-Sudo
    - tradition with three free Shards
  kind: tradition
  attribute: balance
  patron: kali-sudo
  speed: [passive]
  grants: [{one_of: [heavy-armor]}, {one_of: [speed]}, {one_of: [swagger-step, slippery-bastard]}]
  text: |
    This tradition gives you three free Shards and lets you learn its boons. It has no other effect. Most of those boons
    work only while you wear heavy [[armor]].
  see_also: [fighting-traditions]
  automation: applied

- id: swagger-step
  name: Swagger Step
  summary: In heavy armor, win a contest to double your movement and penalize the next attack on you.
  asks:
    - feint an enemy
    - double my speed in armor
    - stagger to be harder to hit
    - juke an opponent
    - fake out a foe
    - drunken stumble
    - bob and weave in plate
    - wobble so the next swing misses
  kind: boon
  attribute: balance
  patron: kali-sudo
  tradition: drunken-turtle
  speed: [flash]
  use_requires: {gear: You are wearing heavy armor}
  cost: {stealth: 1}
  amounts: {x: half(self)}
  text: |
    Choose one enemy that you can see. Roll this skill, add your Balance modifier, and contest their Intuition.

    X is half this skill's modifier, rounded up. With 3 dice, the next attack roll against you takes −2.
  checks:
    - against: intuition
      bonus: balance
      success: >-
        You may double your [[movement|movement speed]] from now until your next turn ends. Whoever attacks you next
        subtracts X from the attack roll.
      failure: That enemy adds 1 to the next attack roll that it makes against you.
      tie: Nothing happens.
      then:
        - {on: [success], lasting: {turns: 1, adjusts: [{to: [movement-doublings], by: 1}]}}
        - {on: [success], lasting: {until: damage, adjusts: [{to: [attack-penalty], by: x}]}}
        - on: [failure]
          target: true
          lasting:
            until: attack
            adjusts:
              - to: [roll-bonus]
                by: 1
                when: [is-attacking]
                versus: linked
                ask: It is an attack on the one who swaggered
  only_when: [heavy-armor]
  automation: applied
  left_to_you: >-
    A sheet alone does not roll attacks against you, so tell the GM about the penalty or the bonus.

- id: taunting-laugh
  name: Taunting Laugh
  summary: Regain Resolve the next time that you Dodge.
  asks:
    - heal when I dodge
    - mock enemies to recover health
    - self heal while evading
    - cackle to get HP back
    - jeer as I duck
    - regain health even on a failed dodge
  kind: boon
  attribute: balance
  patron: kali-sudo
  tradition: drunken-turtle
  speed: [flash]
  requires: {skill: swagger-step, mastery: 1}
  cost: {balance: 1}
  amounts: {x: self}
  text: |
    Roll this ahead of time. You heal the next time that you react with a Dodge, whether or not that Dodge succeeds.

    X is this skill's modifier (your number of dice in it). With 3 dice, you regain 3 Resolve.
  checks:
    - dc: 16 - balance
      success: When you next Dodge, you may also regain X Resolve as a free reaction.
      then:
        - {on: [success], lasting: {until: dodge, heals_at_end: x}}
  automation: applied

- id: slippery-bastard
  name: Slippery Bastard
  summary: Use all your movement in heavy armor, and the next attack on you deals less damage.
  asks:
    - take less damage after running
    - damage reduction for moving
    - keep moving to soften hits
    - glancing blow after a full move
    - moving target takes less damage
    - mobile tank passive
  kind: boon
  attribute: balance
  patron: kali-sudo
  tradition: drunken-turtle
  speed: [passive]
  use_requires: {gear: You are wearing heavy armor}
  amounts: {x: half(self)}
  text: |
    Whenever you use all your [[movement]] in a turn, the next attack against you deals less damage. Roll X dice and
    subtract the total from that damage.

    X is half this skill's modifier, rounded up. With 3 dice, you subtract 2d6.
  checks:
    - dice: x
      measures: damage prevented
      then:
        - lasting: {until: damage, adjusts: [{to: [damage-reduction], by: total}]}
  only_when: [heavy-armor]
  automation: applied
  left_to_you: >-
    The sheet does not track movement, so roll this yourself after a turn in which you use all of it.

- id: unstoppable-momentum
  name: Unstoppable Momentum
  summary: Start slowly, then double your movement every turn that you keep running.
  asks:
    - build up speed
    - charge faster every turn
    - keep accelerating
    - snowballing speed
    - runaway train
    - exponential movement
    - slow start then faster and faster
    - get a running start
  kind: boon
  attribute: balance
  patron: kali-sudo
  tradition: drunken-turtle
  speed: [flash]
  requires:
    any:
      - {skill: slippery-bastard}
      - {skill: swagger-step, mastery: 1}
  use_requires: {gear: You are wearing heavy armor}
  cost: {stealth: 2}
  other_cost: half your movement this turn
  text: |
    No roll is needed. Your [[movement|movement speed]] builds like this:

    1. For the rest of this turn, it is half your base movement, rounded down to a multiple of {square-feet} feet.
    2. If you use all of it, next turn it is twice your base movement.
    3. Each later turn that you use all of it, it doubles again for the next turn, with no limit.

    With 5 dice in Speed and armor that slows you by 10 feet, your base movement is 30 feet. You move 15, then 60, then
    120. The effect ends on any turn that you do not use all your movement.
  only_when: [heavy-armor]
  held: until-ended
  counts: full-turns
  inputs:
    full-turns: {name: turns of full movement so far}
  then:
    - lasting:
        adjusts:
          - {to: [movement-halvings], by: "max(1 - full-turns, 0)"}
          - {to: [movement-doublings], by: full-turns}
  automation: applied
  left_to_you: >-
    The sheet does not track movement. Tap Maintain after each turn in which you use all of it, and End when you do not.

- id: wrecking-shell
  name: Wrecking Shell
  summary: Add blunt damage to your next melee attack for each time that you have doubled your movement.
  asks:
    - charge attack damage
    - ram an enemy
    - bonus damage for speed
    - body slam at full speed
    - battering ram
    - turn momentum into damage
    - cannonball into a foe
    - bull charge bonus dice
  kind: boon
  attribute: balance
  patron: kali-sudo
  tradition: drunken-turtle
  speed: [passive]
  requires: {skill: unstoppable-momentum, mastery: 1}
  use_requires: {gear: You are wearing heavy armor}
  inputs:
    doublings: {name: doublings in this chain, start: 1, minimum: 1}
  amounts: {x: self}
  text: |
    Each time that you double your [[movement|movement speed]], your next melee damage roll gains one die of
    [[damage-types#physical|blunt damage]] for every doubling in your [[chain]], up to X dice.

    X is this skill's modifier (your number of dice in it). With 2 dice and a chain of 3 doublings, you add 2d6.

    Your chain is the number of times that you have doubled your movement. It continues as long as you double at least
    once on each of your turns, and resets to 0 on a turn when you do not.
  checks:
    - dice: min(doublings, x)
      measures: extra blunt damage
      then:
        - physical: blunt
          lasting: {until: attack, adjusts: [{to: [damage-bonus], by: total, when: [is-melee-attack]}]}
  see_also: [swagger-step]
  only_when: [heavy-armor]
  automation: applied
  left_to_you: >-
    Roll this yourself when you double your movement, and type the number of doublings in your chain.
