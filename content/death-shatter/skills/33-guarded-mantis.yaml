- id: guarded-mantis
  name: Guarded Mantis
  summary: A Kali-Sudo fighting tradition that gives you a free attack on an enemy who attacks you three times in a row.
  asks:
    - defensive fighting style
    - free attack after being attacked three times
    - counter fighter monk
    - parry build
    - punish an enemy who keeps attacking me
    - patient duelist school
    - third attack triggers a free strike
  kind: tradition
  attribute: balance
  patron: kali-sudo
  speed: [passive]
  grants: [{one_of: [dodge]}, {one_of: [parry]}, {one_of: [counter-strike, hypnotic-sway]}]
  flavour: >-
    You read an enemy's patterns in a split second, tire them out with your defense, and wait for the moment to strike.
  text: |
    When one enemy attacks you for the third time in a row, you immediately make a free flash attack against it. The DC
    is half its [[armor]], rounded up, so armor 9 gives DC 5.

    The count starts over after your free attack is offered, or if that enemy attacks anyone else.
  see_also: [fighting-traditions]
  prompted_when: step(attacks-in-a-row, 3) = attacks-in-a-row
  then:
    - name: Guarded Mantis's free attack
      lasting:
        until: attack
        turns: 0
        adjusts:
          - to: [free-attacks, armor-halvings]
            by: 1
            versus: linked
            ask: This is my free attack, against half their armor
            ticked: true
  automation: applied
  left_to_you: >-
    The GM screen counts each enemy's attacks and offers the free attack. With a sheet alone, you count them and tap
    this tradition after the third. The GM judges whether the enemy is in reach.

