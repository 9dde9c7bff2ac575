- id: tigers-paw
  name: Tigers Paw
  summary: A Kali-Sudo fighting tradition that lets you roll Stealth in combat as a free action.
  asks:
    - ninja fighting style
    - hide as a free action
    - assassin monk
    - rogue style monk
    - cunning action
    - vanish mid-fight
    - stealth school of Kali-Sudo
    - way of shadow
  kind: tradition
  attribute: balance
  patron: kali-sudo
  speed: [passive]
  grants: [{one_of: [shroud-claw, student-of-the-moon]}, {one_of: [stealth]}]
  text: |
    Once a turn in combat, you can make a Stealth check as a free action. It does not count toward your [[actions]] for
    the turn.
  see_also: [fighting-traditions]
  effects:
    - {to: [actionless-stealth], by: 1}
  automation: applied
  left_to_you: >-
    A sheet alone does not count actions, so this matters only on the GM screen. The GM says whether there is anywhere
    to hide.

- id: shroud-claw
  name: Shroud Claw
  summary: Attack from stealth for double damage.
  asks:
    - sneak attack
    - backstab
    - double damage from stealth
    - assassinate
    - stealth kill
    - ambush critical
    - 2x damage when unseen
    - strike an unaware guard
  kind: boon
  attribute: balance
  patron: kali-sudo
  tradition: tigers-paw
  speed: [flash]
  use_requires: {situation: You are attacking from stealth}
  cost: {mettle: 1}
  text: |
    When you attack from stealth, roll this just before the attack roll. If both rolls succeed, you deal double damage,
    so 7 damage becomes 14.
  checks:
    - dc: 14 - stealth
      success: If the attack then hits, its damage is doubled.
      failure: The attack goes ahead with no bonus.
      then:
        - {on: [success], lasting: {until: attack, turns: 0, adjusts: [{to: [damage-doublings], by: 1}]}}
  see_also: [hidden, attacks]
  automation: applied
  left_to_you: >-
    The GM judges whether you are attacking from stealth.

- id: dark-strike
  name: Dark Strike
  summary: Follow a hit with a free second attack.
  asks:
    - extra attack
    - attack twice
    - bonus attack after hitting
    - flurry of blows
    - follow-up swing
    - one-two combo
    - multiattack
    - double hit
  kind: boon
  attribute: balance
  patron: kali-sudo
  tradition: tigers-paw
  speed: [flash]
  cost: {mettle: 2}
  text: Roll this just before any attack roll. You do not need to be hidden.
  checks:
    - dc: 18 - balance
      success: If the attack then hits, you get one more attack roll for free.
      failure: The attack goes ahead with no bonus.
      then:
        - {on: [success], lasting: {id: strike, until: attack, turns: 0}}
        - after: strike
          only_if: attack-hit
          name: Dark Strike's free attack
          lasting: {until: attack, turns: 0, adjusts: [{to: [free-attacks], by: 1}]}
  see_also: [attacks]
  automation: applied
  left_to_you: >-
    A sheet that is given no DC for the attack offers the free attack anyway, so end it if you missed.

- id: student-of-the-moon
  name: Student of the Moon
  summary: Roll again when you fail a Stealth check, with a bonus.
  asks:
    - reroll stealth
    - retry a failed sneak
    - second chance to hide
    - "I got spotted, can I retry"
    - recover from botched sneaking
    - stealth do-over
    - save a blown hide check
  kind: boon
  attribute: balance
  patron: kali-sudo
  tradition: tigers-paw
  speed: [passive]
  use_requires: {situation: You have just failed a Stealth check}
  daily_limit: x
  amounts: {x: self}
  inflicts: [hidden]
  text: |
    When you fail a Stealth check, you may roll this skill against the same DC and add X to the total. You can do this X
    times a day.

    X is this skill's modifier (your number of dice in it). With 2 dice, you roll 2d6+2, up to twice a day.
  checks:
    - gm_dc: true
      bonus: x
      success: The Stealth check succeeds after all.
      failure: The Stealth check still fails.
  automation: applied
  left_to_you: >-
    Use it only after a failed Stealth check, and type the same DC. Add Hidden yourself if you want to track it.

