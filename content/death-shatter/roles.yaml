- id: ace
  name: Ace
  aliases: [The Ace, leader]
  asks:
    - party leader
    - who is in charge of the group
    - captain
    - who settles party arguments
    - team boss
    - shot caller
    - peacemaker of the group
    - who is allowed to give orders
  mentions: [Ace]
  core: true
  summary: Holds the Gang together by listening to everyone and settling its arguments.
  text: |
    You mediate disagreements, listen to the others and take their feedback. You see that the Gang's goals and each
    member's needs are both met, so that the Gang stays united.

    Only the Ace can use [[command]].
  see_also: [gang-roles]

- id: lookout
  name: Lookout
  aliases: [scout]
  asks:
    - who keeps watch
    - sentry
    - spotter
    - guard duty
    - point man
    - eyes and ears of the party
    - job for the most perceptive player
  mentions: [Lookout]
  everyday_word: true
  core: true
  summary: Keeps watch, and does most of the Gang's searching and observing.
  text: The job usually goes to whoever has the best passive [[perception]].
  ours: The book describes this role but gives it no title, so the name is ours.
  see_also: [gang-roles, search]

- id: mapper
  name: Mapper
  aliases: [cartographer, map]
  asks:
    - who draws the map
    - how do we map a dungeon
    - keep track of rooms
    - sketch the dungeon layout
    - boxes and lines floor plan
    - player who charts our route
  mentions: [Mapper]
  core: true
  summary: Draws the map as the Gang explores a labyrinth.
  text: |
    No talent for drawing is required. Make a box for each place, write in it what you found there, and join the boxes
    with a line for each way in or out.
  ours: The book describes this role but gives it no title, so the name is ours.
  see_also: [gang-roles, labyrinths]

- id: note-keeper
  name: Note-keeper
  aliases: [scribe, note taker]
  asks:
    - who takes notes
    - party journal
    - chronicler
    - remember names and clues
    - quest log
    - secretary
    - session recap writer
    - who records NPCs and rumors
  mentions: [Note-keeper]
  core: true
  summary: Records the people that the Gang meets, the rumors it hears and the leads it finds.
  text: Write everything down, because any detail might turn out to matter later.
  ours: The book describes this role but gives it no title, so the name is ours.
  see_also: [gang-roles]

- id: bruiser
  name: Bruiser
  aliases: [tank, bodyguard]
  asks:
    - the party's muscle
    - enforcer
    - protector
    - frontliner
    - meat shield
    - the heavy
    - bouncer of the group
    - big scary softie
  mentions: [Bruiser]
  summary: Protects the Gang by intimidating enemies, taking damage or hitting hard.
  flavour: Frightening to look at, with a heart of gold.
  text: You are likely to be the strongest of the Gang, and the best at [[intimidation]].
  ours: The book describes this role but gives it no title, so the name is ours.
  see_also: [gang-roles]

- id: expert
  name: Expert
  aliases: [know-it-all]
  asks:
    - the brains of the group
    - loremaster
    - sage
    - the smart one
    - walking encyclopedia
    - trivia buff
    - player who gets extra lore
    - party researcher
  mentions: [Expert]
  everyday_word: true
  summary: Knows the obscure things, from networks and netrunning to lore and trivia.
  text: |
    The Gang relies on you for niche information. The GM may let you know more about the world than the other players
    do.
  ours: The book describes this role but gives it no title, so the name is ours.
  see_also: [gang-roles, scholar, netrunning]

- id: mechanic
  name: Mechanic
  aliases: [gear-head]
  asks:
    - who fixes our gear
    - party engineer
    - tinkerer
    - who gets shop discounts
    - repair guy
    - handyman
    - who has a garage
    - quartermaster or armorer
  mentions: [Mechanic]
  everyday_word: true
  summary: The Gang's gear-head, who keeps its weapons, vehicles and equipment running.
  text: |
    You help with repairs and maintenance. You often have the use of a workshop, and know dealers and shops that will
    give you a discount.
  ours: The book describes this role but gives it no title, so the name is ours.
  see_also: [gang-roles, jams-and-ruptures]
