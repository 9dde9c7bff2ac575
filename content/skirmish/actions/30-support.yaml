- id: intimidate
  name: Intimidate
  summary: Give one enemy disadvantage on their next attack.
  asks:
    - scare an enemy
    - debuff an enemy's attack
    - threaten
    - make a foe more likely to miss
    - menacing glare
    - vicious mockery
    - rattle an opponent
    - psych them out
  group: support
  skill: charm
  speed: [action]
  tags: [support, hostile]
  range: support-range
  inflicts: [intimidated]
  critical_inflicts: [critically-intimidated]
  checks:
    - {kind: support, skill: charm}
  text: On a critical, their next roll also comes out [[criticals#intimidate|one step worse]].
  see_also: [support]

- id: taunt
  name: Taunt
  summary: On their next turn, one target can take hostile actions only against you.
  asks:
    - draw aggro
    - make an enemy attack me
    - provoke
    - protect my allies
    - pull threat
    - goad or insult a foe
    - get their attention off my friend
    - compelled duel
    - tanking move
  group: support
  skill: charm
  speed: [action]
  tags: [support, hostile]
  range: support-range
  inflicts: [taunted]
  checks:
    - {kind: support, skill: charm}
  text: They do not have to attack you. They can still move, help a friend or do anything else that is not hostile.
  see_also: [support]

- id: inspire
  name: Inspire
  summary: Give one target advantage on their next attack.
  asks:
    - buff an ally
    - encourage a teammate
    - help someone hit
    - bardic inspiration
    - pep talk
    - cheer someone on
    - grant advantage
    - help action
  group: support
  skill: charm
  speed: [action]
  tags: [support]
  range: support-range
  inflicts: [inspired]
  checks:
    - {kind: support, skill: charm}
  text: The advantage applies to their next attack roll, and is used up whether that attack hits or misses.
  see_also: [support]

- id: instruct
  name: Instruct
  summary: Add {instruct-damage} to the damage of one target's next hit.
  asks:
    - boost an ally's damage
    - give orders
    - extra damage for a teammate
    - point out a weak spot
    - coach a friend
    - tell them where to hit
    - tactical advice
    - make an ally hit harder
  group: support
  skill: wit
  speed: [action]
  tags: [support]
  range: support-range
  inflicts: [instructed]
  checks:
    - {kind: support, skill: wit}
  text: A miss does not use up the bonus, but it expires at the end of the target's next turn.
  see_also: [support]

- id: heal
  name: Heal
  aliases: [first aid]
  everyday_word: true
  mentions: [Heal]
  summary: Restore {healed-hp} HP to an adjacent Wounded target.
  asks:
    - bandage a teammate
    - can I heal myself
    - can I heal someone at 3 HP
    - restore health
    - patch up an ally
    - use a medkit
    - cure wounds
    - stitch someone up
    - treat an injury
  group: support
  skill: wit
  speed: [action]
  range: melee-range
  heals: {lowest: 1, highest: wounded-hp, by: healed-hp}
  checks:
    - {kind: support, skill: wit}
  text: |
    You cannot heal anyone who has {wounded-hp + 1} HP or more. Someone at 0 needs a Medic's Enhanced Heal.

    Heal is rolled like a support action but is not one, so a Rallying Cry cannot include it.
  unwritten: The book does not say whether you may heal yourself.
  see_also: [hit-points#healing]
