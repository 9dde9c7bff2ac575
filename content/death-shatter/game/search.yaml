search:
  aliases: [deathshatter]
  synonyms:
    resolve: [hp, health, hit points, hitpoints, life]
    patron: [class, subclass]
    shard: [xp, exp, experience, skill point]
    credits: [money, cash, gold, currency, coins, dollars]
    gang: [party, group, team, crew]
    labyrinth: [dungeon, maze]
    cairn: [checkpoint, save point, bonfire, shrine]
    boon: [spell, power, class feature]
    skill: [ability]
    talent: [feat]
    tradition: [style, martial art, school, stance]
    Dead-Ringer: [character, pc]
    disposition: [attitude, opinion]
    reputation: [rep, standing]
    Bad Luck: [disadvantage, unlucky]
    zero resolve: [die, dying, killed, downed, knocked out, unconscious]
    drain: [cost, deplete]
    focus: [concentration, channel]
    flash: [instant, bonus action, quick action]
    mastery: [master, expertise]
    armor value: [ac, armor class]
  pages:
    skills:
      asks: [list of all skills, all knacks, all talents, all boons, skill finder]
    attributes:
      asks: [list of all attributes, what are the seven stats]
    patrons:
      asks: [list of all patrons, what classes are there]
    factions:
      asks: [list of all factions, faction attitude chart, which factions hate each other, faction relations]
    places:
      asks: [list of all places, map, locations, districts of City]
    conditions:
      asks: [list of all conditions, list of status effects]
    dispositions:
      asks: [list of all dispositions]
    roles:
      asks: [list of all roles]