- id: counter-strike
  name: Counter Strike
  summary: Answer a successful Parry with a free attack at half damage.
  asks:
    - riposte
    - counterattack
    - hit back after blocking
    - retaliate after a parry
    - parry and punish
    - block then stab
    - half damage return blow
  kind: boon
  attribute: balance
  patron: kali-sudo
  tradition: guarded-mantis
  speed: [flash]
  reaction: true
  use_requires: {situation: You have just made your first successful Parry of an enemy's turn}
  cost: {lift: 1}
  cost_on_failure: {balance: 1}
  turn_limit: 1
  text: |
    After a successful Parry, you immediately make a free attack that uses none of your [[actions]]. Roll this skill's
    dice as the attack roll, in place of the dice that your weapon normally uses.

    As with other [[attacks]], the target's [[armor]] is the DC unless they contest it.
  checks:
    - name: Against armor
      gm_dc: true
      success: You hit for half your usual damage, rounded up.
      failure: You miss, and pay with Balance instead of Lift.
      strikes: half
    - name: Against a Dodge
      against: dodge
      success: You hit for half your usual damage, rounded up.
      failure: You miss, and pay with Balance instead of Lift.
      tie: You miss, and pay with Balance instead of Lift.
      wins_ties: false
      strikes: half
    - name: Against a Parry
      against: parry
      success: You hit for half your usual damage, rounded up.
      failure: You miss, and pay with Balance instead of Lift.
      tie: You miss, and pay with Balance instead of Lift.
      wins_ties: false
      strikes: half
  see_also: [eerie-stillness]
  actions: none
  prompted_when: avoided-with.parry
  automation: applied
  left_to_you: >-
    The GM screen offers it after a successful Parry. With a sheet alone, use it yourself at that moment. The GM judges
    whether the enemy is in reach.

- id: hypnotic-sway
  name: Hypnotic Sway
  summary: Hypnotize one enemy so that it can attack only you and its armor is {armor-lost} lower.
  asks:
    - draw aggro
    - taunt an enemy into attacking me
    - lower an enemy's AC
    - hypnosis
    - force a foe to target me
    - compelled duel
    - snake charmer dance
    - pull threat off my allies
    - minus 2 enemy armor
  kind: boon
  attribute: balance
  patron: kali-sudo
  tradition: guarded-mantis
  speed: [focus]
  cost: {bluff: 1}
  other_cost: moving exactly 5 feet on every turn that you hold it
  inputs:
    turns-held: {name: turns already held}
  amounts: {armor-lost: 2}
  inflicts: [hypnotized, disoriented]
  text: |
    Choose an enemy. While it is Hypnotized:

    - It can attack only you.
    - It rolls with Bad Luck on every check against anyone else. It does not gain Bad Luck Points.
    - Its [[armor]] is {armor-lost} lower.

    To maintain focus, roll again at the start of each of your later turns. The DC rises by 1 each time. These rolls
    take no action and have no cost.

    The effect ends if you fail that roll, or if you do not move exactly 5 feet in a turn. The target is then
    Disoriented until its next turn starts.
  checks:
    - dc: 10 + target.intuition + turns-held
      success: The target is Hypnotized, or stays so.
      failure: If it was Hypnotized, the effect ends, and it is Disoriented until its next turn starts.
      then:
        - on: [success]
          target: true
          lasting:
            id: trance
            condition: hypnotized
            adjusts:
              - {to: [armor-value], by: -armor-lost}
              - {to: [no-attacks, imposed-bad-luck], by: 1, versus: others}
        - {on: [failure], target: true, only_if: turns-held, lasting: {condition: disoriented, turns: 0}}
        - {after: trance, only_if: not condition.disoriented, lasting: {condition: disoriented, turns: 0}}
  held: until-failure
  keeps_target: true
  counts: turns-held
  automation: applied
  left_to_you: >-
    The sheet does not track movement, so end the effect yourself if you do not move exactly 5 feet. Tap Maintain as
    each of your turns starts. Only the GM screen changes the target.

- id: panoramic-senses
  name: Panoramic Senses
  summary: Contest enemies' Stealth checks. Enemies cannot make you Panicked, Surprised or Disoriented.
  asks:
    - immune to surprise
    - cannot be ambushed
    - stop enemies from hiding
    - eyes in the back of my head
    - 360 degree awareness
    - alert feat
    - danger sense
    - nobody sneaks up on me
    - reveal stealthed foes
  kind: boon
  attribute: balance
  patron: kali-sudo
  tradition: guarded-mantis
  speed: [passive]
  requires: {skill: counter-strike, mastery: 1}
  grants: [{one_of: [perception]}]
  amounts: {x: self}
  immunities: [panicked, surprised, disoriented]
  text: |
    No enemy can make you Panicked, Surprised or Disoriented. Your own skills still can when they fail.

    In combat, you may contest any Stealth check that an enemy makes.

    X is this skill's modifier (your number of dice in it). With 2 dice, an enemy who loses fails its Stealth checks for
    2 turns.
  checks:
    - against: stealth
      success: For X turns, every further Stealth check by that enemy fails without a roll.
      failure: Nothing happens.
      tie: Nothing happens.
      then:
        - {on: [success], target: true, name: Fails Stealth, lasting: {turns: x, adjusts: [{to: [fails-stealth], by: 1}]}}
  automation: applied
  left_to_you: >-
    Roll the contest yourself when an enemy tries to hide. Only the GM screen makes that enemy's later Stealth checks
    fail.

- id: eerie-stillness
  name: Eerie Stillness
  summary: Add dice to Counter Strike, and use it for free and without limit when you barely move.
  asks:
    - unlimited counterattacks
    - counter for free by standing still
    - improve counter strike
    - riposte more than once a turn
    - hold my ground stance
    - stay put for free ripostes
    - bonus dice on counterattacks
  kind: boon
  attribute: balance
  patron: kali-sudo
  tradition: guarded-mantis
  speed: [flash, passive]
  reaction: true
  use_requires: {situation: You moved 10 feet or less on your last turn (needed only to activate it)}
  cost: {karma: 2}
  amounts: {x: balance}
  text: |
    **Passive,** at no cost:

    - You may add this skill's dice to the attack roll of any Counter Strike.
    - If you moved no more than 10 feet on your last turn, Counter Strike costs nothing.

    **As a reaction,** you may pay the cost and roll to remove Counter Strike's limit of once a turn. This lasts for X
    turns, where X is your Balance modifier.

    You can learn this without Counter Strike, but it does nothing until you have both.
  checks:
    - name: Activate
      dc: 16 - balance
      success: >
        For X turns, every Parry, yours or an enemy's, lets you Counter Strike as a free reaction. There is no limit to
        how many you make in a turn.
      then:
        - {on: [success], lasting: {turns: x, adjusts: [{to: [unlimited-counter-strike], by: 1}]}}
    - name: Add to a Counter Strike
      measures: attack bonus
      follows: true
  useless_without: [counter-strike]
  effects:
    - {to: [counter-strike], by: self, ask: Add my Eerie Stillness dice}
    - {to: [free-counter-strike], by: 1, ask: I barely moved last turn}
  automation: applied
  left_to_you: >-
    The sheet does not track movement, so tick the switch on Counter Strike when you moved 10 feet or less. After an
    enemy's Parry, use Counter Strike yourself.
