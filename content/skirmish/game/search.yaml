search:
  synonyms:
    profession: [class, job, role]
    skill: [stat, attribute]
    tile: [square, space, hex, feet]
    Event Director: [gm, dm, game master]
    dog: [pet, hound, companion]
    attack of opportunity: [aoo, opportunity attack]
    retaliation: [counterattack, counter, hit back, strike back]
    defensive roll: [defend, defense, block, dodge]
    engagement: [melee range, point blank, adjacent]
    line of sight: [los]
    advantage: [adv]
    disadvantage: [disadv]
  pages:
    roll:
      aliases: [odds, probability, chances, chance of success]
    skills:
      aliases: [stats, attributes]
      asks: [list of all skills, what are the seven stats]
    actions:
      asks: [list of all actions, what actions can I take]
    professions:
      aliases: [class, classes, roles]
      asks: [list of all professions, what classes are there, profession bonuses]
    abilities:
      asks: [list of all abilities, class abilities]
    conditions:
      aliases: [status effects, condition]
      asks: [list of all conditions, list of status effects]
