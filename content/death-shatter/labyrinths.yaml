# The book has no sample labyrinth, so this one is ours. The first that is listed is offered as a first session.

- id: old-pump-house
  name: The Old Pump House
  starter_kit: true
  summary: A first session for four new Dead-Ringers, with seven rooms and three fights.
  aliases: [first session, starter adventure]
  text: |
    A small labyrinth has taken over a pump house, and the neighbors will pay the Gang to seal it. To do that, the Gang
    must beat the boss, dismantle both [[rules/cairns|cairns]] and walk out.
  sections:
    - id: guide
      name: If you have never run the game
      text: |
        1. **Start it.** The GM screen seats four equipped characters. Give each player one to speak for.
        2. **Explore.** Tap a room to move there. Read out what the players see, and ask what they do.
        3. **Roll when it matters.** A player rolls a skill's dice and adds them up. Meeting your DC succeeds. One die
           meets DC 4 half the time, and three dice meet DC 11 half the time.
        4. **Fight.** Tap **Start the fight**. On each turn, tap **Attack** on the target's row, roll, and tap **Next**.
           When the foes are beaten, tap **End the fight**.
        5. **Rest at a price.** Paying respects at a cairn restores Resolve, but brings back every trap and every foe
           except a beaten boss.
        6. **Nobody dies.** At [[rules/zero-resolve|zero Resolve]], a character drops their credits and respawns at a
           cairn where the Gang has rested, or else goes home. **Undo** takes back any tap.
  reward: 250
  notes: >-
    The neighbors will pay the Gang to seal this place. They must beat the boss, dismantle both cairns and walk out.
    Afterward, award a few Shards on the World tab.
  rooms:
    - id: loading-dock
      name: Loading Dock
      column: 2
      row: 1
      description: Cables have grown over the doors like ivy. Something small is scratching about inside.
      notes: Ask each player why their character took this job. Then go on to the Boiler Hall.
    - id: boiler-hall
      name: Boiler Hall
      column: 2
      row: 2
      description: Cold boilers line the walls. Rats with wire for whiskers pour out from under them.
      notes: This is an easy fight, in which everyone can learn to attack.
      foes: [{foe: tunnel-rat, count: 5}]
    - id: break-room
      name: Break Room
      column: 1
      row: 2
      description: A heap of lockers and screens glows softly, and the air is calm.
      notes: Suggest a rest, so that the Gang can respawn here. Let them find out that the rats come back.
      cairn: ordinary
      loot: [{id: medkit, name: Medkit, item: items/medkit}]
    - id: valve-walk
      name: Valve Walk
      column: 3
      row: 2
      description: A narrow walkway runs between pipes that knock and hiss.
      traps:
        - id: burst-pipe
          name: Bursting pipe
          dc: 4
          damage_dice: 1
          damage_type: blunt
          notes: It hits whoever goes first. Anyone who thinks of closing the valve disarms it.
    - id: workshop
      name: Workshop
      column: 3
      row: 3
      description: A figure in overalls is building drones, and does not look up. Three are finished.
      notes: The husk was the night mechanic. Persuasion against DC 9 makes it call off the fight.
      foes: [husk, {foe: scrap-drone, count: 3}]
      loot: [{id: cash-box, name: Cash box, credits: 120}]
    - id: cistern
      name: Cistern
      column: 2
      row: 3
      description: In the drained tank, a knot of rats and live cable lifts all of its heads at once.
      notes: The rat king is vulnerable to fire. Hint at this by having it flinch from sparks.
      boss: true
      foes: [rat-king, {foe: tunnel-rat, count: 4}]
    - id: pump-room
      name: Pump Room
      column: 2
      row: 4
      description: The great pump beats like a heart, and every cable leads here.
      notes: Remind the Gang that the cairn in the Break Room must come down too. Any rats that are back bar the way out.
      cairn: last
      loot: [{id: shard, name: A glint in the pump, shards: 1}]
  passages:
    - rooms: [loading-dock, boiler-hall]
    - rooms: [boiler-hall, break-room]
    - rooms: [boiler-hall, valve-walk]
    - rooms: [valve-walk, workshop]
    - rooms: [workshop, cistern]
    - rooms: [cistern, pump-room]
    - rooms: [break-room, cistern]
      secret: true
      notes: Search against DC 5 finds a duct behind the lockers. From the Cistern it is in plain sight.
  see_also: [rules/labyrinths, rules/starter-kit]
