- id: complexity-order
  name: Which complexity is which
  asks: [which weapon type has which rule]
  topic: Weapons and damage
  book:
    - The weapons chapter names Conventional, Mechanical and Energy, then gives three rules with no labels.
  ruling: >-
    The three rules belong to Conventional, Mechanical and Energy weapons in that order, from least damage to most.
  why: The second rule is about jamming and the third about energy, so they match.
  touches: [weapons]

- id: jam-chance
  name: Rolling for a jam or a rupture
  asks: [can a gun jam on the first shot]
  topic: Weapons and damage
  book:
    - The weapons chapter adds 10% with each use, and the weapon fails on a roll under that figure.
    - It does not say whether you add before or after rolling, or whether clearing a jam helps.
  ruling: >-
    Roll first, and raise the chance afterward, to a maximum of 100%. The weapon also fails on a roll equal to the
    chance. Clearing a jam does not lower the chance.
  why: A weapon fresh from maintenance is then safe for one shot, and the percentage is the true chance.
  touches: [jams-and-ruptures]

- id: ruptured-weapons
  name: What a rupture does
  asks: [is a ruptured weapon gone forever]
  topic: Weapons and damage
  book:
    - The weapons chapter says that a rupture destroys the weapon and hurts its wielder.
    - It then explains how to fix one.
  ruling: The weapon is broken until you repair it in downtime. You take its full damage, and its energy effect too.
  why: A weapon that can be fixed has not been permanently destroyed.
  touches: [jams-and-ruptures]

- id: weapon-reach
  name: How far a weapon reaches
  asks: [is melee 5 or 10 feet]
  topic: Weapons and damage
  book:
    - Melee weapons reach 5 to 10 ft, by size. A gun's range is in its description, and there are no descriptions.
  ruling: Write down a range for each weapon. It is {melee-reach} ft unless the GM gives it more.
  why: The book has nothing to work it out from.
  touches: [weapons]

- id: fire-adds-up
  name: Fire adds up very fast
  asks: [is Fire overpowered]
  topic: Weapons and damage
  book:
    - Fire uses one number for both the damage each turn and the number of turns.
  ruling: >-
    We play it as written. A hit for 10 deals {fire-total: damage=10} extra damage in all, or
    {vulnerable-fire-total: damage=10} to a vulnerable target. A table setting limits the number of turns.
  why: It may be more than the author meant, but the wording leaves no doubt.
  touches: [damage-types]

- id: energy-does-not-stack
  name: Energy effects do not stack
  asks: [hit by Fire twice, does burning stack]
  topic: Weapons and damage
  book:
    - The rules for Fire, Cryo and Disruption do not cover a second hit, or Cryo that takes more speed than you have.
  ruling: >-
    If a creature gets two effects of the same type, it keeps only the stronger. Cryo cannot reduce movement speed below
    zero, and what is left rounds down as usual.
  why: One fire at a time is deadly enough.
  touches: [damage-types]

- id: vulnerable-to-disruption
  name: Being vulnerable to Disruption
  asks: [does a target weak to Disruption lose skill dice]
  topic: Weapons and damage
  book:
    - Disruption takes dice from attributes and skills, but from a vulnerable target it takes only attribute dice.
    - Mass Reprogram deals Disruption damage, with no ordinary damage to size it by.
  ruling: >-
    A vulnerable target loses {vulnerable-disruption-dice} dice from skills as well. Disruption never causes Bad Luck or
    changes maximum Resolve. For Mass Reprogram, the damage is the number of systems.
  why: A weakness should not protect your skills.
  touches: [damage-types, mass-reprogram]

- id: untyped-damage
  name: Damage with no type
  asks: [does black flame count as Fire damage]
  topic: Weapons and damage
  book:
    - The Black Dragon boons burn with black flame and never call it Fire damage.
    - Various skills double, halve or reduce damage, in no stated order.
  ruling: >-
    Damage has a type only if its weapon or skill says so. Add bonuses first, then double, then halve, then subtract
    reductions. Damage cannot go below zero.
  why: As Fire, those boons would do many times their printed damage.
  touches: [damage-types, draconic-rage, blood-fire-tongue]
