- id: defensive-roll
  name: Defensive Roll
  aliases: [defend, defence, defense]
  mentions: [Defensive Roll]
  summary: When someone attacks you, roll Resolve against their attack roll.
  asks:
    - block or dodge an attack
    - what do I roll when attacked
    - saving throw
    - avoid getting hit
    - armor class
    - AC
    - parry a blow
    - someone is shooting at me
    - defend with Deft or Resolve
  group: defence
  skill: resolve
  speed: [called-for]
  checks:
    - {name: Resolve, kind: defence, skill: resolve, retaliation: true}
    - {name: Deft, kind: defence, skill: deft}
  text: |
    You defend against a Ranged Attack or a Melee Attack with Resolve. Sometimes the Event Director asks for Deft
    instead, and you always use Deft against a Maul. Only a defense with Resolve can earn a Retaliation.
  see_also: [attacks]

- id: retaliation
  name: Retaliation
  aliases: [retaliate, counterattack]
  mentions: [Retaliation, Retaliate]
  summary: >-
    When your Resolve roll beats an attack by {retaliation-margin} or more, you may make the attacker lose
    {retaliation-damage} HP.
  asks:
    - strike back after a great defense
    - damage my attacker when they miss
    - punish a miss
    - automatic counter damage
    - perfect parry
    - defended by a huge margin
    - hurt them back without rolling
  group: defence
  skill: resolve
  speed: [reaction]
  tags: [attack, hostile]
  range_against: {ranged: gun-range, melee: melee-range}
  trigger:
    event: outclassed
    text: after your Resolve beats an attack by {retaliation-margin} or more
  damage: retaliation-damage
  text: |
    You do not roll for this. Beating the attack by exactly {retaliation-over} is not enough, so against an attack of 8
    you need {8 + retaliation-margin}. The roller for a Defensive Roll shows your chance of earning one.
  see_also: [attacks#retaliation]

- id: resist-grapple
  name: Resist Grapple
  summary: Roll Deft to avoid being Grappled.
  asks:
    - avoid being grabbed
    - defend against a tackle
    - someone tries to wrestle me
    - sidestep a grab
    - saving throw against a hold
  group: defence
  skill: deft
  speed: [called-for]
  gains_on_failure: [grappled]
  checks:
    - {kind: resistance, skill: deft, against: brutal}
  text: Roll this when you are the target of a Grapple.
  ours: The book lists this under Deft's Defensive Roll. The separate name is ours.
