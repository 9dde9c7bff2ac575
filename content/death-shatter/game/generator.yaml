# What "Generate a labyrinth" works from. The book has no sample labyrinth, so every number and word here is ours.

labyrinth_generator:
  sizes:
    small: {name: Small, way: 5, loops: 1, side_rooms: 1, fights: 2, line_ups: 2, traps: 1, cairns: 2}
    medium: {name: Medium, way: 7, loops: 2, side_rooms: 2, fights: 4, line_ups: 3, traps: 2, cairns: 3}
    large: {name: Large, way: 10, loops: 3, side_rooms: 4, fights: 7, line_ups: 4, traps: 4, cairns: 4}

  difficulties:
    easy:
      name: Easy
      fights: {wins: [95, 100], falls: [5, 25], threat: 44}
      boss: {wins: [90, 100], falls: [25, 65], threat: 68}
      trap_avoided: 75
      trap_harm: 20
      days_of_pay: 1
    standard:
      name: Standard
      fights: {wins: [90, 100], falls: [15, 50], threat: 52}
      boss: {wins: [70, 95], falls: [50, 100], threat: 88}
      trap_avoided: 60
      trap_harm: 30
      days_of_pay: 2
    hard:
      name: Hard
      fights: {wins: [80, 100], falls: [45, 85], threat: 68}
      boss: {wins: [35, 70], falls: [75, 100], threat: 104}
      trap_avoided: 45
      trap_harm: 45
      days_of_pay: 4

  usual_foes: [tunnel-rat, rot-roach, scrap-drone, husk, sentry-turret, wire-stalker, guardian-ai, rat-king, hive-core]

  first_words: [Humming, Rusted, Flooded, Sunken, Tangled, Silent, Flickering, Crooked, Overgrown, Hollow, Buried, Cold]
  second_words: [Depot, Foundry, Arcade, Exchange, Cannery, Terminal, Laundry, Archive, Garage, Clinic, Mill, Hotel]

  entrances:
    Loading dock: The shutter is jammed half open, and cables spill out under it.
    Lobby: Metal vines have pushed up through the floor tiles.
    Storm drain: Warm air blows out of it in slow breaths.
  rooms:
    Stairs: Half of the steps have grown together into a ramp.
    Boiler room: The pipes knock, and steam hides the far wall.
    Locker room: Every locker door opens and shuts by itself.
    Canteen: The tables have put down roots of wire.
    Cable tunnel: You have to stoop under bundles of live cable.
    Workshop: Mechanical arms are still assembling something.
    Cold store: Frost covers the shelves, and the fans are loud.
    Office: Every screen shows this room from a different corner.
    Catwalk: It sways over a drop with no visible floor.
    Sump: Oily water comes up to the knee.
    Lift shaft: The car is stuck between floors, and its light is on.
    Archive: The filing cabinets have been welded into a maze.
    Washroom: The taps run with something that is not water.
    Stores: Crates are stacked to the ceiling, and some have fallen.
    Fan room: A huge fan turns slowly behind a broken grille.
    Switch room: Sparks drip from a wall of switches.
    Bunk room: The bunks are neatly made, under a layer of rust.
    Conveyor: The belt carries scrap deeper inside.
  boss_rooms:
    Great hall: All the cables in the place lead here.
    Turbine hall: The floor shakes, and you have to shout to be heard.
    Atrium: The walls have grown over the glass roof.
  last_rooms:
    Vault: It is very quiet, and the air is warm.
    Server room: Rows of lights blink in time with each other.
    Cellar: The walls are wet, and they pulse.

  traps:
    - {name: Swinging girder, pool: dodge, notes: A tripwire lets it go.}
    - {name: Steam jet, pool: dodge, energy: fire, notes: The pipe ticks just before it bursts.}
    - {name: Rotten floor, pool: balance, notes: The plates sag in the middle of the room.}
    - {name: Crushing door, pool: muscle, notes: It slams shut on whoever is halfway through.}
    - {name: Live puddle, pool: intuition, notes: A cable lies in the water.}
    - {name: Coolant leak, pool: dodge, energy: cryo, notes: Frost marks where it sprays.}

  caches: [Cash box, Lost wallet, Vending machine's coin tray, Pay packets, Valuable scrap, Forgotten safe]
