# yaml-language-server: $schema=../../.schemas/talents.json
- name: Lucky break
  summary: Spend 1 Luck to add 2 to your next roll.
  cost: {luck: 1}
  # What the sheet does when you use it.
  then:
    lasting: {until: roll, adjusts: {to: [check, attack], by: 2}}
- name: Light feet
  summary: Add 1 to a check while you are sneaking.
  # With `ask`, the roll offers it as a switch.
  adjusts: {to: check, by: 1, ask: Sneaking}
- name: Second wind
  summary: Regain 1d6 Health, once between rests.
  limits: {per: rest, uses: 1}
  then: {heal: d6}
- name: Battle cry
  summary: Leave a foe Rattled.
  requires: might >= 1
  roll: check
  stat: might
  results:
    success: The foe is Rattled.
  then: {on: success, target: true, condition: rattled}
