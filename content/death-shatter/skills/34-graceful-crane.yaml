- id: graceful-crane
  name: Graceful Crane
  summary: A Kali-Sudo fighting tradition that lowers every attack roll against you.
  asks:
    - harder to hit
    - evasive fighting style
    - enemies get a penalty to hit me
    - passive evasion bonus
    - flowing untouchable monk
    - perception makes attackers miss
    - aikido or tai chi school
  kind: tradition
  attribute: balance
  patron: kali-sudo
  speed: [passive]
  grants: [{one_of: [karma]}, {one_of: [dodge]}, {one_of: [river-step, freshwater-song]}]
  amounts: {x: half(perception)}
  flavour: >-
    All life has a rhythm, and you can hear it. You walk calmly through a battle, always in the right place at the right
    time.
  text: |
    Anyone who attacks you subtracts X from the attack roll.

    X is half your Perception modifier, rounded up. With 3 dice, attack rolls against you take −2.
  see_also: [fighting-traditions]
  effects:
    - {to: [attack-penalty], by: x}
  automation: applied
  left_to_you: >-
    A sheet alone does not roll attacks against you, so tell the GM about the penalty.

- id: river-step
  name: River Step
  summary: Teleport one square instead of dodging.
  asks:
    - blink away from an attack
    - short teleport
    - misty step
    - flash step
    - warp 5 feet
    - phase out of the way
    - blink back to where I stood
  kind: boon
  attribute: balance
  patron: kali-sudo
  tradition: graceful-crane
  speed: [flash]
  reaction: true
  cost: {karma: 1}
  text: |
    Roll this in place of any Dodge. You teleport to a square that you have been in before, no more than one square
    ({square-feet} feet) away.
  checks:
    - dc: 14 - balance
      success: You teleport there, and the attack misses.
      failure: You stay put, and the attack is rolled against your [[armor]].
  defence: avoids
  automation: applied
  left_to_you: >-
    You choose the square, and the GM judges whether you have been in it before.

- id: share-fate
  name: Share Fate
  summary: Take less damage from one creature, and deal that damage back to it.
  asks:
    - reflect damage
    - thorns
    - link my life to an enemy
    - send damage back to the attacker
    - mirror wounds onto a foe
    - voodoo doll
    - hurt me and you get hurt
    - soul bond with an enemy
    - retribution damage
  kind: boon
  attribute: balance
  patron: kali-sudo
  tradition: graceful-crane
  speed: [focus]
  cost: {karma: 2}
  inputs:
    turns-held: {name: turns already held}
  amounts: {x: balance, y: self}
  text: |
    Choose one creature. While you maintain focus, each time that it would damage you:

    - You take X less damage.
    - It takes the damage that you prevented, plus Y.

    X is your Balance modifier, and Y is this skill's modifier. If X is 3 and Y is 2, a hit for 8 deals 5 to you and 5
    to the creature.

    To maintain focus, roll again at the start of each of your later turns. The DC rises by 2 each time. These rolls
    take no action and have no cost. You can end the effect at any time.
  checks:
    - dc: 12 + target.intuition + 2 * turns-held
      success: The effect starts, or lasts for another turn.
      failure: If you were maintaining the effect, it ends.
      then:
        - on: [success]
          lasting:
            adjusts:
              - {to: [damage-reduction], by: x, versus: linked, ask: It is from the creature that I bound}
              - {to: [damage-returned], by: y}
  held: until-failure
  keeps_target: true
  counts: turns-held
  automation: applied
  left_to_you: >-
    Tap Maintain as each of your turns starts. A sheet alone asks whether the damage came from that creature and tells
    you how much goes back, and the GM applies it.

- id: freshwater-song
  name: Freshwater Song
  summary: Give one of your own skills or attributes an extra die for a few turns.
  asks:
    - buff myself
    - temporary stat boost
    - add a die to a skill
    - enhance ability
    - guidance on myself
    - sing to power up
    - plus one die for a while
  kind: boon
  attribute: balance
  patron: kali-sudo
  tradition: graceful-crane
  speed: [focus]
  cost: {balance: 1}
  amounts: {x: balance}
  text: |
    Choose one of your attributes or skills, other than this one. It gains one die for X turns.

    X is your Balance modifier. With 3 dice in Balance, the boost lasts 3 turns.

    The extra die counts in rolls and formulas. It cannot pay [[costs]], be spent as Karma or raise your Resolve.
  checks:
    - dc: 12 - balance
      success: That pool has one extra die for X turns.
      then:
        - {on: [success], lasting: {turns: x, adjusts: [{to: [chosen-pool], by: 1}]}}
  automation: applied

