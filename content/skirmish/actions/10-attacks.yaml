- id: ranged-attack
  name: Ranged Attack
  aliases: [shoot, fire, gun]
  mentions: [Ranged Attack, Ranged Attacks]
  summary: Shoot one target with a gun.
  asks:
    - fire my pistol or rifle
    - how much damage does a gun do
    - how do I shoot someone
    - open fire
    - snipe a target
    - pull the trigger
    - take a shot with a shotgun
    - gun down an enemy
  group: attack
  skill: sharp
  speed: [action]
  tags: [attack, ranged, hostile]
  range: gun-range
  damage: attack-damage
  checks:
    - {name: Against Resolve, kind: attack, skill: sharp, against: resolve, retaliation: true}
    - {name: Against Deft, kind: attack, skill: sharp, against: deft}
  text: |
    Choose a target that you can see, and roll Sharp against their Defensive Roll. A hit deals {attack-damage} damage.
    You have disadvantage while you are Engaged with any enemy.
  see_also: [attacks, throw]

- id: throw
  name: Throw
  aliases: [thrown attack, throwing knife, bomb, grenade]
  mentions: []
  summary: Throw a knife or a bomb. This counts as a Ranged Attack.
  asks:
    - how far can I throw
    - toss a molotov
    - explosives
    - lob dynamite
    - hurl a hatchet
    - chuck a rock
    - blast radius
    - grenade distance
  group: attack
  skill: sharp
  speed: [action]
  tags: [attack, ranged, hostile]
  range: thrown-range
  range_is_for_pvp: true
  damage: attack-damage
  checks:
    - {name: Against Resolve, kind: attack, skill: sharp, against: resolve, retaliation: true}
    - {name: Against Deft, kind: attack, skill: sharp, against: deft}
  text: |
    In PvP, you can throw up to {thrown-range} tiles. At other times, the Event Director allows any realistic distance.
  ours: The book treats this as part of Ranged Attack. We gave it a name and a page because its range differs.
  unwritten: The book gives a bomb no blast area.
  see_also: [attacks]

- id: melee-attack
  name: Melee Attack
  aliases: [melee, punch, swing]
  mentions: [Melee Attack, Melee Attacks]
  summary: Attack an adjacent target with a melee weapon or your fists.
  asks:
    - stab someone
    - hit with a sword or bat
    - unarmed damage
    - kick someone
    - bash with a crowbar
    - slash with a machete
    - fistfight
    - close combat strike
  group: attack
  skill: brutal
  speed: [action]
  tags: [attack, melee, hostile]
  range: melee-range
  damage: attack-damage
  checks:
    - {name: Against Resolve, kind: attack, skill: brutal, against: resolve, retaliation: true}
    - {name: Against Deft, kind: attack, skill: brutal, against: deft}
  text: Roll Brutal against the target's Defensive Roll. A hit deals {attack-damage} damage, with or without a weapon.
  see_also: [attacks]

- id: grapple
  name: Grapple
  aliases: [grab, wrestle]
  mentions: [Grapple, Grapples]
  summary: Grab an adjacent target, so that they cannot move on their next turn.
  asks:
    - tackle someone
    - hold an enemy in place
    - restrain
    - bear hug
    - headlock
    - seize someone so they can't flee
    - pin them with my hands
  group: attack
  skill: brutal
  speed: [action]
  tags: [hostile]
  range: melee-range
  inflicts: [grappled]
  checks:
    - {kind: contest, skill: brutal, against: deft}
  text: A Grapple does no damage. Your target may [[resist-grapple|resist]] it, and later try to [[escape-grapple|escape]].

- id: attack-of-opportunity
  name: Attack of Opportunity
  aliases: [AOO, opportunity attack]
  mentions: [Attack of Opportunity, attack of opportunity]
  summary: Attack an enemy who moves out of your Engagement range.
  asks:
    - enemy runs away from me
    - hit someone leaving melee
    - disengage or retreat
    - parting shot
    - free swing at a fleeing foe
    - does walking away provoke
    - punish a retreat
  group: attack
  skill: brutal
  speed: [reaction]
  trigger:
    event: left-reach
    text: when an enemy moves out of your reach
  tags: [attack, melee, hostile]
  range: melee-range
  damage: attack-damage
  checks:
    - {name: Against Resolve, kind: attack, skill: brutal, against: resolve, retaliation: true}
    - {name: Against Deft, kind: attack, skill: brutal, against: deft}
  text: |
    When an enemy leaves your [[engagement|Engagement range]], you may attack them as a reaction. A hit deals
    {attack-damage} damage.
  see_also: [attacks, dismiss]
