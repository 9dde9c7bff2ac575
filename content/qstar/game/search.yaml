search:
  aliases: [q star]
  synonyms:
    pace: [speed, movement, move, run, walk]
    bulk: [weight, encumbrance, carry, inventory]
    spare time: [downtime, free time, st]
    influence: [inf, reputation, fame]
    resources: [res, materials]
    technology: [tech]
    perception: [notice, spot]
    explode: [ace, exploding]
    vessel: [ship, spaceship, starship, vehicle]
    perk: [feat, edge]
    flaw: [hindrance, drawback]
    race: [species, ancestry]
    step: [die size, die type, rank]
  pages:
    skills:
      asks: [list of all skills]
    attributes:
      aliases: [stats]
      asks: [list of all attributes, what are the three stats]
    acquisitions:
      asks: [list of all acquisitions, maximum acquisitions, acquisition points over the cap]
    conditions:
      aliases: [status effects, condition]
      asks: [list of all conditions, list of status effects]
