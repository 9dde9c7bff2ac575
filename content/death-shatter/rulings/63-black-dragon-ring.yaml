- id: draconic-rage-needs-no-roll
  name: Draconic Rage needs no roll
  topic: Black Dragon Ring boons
  asks: [can Draconic Rage fail, do two rages stack]
  book:
    - Its entry has no DC, and harms other creatures near you.
    - In the Bad Luck examples, Trixie rolls it and rolls badly.
  ruling: >-
    Draconic Rage always activates, and the roll in Trixie's example is its damage. It damages allies and enemies alike,
    once a round. Two rages do not stack.
  why: The entry spares nobody but you.
  touches: [draconic-rage, karma-dice]

- id: black-flame-armor
  name: Black Flame Armor is not worn armor
  topic: Black Dragon Ring boons
  asks: [does Black Flame Armor cancel Armorless]
  book:
    - Blackened Scales lets you equip it and gives it no statistics.
    - Molten Invulnerability, Armorless and Movement Freedom all need you to wear no armor.
  ruling: >-
    Molten Invulnerability, Armorless and Movement Freedom keep working while you wear the Black Flame Armor. The GM
    sets its armor value.
  why: Molten Invulnerability requires Blackened Scales, so one should not cancel the other.
  touches:
    - blackened-scales
    - molten-invulnerability
    - koriast-avatar-of-the-black-flame
    - armor
    - armorless
    - movement-freedom

- id: boons-without-a-dc
  name: Boons with no DC
  topic: Black Dragon Ring boons
  asks: [what do I roll against when a boon lists no DC]
  book:
    - Blackened Scales and Unstoppable Momentum have no DC, and Blood Fire Tongue has no roll to hit.
    - Clairvoyance, Command and the netrunning boons leave the DC to the GM.
  ruling: >-
    Blackened Scales and Unstoppable Momentum work without a roll. Blood Fire Tongue's roll is its damage to one target,
    who avoids it with a Dodge at least as high. The GM sets the DC for the rest.
  why: This adds as little as possible to what is written.
  touches: [blackened-scales, blood-fire-tongue, unstoppable-momentum]

- id: koriast-requirements
  name: Learning to become Koriast
  topic: Black Dragon Ring boons
  asks: [is Draconic Invulnerability the same as Molten Invulnerability]
  book:
    - >-
      The boon requires Draconic Invulnerability, which is not in the skill list, and Mastery 2 in one requirement or
      both.
    - It adds dice to Flying, which needs an apparatus and drains Balance.
  ruling: >-
    You need one die in Molten Invulnerability, and Mastery 2 in Blood Fire Ancestry. The wings count as a flying
    apparatus, and Flying still has its cost.
  why: It looks as though the boon was renamed and this line was missed.
  touches: [koriast-avatar-of-the-black-flame, molten-invulnerability]

- id: black-flame-armor-value
  name: The Black Flame Armor does not add to other armor
  topic: Black Dragon Ring boons
  asks: [can Koriast wear the Black Flame Armor over plate]
  book:
    - Blackened Scales needs you to wear no armor. Koriast lets you put on the same armor, and does not say so.
  ruling: >-
    As Koriast too, you can put it on only if you wear no armor. Its value replaces whatever the GM gave your bare skin.
  why: No rule in the book adds two armor values together.
  touches: [koriast-avatar-of-the-black-flame, blackened-scales]
