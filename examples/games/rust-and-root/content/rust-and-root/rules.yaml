- name: Saves
  summary: To avoid trouble, roll a d20 at or under an ability.
  text: |
    Roll 1d20. If it is at or under your ability as it now stands, you succeed. A 1 always succeeds, and a 20 always fails.
    When the odds are in your favour, roll two dice and keep the lower. When they are against you, keep the higher.
  sections:
    - {id: outcomes, name: Outcomes, figure: save}
  examples:
    - name: A rotten floor
      text: Tansy has Agility 13, and rolls a 13.
      roll: {pool: agility, values: {stat: 13}, faces: [13]}
- name: Fighting
  summary: Attacks always hit. Damage takes Guard first, and then Strength.
  text: |
    As a fight starts, everyone rolls a d6 and adds a quarter of their Agility. The highest acts first.

    To attack, roll your weapon's die and take off the target's armor. What is left comes off their Guard, and whatever
    their Guard cannot take comes off their Strength. At 0 Strength they are dead. For example, 7 damage against 1 armor
    and 4 Guard takes all the Guard and 2 Strength.

    A breather brings all your Guard back. A week's rest brings your abilities back too.
- name: Slots
  summary: You have {slot-count} slots, and most things take one.
  text: Each item takes one slot unless it says otherwise. Cogs take none. With more than {slot-count} slots filled, you are Encumbered.