- id: wild-allegiance
  name: Wild Allegiance
  summary: Add dice to your own or an ally's skill or attribute, or remove dice from an enemy's attribute.
  asks:
    - buff an ally
    - debuff an enemy
    - boost a teammate's stat
    - bless or bane
    - bardic inspiration
    - hex a foe's attribute
    - lend dice to a friend
    - support power that helps or hinders
  kind: boon
  attribute: balance
  patron: kali-sudo
  tradition: graceful-crane
  speed: [flash]
  requires: {skill: freshwater-song, mastery: 1}
  cost: {balance: 3}
  amounts: {x: half(balance)}
  text: |
    Each use does one of two things:

    - **Help.** You or an ally gains X dice in one attribute, or in one skill other than this.
    - **Hinder.** An enemy loses X dice from one attribute.

    X is half your Balance modifier, rounded up. With 5 dice in Balance, the change is 3 dice for 3 turns.

    The extra dice count in rolls and formulas. They cannot pay [[costs]], be spent as Karma or raise Resolve.
  checks:
    - dc: 16 - balance
      success: The change that you chose lasts for X turns.
      then:
        - on: [success]
          ask: Boost myself
          lowers: attributes
          lasting: {turns: x, adjusts: [{to: [chosen-pool], by: x * direction}]}
  inputs:
    direction: {name: "1 to help, −1 to hinder", start: 1, minimum: -1, maximum: 1}
  automation: applied
  left_to_you: >-
    A sheet alone can boost only you. The GM screen changes an ally or an enemy.

- id: redirect-animosity
  name: Redirect Animosity
  summary: Reduce the damage of an attack on you, and take that many dice from the attacker's attributes.
  asks:
    - absorb a hit and weaken the attacker
    - drain an attacker's stats
    - turn their aggression against them
    - sap the strength of whoever hits me
    - defensive debuff reaction
    - blocked damage costs them dice
  kind: boon
  attribute: balance
  patron: kali-sudo
  tradition: graceful-crane
  speed: [flash]
  reaction: true
  requires:
    all:
      - {skill: freshwater-song, mastery: 1}
      - {skill: wild-allegiance, mastery: 1}
  use_requires: {situation: An enemy is attacking you}
  cost: {balance: 2, karma: 2}
  amounts: {x: self}
  text: |
    On a success, you take X less damage from the attack. For each point of damage prevented, you may remove one die
    from the attacker's attributes for X turns, divided as you like.

    X is this skill's modifier (your number of dice in it). With 4 dice you prevent 4 damage, and could remove three
    dice of their Muscle and one of their Balance for 4 turns.
  checks:
    - dc: 20 - balance
      success: >
        You take X less damage. For each point stopped, you may remove one of the attacker's attribute dice for X turns.
      then:
        - {on: [success], lasting: {id: guard, until: damage, adjusts: [{to: [damage-reduction], by: x}]}}
        - after: guard
          only_if: damage-prevented
          name: Dice to take from the attacker
          lasting: {id: take-dice, turns: 0, offers: Take dice, charges: damage-prevented}
        - {offered_by: take-dice, spends: dice-taken, name: Dice that the attacker loses, amount: dice-taken}
        - offered_by: take-dice
          target: true
          lowers: attributes
          lasting: {turns: x, stacks: true, adjusts: [{to: [chosen-pool], by: -dice-taken}]}
  defence: softens
  inputs:
    dice-taken: {name: dice to take from this attribute, start: 1, minimum: 1, maximum: 60}
  automation: applied
  left_to_you: >-
    On the GM screen, choose it as the defense in the attack's form. With a sheet alone, roll it before you enter the
    damage. Then tap Take dice for each attribute that you choose. Only the GM screen takes them from the attacker.
