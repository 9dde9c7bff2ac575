- id: event-director
  name: Event Director
  aliases: [Event Directors, GM, Game Master]
  summary: The person who runs the game, asks for rolls and decides anything that the rules leave open.
  asks:
    - dungeon master
    - who runs the game
    - referee
    - ED
    - DM
    - narrator or storyteller
    - host of the session
    - who has the final say
    - what is the GM called

- id: dc
  name: DC
  aliases: [Difficulty Class]
  summary: Difficulty Class, the total that a roll must reach when nobody opposes it.
  asks:
    - target number
    - what does DC stand for
    - number to beat
    - how high must I roll
    - success threshold
    - how hard is the check
  see_also: [support]

- id: hp
  name: HP
  aliases: [health]
  summary: Hit points. Everyone has {max-hp}.
  asks: [what does HP stand for, life points, health bar, life total, hearts, vitality]
  see_also: [hit-points]

- id: advantage
  name: Advantage
  mentions: [advantage]
  summary: Roll two dice and keep the higher.
  asks:
    - take the best of two rolls
    - what does advantage mean
    - roll twice keep highest
    - 2d20 take the higher
    - favorable roll
    - roll with an edge
  see_also: [rolling#advantage]

- id: disadvantage
  name: Disadvantage
  mentions: [disadvantage]
  summary: Roll two dice and keep the lower.
  asks:
    - take the worst of two rolls
    - what does disadvantage mean
    - roll twice keep lowest
    - 2d20 take the lower
    - unfavorable roll
    - forced to use the worse die
  see_also: [rolling#advantage]

- id: natural-20
  name: Natural 20
  aliases: [nat 20]
  mentions: [natural 20]
  summary: The die that you keep shows {die-sides}, before any bonus. On an attack it is a critical hit.
  asks:
    - I rolled a twenty
    - max roll on the die
    - unmodified 20
    - highest face on the d20
    - perfect roll
    - dirty 20 versus natural
  see_also: [criticals]

- id: tile
  name: Tile
  aliases: [square]
  mentions: []
  summary: One square of the map, and the unit of all ranges and movement.
  asks:
    - grid size
    - diagonal movement
    - how many feet is a square
    - space on the battle map
    - hex or cell
    - unit of distance
  unwritten: The book does not say how big a tile is, or how to count diagonals.
  see_also: [range]

- id: engagement
  name: Engagement
  aliases: [Engagement range, melee distance, reach]
  mentions: [Engagement range, Engagement]
  summary: Melee distance, which is normally {melee-range} tile. Some special enemies have a larger Engagement range.
  asks:
    - what counts as adjacent
    - threat range
    - how close is melee
    - zone of control
    - arm's length
    - monsters with long reach
    - threatened squares
    - enemies with longer reach
  see_also: [range#engagement, engaged]

- id: line-of-sight
  name: Line of sight
  mentions: [line of sight]
  summary: A clear view of your target, which every action needs.
  asks:
    - shoot through walls
    - do I need to see the target
    - taking cover
    - LOS
    - target around a corner
    - blocked view
    - hide behind a crate
    - is the enemy visible
  unwritten: The book has no rules for what blocks a view, or for cover.
  see_also: [range]

- id: reaction
  name: Reaction
  mentions: [reaction, reactions]
  summary: Something that you do in answer to an event, even outside your turn. It does not cost your action.
  asks: [act out of turn, interrupt, does reacting use my action, triggered response, immediate action, off-turn move]
  see_also: [turns#reactions]

- id: free-action
  name: Free action
  mentions: [free action]
  summary: Something that you do without spending your action.
  asks: [bonus action, what costs no action, extra action, swift action, freebie on my turn, do it and still attack]
  see_also: [turns#your-turn]

- id: pvp
  name: PvP
  aliases: [player versus player]
  summary: A fight between players' characters. It fixes the range of a throw at {thrown-range} tiles.
  asks:
    - fight another player
    - duel
    - attack a party member
    - friendly fire
    - infighting
    - player killing
    - turn on a teammate
  see_also: [throw]

- id: down-and-out
  name: Down and Out
  summary: A consequence for a handler and dog who have dropped to 0 HP.
  asks:
    - dog and owner both at 0
    - left for dead
    - handler defeated
    - my pet and I both fell
    - dog left without its master
    - penalty for a knocked out handler
  text: The Event Director decides what it means.
  unwritten: The book names this consequence and does not define it.
  see_also: [attack-dogs]

- id: end-companionship
  name: End Companionship
  summary: The consequence that kills an attack dog. Damage alone never does.
  asks:
    - can my dog die
    - kill a dog
    - lose my pet permanently
    - pet permadeath
    - put the dog down
    - is my hound gone forever
  text: The Event Director decides when it may be used.
  unwritten: The book says what it does, but has no rules for when a consequence can be imposed.
  see_also: [attack-dogs]

- id: infection
  name: Infection
  aliases: [bite, bitten, infected]
  mentions: []
  summary: A bite may infect you. A Luck roll decides.
  asks:
    - zombie bite
    - do I turn after being bitten
    - catch a disease
    - zombie virus
    - contagion
    - chomped by a monster
    - did the wound get contaminated
  text: The Event Director sets the roll and says what follows.
  unwritten: The book leaves a bite to Luck, and gives neither a DC nor an effect.
  see_also: [luck]
