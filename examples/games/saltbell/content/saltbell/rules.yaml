- name: Tests
  summary: Roll an attribute die and a skill die, and add them.
  text: |
    Choose the attribute that fits, roll it together with your skill die, and add the two. A die that shows its top face
    explodes: roll it again, and add that too. You succeed if the total reaches the difficulty, which is 5, 8 or 12.

    Before you roll, you may spend 1 Luck to add a d6. After you roll, you may spend 1 Luck to re-roll one die.
  sections:
    - {id: outcomes, name: Outcomes, figure: test}
- name: Fighting
  summary: Both sides roll, and the defender wins ties.
  text: |
    As a fight starts, everyone rolls their Grace die, which explodes, less their Wounds. The highest acts first.

    A hit deals the weapon's die and half the margin, less the target's armour. That comes off their Vigour, and each
    point past their Vigour is a Wound. A hit that deals 4 or more after armour is a Wound too. You are down at 3 Wounds,
    and a foe is also down at 0 Vigour.
  sections:
    - {id: outcomes, name: Outcomes, figure: melee}
- name: Ringing a chime
  summary: Choose how much Breath to spend, and roll Nerve and Ringing.
  text: |
    The Power of a chime is the Breath that you spend, up to 1 more than your rank. The roll must reach 4, and 2 more for
    each point. So 2 Breath
    need an 8. If you fail, you lose only 1 Breath.