- id: shadows-embrace
  name: Shadow's Embrace
  aliases: [Shadows Embrace]
  summary: Gain an extra flash action, and damage enemies who cannot find you while you hide.
  asks:
    - get more actions per turn
    - scare enemies while hidden
    - cause panic from the shadows
    - third action every turn
    - permanent haste
    - terrorize foes from the darkness
    - fear damage while I lurk
    - additional bonus action
  kind: boon
  attribute: balance
  patron: kali-sudo
  tradition: tigers-paw
  speed: [passive]
  requires:
    any:
      - {skill: shroud-claw, mastery: 1}
      - {skill: student-of-the-moon, mastery: 1}
  amounts: {x: half(balance)}
  inflicts: [panicked]
  text: |
    You have one extra flash action every turn.

    An enemy who knows that you are near, but cannot find you because a Stealth check has [[hidden|hidden]] you, must
    also make a contest. As early as possible in each of their turns, roll your Intimidation against their Intuition.
    Then roll this skill for the damage.

    X is half your Balance modifier, rounded up. With 3 dice in Balance, a tie leaves them Panicked for 2 turns.
  checks:
    - name: Contest
      pool: intimidation
      against: intuition
      success: Roll Shadow's Embrace and halve the total, rounding up. They take that much damage.
      failure: They still take 1 damage.
      tie: They are Panicked for X turns.
      then:
        - {on: [failure], target: true, harm: 1}
        - {on: [tie], target: true, lasting: {condition: panicked, turns: x}}
    - name: Damage
      measures: damage before halving
      follows: true
      then:
        - {name: Damage, amount: half(total)}
        - {target: true, harm: half(total)}
  see_also: [actions]
  effects:
    - {to: [flash-actions], by: 1}
  automation: applied
  left_to_you: >-
    The GM says which enemies are looking for you, and you roll the contest on their turns. After a win, roll Damage. A
    sheet alone does not change the enemy.

- id: death-leap
  name: Death Leap
  summary: Drop or launch yourself at an enemy from a height or a wall, for extra blunt damage.
  asks:
    - drop on an enemy from above
    - plunging attack
    - wall jump attack
    - pounce from a rooftop
    - air assassination
    - dive bomb a foe
    - leftover movement becomes damage
    - kill that frightens onlookers
    - goomba stomp
  kind: boon
  attribute: balance
  patron: kali-sudo
  tradition: tigers-paw
  speed: [flash]
  requires: {skill: shadows-embrace, mastery: 1}
  use_requires:
    situation: >
      The target is within your available movement, and you are either above it or up against a wall or other solid
      upright surface
  cost: {speed: 2}
  amounts: {x: intimidation}
  inflicts: [terrified]
  text: |
    Roll this just before an attack roll. You drop from above or launch yourself off a wall, which uses all your
    remaining [[movement]].

    The leap deals [[damage-types#physical|blunt damage]] equal to your total on this check, plus 1 for each foot of
    movement that you did not need to reach the target. If you roll 15 with 30 feet of movement, and the target is 20
    feet away, it deals 25.

    If the leap drops its target to 0 Resolve and you have Mastery 1 or more in Intimidation, roll the witness contest
    against each other enemy who saw it. X is your Intimidation modifier.
  checks:
    - name: Leap
      dc: 18 - balance
      success: >-
        The target takes the leap's damage on top of the attack's, and takes it even if the attack misses. The target
        avoids it only by winning with a reaction.
      failure: The attack goes ahead with no bonus.
      then:
        - {on: [success], name: "Blunt damage from the leap, hit or miss", amount: total + spare-feet}
        - on: [success]
          after: leap
          only_if: not attack-avoided
          target: true
          harm: total + spare-feet
          physical: blunt
        - {on: [success], lasting: {id: leap, until: attack, turns: 0}}
        - {after: leap, only_if: not attack-avoided, name: Blunt damage from the leap, amount: total + spare-feet}
    - name: Witness contest
      pool: intimidation
      against: cool
      success: That enemy is Terrified for X turns.
      failure: That enemy is not Terrified.
      tie: That enemy is not Terrified.
      follows: true
      then:
        - {on: [success], target: true, lasting: {condition: terrified, turns: x}}
  inputs:
    spare-feet: {name: feet of movement to spare, maximum: 999}
  automation: applied
  left_to_you: >-
    The GM judges the height or the wall, and you type the feet of movement to spare. The damage comes with your next
    attack. Roll the witness contest yourself when it applies. A sheet alone tells you the damage, and the GM applies
    it.
