# The shared mechanics that Skirmish runs on. Each skill is a stat too, and the engine adds those.
# A name from numbers.yaml means that number, so a character's own is written `stat.max-hp`.

stats:
  movement:
    name: Movement
    see: actions/movement
    parts:
      - {by: base-movement, name: for everyone}
      - {by: movement - base-movement, name: "for Deft {deft}"}
    minimum: 0
  # An enemy's stat block may give it its own HP and reach. These are 0 for everyone else.
  max-hp:
    name: Maximum HP
    see: rules/hit-points
    parts:
      - {by: max-hp, name: for everyone, when: [not own.max-hp]}
      - {by: own.max-hp, name: from its stat block}
  reach:
    name: Reach
    see: rules/range
    parts:
      - {by: melee-range, name: for everyone, when: [not own.reach]}
      - {by: own.reach, name: from its stat block}

health: hp
resources:
  hp: {name: HP, see: rules/hit-points, start: stat.max-hp, maximum: stat.max-hp, resets_at: [day]}
  dogs: {name: Attack dogs, noun: dog, see: rules/attack-dogs, maximum: 20, largest: 20}
  dogs-dismissed: {name: Dogs dismissed, maximum: 1, largest: 1, resets_at: [fight]}

predicates:
  down: hp = 0
  hurt: hp < stat.max-hp
  has-dog: dogs and not dogs-dismissed
facts:
  down: you are at 0 HP
  hurt: you have lost HP
  has-dog: you have a dog in this combat

picks:
  profession:
    name: profession
    collection: professions
    required: true
    most: 1
    see: rules/making-a-character#profession

budgets:
  skills:
    name: skill point
    collections: [skills]
    total: setting.skill-points
    cap: setting.skill-cap
    see: rules/making-a-character#skill-points

# An opposed roll is judged from the attacker's side, whoever rolls it. The facts of a roll are:
#   margin         the total, less the defender's total or the DC
#   natural        the die shows its highest face
#   step           -1 if only this side's result drops a step, 1 if only the defender's does, and otherwise 0
#   wins-ties      the table gives ties to the attacker
#   may-retaliate  the check allows a Retaliation
outcomes:
  attack:
    - {id: critical, kind: success, name: Critical hit, when: [natural or margin >= critical-margin, step >= 0]}
    - id: hit
      kind: success
      name: Hit
      when: [step > 0 or (step = 0 and margin + wins-ties > 0) or natural or margin >= critical-margin]
    - {id: retaliation, kind: failure, name: Miss, when: [may-retaliate, margin + retaliation-margin <= 0]}
    - {id: miss, kind: failure, name: Miss}
  contest:
    - {id: win, kind: success, when: [step > 0 or (step = 0 and margin + wins-ties > 0)]}
    - {id: loss, kind: failure}
  support:
    - {id: critical, kind: success, name: Critical success, when: [margin >= critical-margin, step = 0]}
    - {id: success, kind: success, when: [margin >= critical-margin or (step = 0 and margin >= 0)]}
    - {id: failure, kind: failure}
  open:
    - {id: success, kind: success, when: [margin >= 0, step = 0]}
    - {id: failure, kind: failure}

# A tied Initiative roll goes to the higher bonus, and then to the party.
turns:
  rank: [total, bonus, not foe]
  rolled_by: everyone
  timers: turn-end

grid: {unit: tile, movement: stat.movement, reach: stat.reach, see: rulings/measuring-on-the-map}
