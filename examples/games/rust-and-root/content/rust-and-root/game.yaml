name: Rust and Root
summary: Bring salvage out of the overgrown city. Roll a d20 under your ability, and count your slots.
credit: This is an example game. A language model wrote it, and no people have playtested it. Its saves, armor
  and slots follow the form of Into the Odd, by Chris McDowall, and of Cairn, by Yochai Gal.

collections:
  backgrounds:
    summary: Your background is the work that you did before, and the gear that you kept.
  abilities:
    summary: To save, roll a d20 at or under the ability.
    rating: {roll: 3d6, arrange: true, maximum: 18, drains: true, resets_at: week}
    roll: save
  weapons:
    summary: An attack always hits. Roll the weapon's die for damage.
    roll: attack
    fields:
      damage: {kind: dice, required: true, filter: true}
      slots: {kind: number}
      price: {kind: number, unit: cog|cogs}
      tags: {kind: tags, options: [Ranged, Loud, Two-handed], filter: true}
  armor:
    singular: Armor
    summary: Armor comes off every hit, up to {armor-limit} in all.
    worn: true
    fields:
      protection: {kind: number}
      slots: {kind: number}
      price: {kind: number, unit: cog|cogs}
  supplies:
    summary: Each takes one slot unless it says otherwise.
    fields:
      slots: {kind: number}
      price: {kind: number, unit: cog|cogs}

numbers: {armor-limit: 3, slot-count: 10}

rolls:
  save:
    dice: d20
    under: stat + bonus
    see: rules/saves
    inputs:
      edge: {name: Odds, options: {Even: 0, In your favour: 1, Against you: -1}}
    instead:
      - {when: edge > 0, dice: 2d20kl1}
      - {when: edge < 0, dice: 2d20kh1}
    outcomes:
      - {name: Triumph, kind: success, when: natural = 1, text: "You succeed, whatever your ability."}
      - {name: Blunder, kind: failure, when: natural = 20, text: "You fail, whatever your ability."}
      - {name: Success, kind: success, when: total <= target}
      - {name: Failure, kind: failure}
  attack:
    dice: damage
    see: rules/fighting
    then: {target: true, damage: total}

stats:
  armor-value: {name: Armor, formula: "min(total.protection, armor-limit)", see: rules/fighting}
  max-guard: {name: Guard, roll: d6, hidden: true}
  starting-cogs: {name: Cogs, roll: 3d6, hidden: true}
resources:
  guard: {maximum: max-guard, start: full, resets_at: breather, see: rules/fighting}
  cogs: {noun: cog, start: starting-cogs, see: rules/slots}
health: guard
damage: {armor: armor-value, overflows_to: strength, see: rules/fighting}
predicates: {down: strength <= 0}
down_word: Dead
turns: {initiative: d6 + agility / 4}

picks:
  background: {collection: backgrounds}
inventory:
  collections: [weapons, armor, supplies]
  capacity: slot-count
  size: slots
  price: price
  currency: cogs
  see: rules/slots

moments:
  breather: {name: Take a breather, text: You regain all your Guard., see: rules/fighting}
  week: {name: Rest for a week, text: You regain all your Guard and abilities., includes: breather}

random_names: [Alder, Bolt, Fern, Rivet, Sedge, Tansy]
ready_made:
  - id: rivet
    summary: A bridge guard in a door's worth of plate.
    build: {name: Rivet, background: bridge-guard, abilities: {strength: 14, agility: 9, will: 10}, max-guard: 5, starting-cogs: 8}
  - id: tansy
    summary: A forager with a sling and a poultice.
    build: {name: Tansy, background: forager, abilities: {strength: 8, agility: 13, will: 12}, max-guard: 4, starting-cogs: 12}
