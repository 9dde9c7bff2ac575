name: Saltbell
summary: Ring the bells, and hold back what comes in with the tide. Roll two exploding dice, and add them.
credit: This is an example game. A language model wrote it, and no people have playtested it.

collections:
  attributes:
    summary: Each attribute is a die, from a d4 to a d12.
    rating: {kind: step-die, array: [8, 6, 6]}
  skills:
    summary: A skill is a second die to roll beside an attribute. An untrained skill has none.
    rating: {kind: step-die, steps: [0, 4, 6, 8, 10, 12]}
    roll: test
  chimes:
    summary: A chime is a spell. The more Breath you give it, the stronger and the harder it is.
    roll: cast
  weapons:
    summary: A hit deals the weapon's die and half the margin.
    worn: true
    roll: melee
    fields:
      hurt: {name: Damage, kind: dice}
      price: {kind: number, unit: penny|pence}
  gear:
    singular: Item
    summary: Only your best armour counts.
    fields:
      plating: {kind: number}
      bulk: {kind: number}
      price: {kind: number, unit: penny|pence}
  knacks:
    summary: Every ringer can do these.
    everyone: true
  foes:
    fields:
      hurt: {name: Damage, kind: dice}

budgets:
  skill-steps: {name: skill step, collections: skills, total: 6, cap: 3, must_be_spent: true}
picks:
  first-chime: {collection: chimes}
  weapon: {collection: weapons}

rolls:
  test:
    dice: d(stat)! + d(skill)! + (push)d6! + bonus
    words: an attribute die and the skill die, which both explode, against the difficulty
    target: difficulty
    see: rules/tests
    inputs:
      difficulty: {options: {Easy: 5, Fair: 8, Hard: 12}, start: 8}
      push: {name: Spend 1 Luck for a d6, switch: true}
    cost: {luck: push}
    reroll: {cost: {luck: 1}, times: 3}
    outcomes:
      - {name: Crack, kind: failure, when: highest = 1, words: Every die shows a 1, then: {change: {luck: 1}}}
      - {name: Peal, kind: success, when: margin >= 5, text: "You succeed, and gain something more."}
      - {name: Success, kind: success, when: margin >= 0}
      - {name: Failure, kind: failure}
  melee:
    dice: d(brawn)! + d(blades)! + bonus
    against: d(target.grace)! + d(target.wading)! - target.wounds
    words: Brawn and Blades, against the target's Grace and Wading less their Wounds
    see: rules/fighting
    reroll: {cost: {luck: 1}, times: 3}
    outcomes:
      - {name: Hit, kind: success, when: margin > 0, then: {target: true, damage: hurt + half(margin)}}
      - {name: Riposte, kind: failure, when: margin <= -5, words: You lose by 5 or more, then: {damage: 1, ignores_armor: true}}
      - {name: Miss, kind: failure}
  shot:
    dice: d(grace)! + d(slings)! + bonus
    against: d(target.grace)! + d(target.wading)! - target.wounds
    words: Grace and Slings, against the target's Grace and Wading less their Wounds
    see: rules/fighting
    reroll: {cost: {luck: 1}, times: 3}
    outcomes:
      - {name: Hit, kind: success, when: margin > 0, then: {target: true, damage: hurt + half(margin)}}
      - {name: Miss, kind: failure}
  cast:
    dice: d(nerve)! + d(ringing)! + bonus
    target: 4 + 2 * power
    words: Nerve and Ringing, against 4 and 2 more for each point of Power
    see: rules/ringing-a-chime
    inputs:
      power: {name: Power, minimum: 1, maximum: rank + 1}
    cost: {breath: power}
    reroll: {cost: {luck: 1}, times: 3}
    then: {on: failure, change: {breath: power - 1}, words: You get back all the Breath but 1.}

stats:
  armour: {formula: best.plating, words: The best plating that you wear., see: rules/fighting}
  rank:
    formula: 1 + taken.rise-in-rank
    names: {1: Clapper, 2: Ringer, 3: Warden, 4: Bellmaster}
    words: You start as a Clapper, of rank 1.
resources:
  vigour: {maximum: 4 + half(brawn), start: full, resets_at: night, see: rules/fighting}
  wounds: {maximum: 3, style: track, gains: {night: -1}, see: rules/fighting}
  luck: {start: 3, maximum: 5, resets_at: session, see: rules/tests}
  breath: {maximum: half(nerve) + rank, start: full, resets_at: night, see: rules/ringing-a-chime}
  pence: {start: 30, noun: penny|pence}
  xp: {name: XP}
health: vigour
damage:
  armor: armour
  overflows_to: wounds
  then: {only_if: hit >= 4, change: {wounds: 1}}
predicates:
  down: wounds >= 3 or (foe and vigour = 0)
inventory: {collections: [weapons, gear], capacity: brawn + 2, size: bulk, price: price, currency: pence}
moments:
  night: {name: Sleep, text: "You regain your Vigour and Breath, and heal 1 Wound."}
  session: {name: New session, text: Your Luck goes back to 3.}
turns: {initiative: d(grace)! - wounds}

random_names: [Oona, Bram, Isla, Corin]
ready_made:
  - id: oona
    summary: A ringer with a boathook.
    build:
      name: Oona
      attributes: {brawn: d8, grace: d6, nerve: d6}
      skills: {blades: d6, ringing: d6, wading: d6}
      first-chime: toll
      weapon: boathook
