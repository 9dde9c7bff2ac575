- id: avatar-of-the-grand-master
  name: Avatar of the Grand Master
  summary: Become the warrior spirit Akali-So, with extra dice in eight physical skills.
  asks:
    - monk ultimate ability
    - master all four styles
    - transform into Akali-So
    - Kali-Sudo capstone
    - ultra instinct
    - channel the warrior spirit
    - boost eight skills at once
    - reward for learning every tradition
  kind: boon
  attribute: balance
  patron: kali-sudo
  speed: [focus]
  requires:
    all:
      - {skill: tigers-paw}
      - {skill: drunken-turtle}
      - {skill: guarded-mantis}
      - {skill: graceful-crane}
  cost: {karma: 4}
  amounts: {x: balance}
  text: |
    You try to embody the warrior spirit Akali-So. While transformed, you have X extra dice in each of these skills:

    - Acrobatics, Climbing and Jumping
    - Dodge and Parry
    - Lift and Stamina
    - [[stealth]]

    X is your Balance modifier. With 4 dice in Balance, you gain 4 dice in each skill for 4 turns.
  checks:
    - dc: 22 - balance
      success: Transforming takes your whole turn, with no other actions. You have the extra dice for X turns.
      then:
        - on: [success]
          lasting:
            turns: x
            adjusts:
              - {to: [acrobatics, climbing, jumping, dodge, parry, lift, stamina, stealth], by: x}
  see_also: [fighting-traditions]
  actions: all
  actions_on: success
  automation: applied
  left_to_you: >-
    A sheet alone does not count actions, so remember there that transforming takes your whole turn.
