- id: initiative
  name: Initiative
  aliases: [turn order]
  summary: Roll Deft at the start of combat to find your place in the turn order.
  asks:
    - who goes first
    - start of combat roll
    - order of play
    - who acts next
    - battle order
    - quickest character starts
    - speed roll when a fight begins
  group: other
  skill: deft
  speed: [called-for]
  checks:
    - {kind: initiative, skill: deft}
  text: Everyone in the fight rolls once. The highest total goes first.
  see_also: [turns]

- id: movement
  name: Movement
  aliases: [move, speed]
  everyday_word: true
  mentions: [Movement]
  summary: Each turn, move {base-movement} tiles and one more for every {deft-per-tile} points of Deft.
  asks:
    - how far can I move
    - walking distance
    - tiles per turn
    - how fast am I
    - squares I can walk
    - move speed stat
    - spaces per round
  group: other
  skill: deft
  speed: [move]
  text: |
    Your profession's bonus to Deft counts. With Deft 4, you move {movement: deft=4} tiles. If you leave an enemy's
    Engagement range, they may make an Attack of Opportunity.
  sections:
    - id: by-deft
      name: Tiles by Deft
      asks: [movement table, how much deft for another tile, speed chart]
      figure: movement
  see_also: [turns#moving]

- id: dash
  name: Dash
  aliases: [run, sprint]
  mentions: [Dash]
  summary: Spend your action to double your movement this turn.
  asks:
    - move twice
    - move farther
    - charge across the map
    - double move
    - run flat out
    - give up my attack to go farther
    - close the distance fast
  group: other
  skill: deft
  speed: [action]
  gains: [dashing]
  text: While you are Suppressed, a Dash only gives you back your usual movement.
  unwritten: The book mentions Dash under Suppressing Fire and never defines it.

- id: perception
  name: Perception
  aliases: [spot, notice]
  mentions: [Perception]
  summary: Roll Wit to notice something.
  asks:
    - search the room
    - look around
    - see something hidden
    - spot check
    - do I hear anything
    - detect an ambush
    - awareness roll
    - find clues
  group: other
  skill: wit
  speed: [called-for]
  checks:
    - {kind: open, skill: wit}
  text: The Event Director asks for this roll, and sets the DC.

- id: escape-grapple
  name: Escape Grapple
  summary: Roll Deft to break out of a Grapple, so that you can move again.
  asks:
    - break free
    - get out of a grab
    - wriggle loose
    - slip out of a headlock
    - shake off whoever grabbed me
    - struggle out of a hold
    - tie when breaking a hold
  group: other
  skill: deft
  speed: [action]
  removes: [grappled]
  checks:
    - {kind: resistance, skill: deft, against: brutal}
  text: Roll Deft against the Brutal of whoever is holding you. You count as the defender on a tie.
  unwritten: The book says that Deft gets you out of a Grapple, but not when you roll or what it costs.
