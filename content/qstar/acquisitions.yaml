- id: loot
  name: Loot
  aliases: [LOOT]
  summary: The items and clutter that you have looted and can sell for a profit.
  asks:
    - sell treasure
    - how heavy is loot
    - where do I store salvage
    - how to get loot
    - vendor trash
    - spoils from raiding a base
    - plunder
    - junk to cash in
    - cargo we scavenged
  text: |
    - **Gain it** by looting enemies and bases, by trading, or as a quest reward.
    - **Use it** by selling it for a profit.

    Each unit of Loot takes up {loot-bulk} Bulk, so it is usually stored on a vessel or at your base.
  unwritten: The chapter gives Loot no maximum and no price.

- id: spare-time
  name: Spare Time
  aliases: [ST, downtime]
  maximum: most-spare-time
  summary: The time that you can spend on activities outside active play, such as between sessions.
  asks:
    - free time between sessions
    - how much spare time do I get per session
    - maximum spare time
    - what can I do in downtime
    - days off
    - downtime points
    - shore leave
    - currency for side projects
    - time to recuperate and tinker
  text: |
    - **Gain it** as time passes: at least {spare-time-a-session} every session, and more during long downtime or
      between adventures.
    - **Use it** to recuperate, to improve your character, and to craft, repair or upgrade items and vessels.

    Each point pays for one roll on a [[spare-time-tasks|task]].

- id: influence
  name: Influence
  aliases: [INF]
  start: acquisition-limit
  maximum: acquisition-limit
  summary: Your connections, your fame or infamy, and the favors that others owe you.
  asks:
    - reputation and fame
    - call in a favor
    - meet someone important
    - maximum influence
    - how do I gain or lose influence
    - clout
    - renown or notoriety
    - pull some strings
    - currency for buying perks
    - social capital
  text: |
    - **Gain it** by helping people and factions so that you make a name for yourself. With the right reputation, infamy
      works too.
    - **Lose it** by hurting people or letting them down.
    - **Use it** on [[perks]], on getting and keeping a vessel, on access to goods, and on favors or an audience with
      someone important.

    More Influence unlocks better equipment, perks and vessels.

- id: resources
  name: Resources
  noun: Resource
  aliases: [RES]
  start: acquisition-limit
  maximum: acquisition-limit
  summary: The materials that you use to acquire, create, repair and upgrade equipment.
  asks:
    - buy equipment
    - crafting materials
    - maximum resources
    - how do I get more resources
    - scrap and spare parts
    - gear budget
    - raw supplies for upgrades
    - pay for a new gun
  text: |
    - **Gain them** by looting, and by completing missions, quests and adventures.
    - **Use them** to acquire, create, repair and upgrade equipment and vessels.
  sections:
    - id: upkeep
      name: Upkeep
      asks: [equipment maintenance cost, why did my max resources drop, does buying gear lower my maximum]
      text: |
        When you spend Resources on equipment, your **maximum Resources drop by the same amount** for the time being.
        This represents the item's maintenance. If your maximum is 4 and you buy an item for 1, your maximum becomes 3.
    - id: repairs
      name: Repairing a vessel
      asks: [fix my ship, does repairing use up resources, spaceship damage]
      text: |
        To repair a vessel, you or your group must have enough Resources for the amount of damage. You only need to have
        them, and the repair does not use them up.

- id: technology
  name: Technology
  aliases: [TECH]
  start: acquisition-limit
  maximum: acquisition-limit
  summary: Your technological knowledge, which you spend to unlock new equipment, upgrades and vessels.
  asks:
    - research points
    - unlock experimental gear
    - maximum tech
    - share unlocks with the party
    - do I get tech points back
    - tech tree
    - invent a new device
    - what are blueprints for
    - "R&D"
    - pool points for a prototype
  text: |
    - **Gain it** from blueprints, from helping on science missions, and from research in your Spare Time.
    - **Use it** to unlock experimental equipment, upgrades and vessels, or to invent something such as a vaccine or a
      firearm.

    Spent Technology does not come back. Each upgrade needs to be unlocked only once, and several characters may pool
    their points for it and share it. After unlocking something, you still have to acquire it.
