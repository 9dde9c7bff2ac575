- id: labyrinths
  name: Labyrinths
  chapter: Adventuring
  aliases: [labyrinth, dungeon, sealing, seal a labyrinth, boss]
  asks:
    - what is a dungeon in this game
    - dungeon crawl
    - living maze
    - rogue AI hive
    - what happens to money left inside
    - when does the dungeon collapse
    - do monsters reset mid-fight
  mentions: [labyrinth, labyrinths]
  summary: Living machine dungeons. To seal one, dismantle every cairn inside it and then leave.
  flavour: They grow over the countryside like kudzu vines of living metal, always inching toward City.
  text: |
    A labyrinth is a rogue artificial intelligence. It uses abandoned technology to shape earth and flesh into a
    networked hive, which spawns monsters and enslaves anyone trapped inside.
  sections:
    - id: sealing
      name: Sealing one
      asks:
        - how do we beat the dungeon
        - close a labyrinth
        - clear or finish the dungeon
        - destroy a labyrinth
        - the last cairn is locked
        - final boss
        - reward for completing a dungeon
      text: |
        1. Find its cairns and [[cairns#dismantling|dismantle]] them all.
        2. The last cairn is always locked. Defeat the most difficult enemy, or enemies, to unlock it.
        3. Leave. The labyrinth collapses and is sealed when the last of the Gang steps out.

        Each Dead-Ringer in the Gang then receives credits, and a harder labyrinth pays more. Any dropped credits still
        inside are lost.
    - id: resets
      name: Resets
      asks: [do enemies respawn, why are the monsters back, do traps rearm, does the boss come back]
      text: |
        All the monsters, traps and puzzles come back when someone pays their respects at a cairn. They also come back
        when someone reaches zero Resolve and respawns or goes home. If a fight is going on, the reset waits until it
        ends.

        The enemies that guarded the last cairn stay defeated, and a dismantled cairn never comes back.
    - id: echoes
      name: Lingering effects of respawning
      asks: [does it get harder when we die, enemies remember us, I saw my own ghost, time loop side effects, deja vu]
      text: |
        **The more often you respawn, the harder the labyrinth gets.** The GM raises the DCs of its monsters, traps and
        puzzles, or changes their details. To help the GM decide, keep count of respawns and of dismantled cairns.

        Respawning is a kind of time travel, and it leaves traces. For example:

        - An enemy has déjà vu, and gets a small bonus for predicting your moves.
        - You forget something important about the labyrinth.
        - A puzzle is different.
        - Your own ghost runs by.
    - id: how-they-grow
      name: How they grow
      asks: [where do dungeons come from, what if we ignore a labyrinth, do labyrinths spread]
      text: |
        Labyrinths arise, in City and beyond it, as undeath feeds the Blue Flame of Rot. One that is left alone never
        stops growing. It can take over a building, a city block or a forest, or tunnel into a mountain, and it tries to
        colonize any technology that nobody defends.
  unwritten: |
    The book gives no sample labyrinth and no difficulty ratings. It puts no figure on the reward or on the rise in DCs.
  see_also: [cairns, zero-resolve, enemies, mapper]

- id: cairns
  name: Cairns
  chapter: Adventuring
  aliases: [cairn, checkpoint, save point, pay respects, dismantle, farming]
  asks:
    - what is a cairn
    - bonfire
    - shrine
    - where can I save
    - what can I do at a checkpoint
    - is there a limit on checkpoint rests
    - does a checkpoint restore Karma
    - can I shop at a checkpoint
    - short rest inside a labyrinth
  mentions: [cairn, cairns]
  summary: A labyrinth's checkpoints. You can rest at one to regain Resolve, hack it for secrets, or dismantle it.
  flavour: |
    Paying your respects is bittersweet. You honor the life that is being sapped from the World Soul, and not the
    labyrinth that saps it.
  text: |
    | You can | What you gain | The drawback |
    |---|---|---|
    | Pay your respects | Full Resolve and a place to respawn | Enemies, traps and puzzles reset |
    | Hack it | The labyrinth's secrets | No cairn works while you do |
    | Dismantle it | Slightly weaker enemies | It is gone forever |

    A cairn is a node in a labyrinth's network. The labyrinth draws energy from the World Soul there to keep its
    physical form.
  sections:
    - id: paying-respects
      name: Paying your respects
      asks:
        - rest in a dungeon
        - heal at a checkpoint
        - save our progress
        - what happens when we rest at a cairn
        - grind enemies for money
        - take a break in the labyrinth
      text: |
        The Gang stops to rest, meditate and regroup. No roll is needed.

        - You regain all your Resolve, and your conditions end.
        - You do not regain drained dice, spent Karma or daily uses, and you keep any Bad Luck.
        - You can respawn at this cairn from now on.
        - You may spend credits on Shards and other upgrades, spend Shards on dice, or give to the World Soul.
        - **Every enemy, trap and puzzle [[labyrinths#resets|resets]].**

        You never have to rest, and you may rest as often as you like. This lets you farm credits by defeating easy
        enemies again and again.
    - id: hacking
      name: Hacking
      asks: [jack into a cairn, hack the dungeon, can we rest while someone is hacking]
      text: |
        With [[netrunning]], you can hack into the labyrinth's network from a cairn. This does not count as paying your
        respects. While you are connected, the other cairns shut down, and nobody can rest or respawn at any cairn.
    - id: dismantling
      name: Dismantling
      asks:
        - destroy a cairn
        - break a checkpoint
        - smash or tear down a cairn
        - make the dungeon easier
        - can a cairn be rebuilt
      text: |
        Each cairn that you dismantle weakens the labyrinth's enemies very slightly, and the effect adds up. Nobody can
        rebuild that cairn, rest at it or respawn at it.

        Dismantle every cairn to [[labyrinths#sealing|seal the labyrinth]].
  unwritten: The book does not say by how much enemies weaken, or what it takes to dismantle a cairn.
  see_also: [zero-resolve, sleep, levelling]

- id: great-cave
  name: Great Cave
  chapter: Adventuring
  aliases: [The Great Cave, The Cave, Great Cave Beyond, respec, limbo, swap attributes]
  asks:
    - afterlife
    - underworld
    - purgatory
    - how do I get to the Cave
    - where does Death sleep
    - can I visit the Cave voluntarily
    - swap two knacks
    - respec with no Karma left
    - can I reenter the dungeon afterward
  mentions: [Great Cave]
  summary: >-
    Lady Death's dream, where too many respawns send you. You lose your credits, and you may reshape your character.
  flavour: |
    The last ember of your Resolve is blown out, and you drift asleep between life and dissolution. Deep in the Cave,
    Death herself is sleeping, and this is her dream.
  text: |
    You go to the Great Cave when:

    - respawning has reduced your maximum Resolve to {lowest-max-resolve}, and you take any damage
    - you use [[shatter]]
    - the damage from failing [[dominate-time]] takes you to zero Resolve, and you choose the Cave instead of home
    - you ask to go, and the GM agrees

    The Cave is a dream world beyond the physical one. The Blue Flame of Rot draws you into it as a last protection
    against True Death.
  sections:
    - id: changes
      name: Changing yourself
      asks:
        - respec my character
        - rebuild or retrain
        - swap my stats
        - change my Resolve stat
        - I regret my build
        - reallocate points
        - permanent Karma loss
      text: |
        **Each change permanently costs {cave-change-karma} Karma die and gives you {cave-change-bad-luck} Bad Luck
        point.** You may make any of these changes, or none:

        - Swap the dice of two attributes, other than Karma.
        - Swap the dice of two knacks. Mastery stays with its knack, but cannot be higher than the knack's new number of
          dice.
        - Change your Resolve stat to another of Muscle, Cool and Karma.

        If you have no Karma left to pay, a change gives you {cave-change-bad-luck-at-zero} Bad Luck points instead. You
        cannot make a change that would leave your Resolve stat with no dice.

        Sleep never returns Karma spent here, but you can buy new dice with Shards. The Cave is the only place where you
        can make these changes.
    - id: waking
      name: Waking
      asks:
        - what happens after the Cave
        - leave the Cave
        - do I keep my money after the Cave
        - come back from the afterlife
      text: |
        You wake at home in City, rested and fully restored. **You permanently lose every credit that you were
        carrying.**

        The labyrinth resets, and stays open unless the rest of the Gang seals it. You cannot enter it again this
        session, or rejoin the Gang before it gets back. Pass the time as if you had
        [[zero-resolve#going-home|gone home]].

        Changes made in the Cave come from the primordial forces behind identity and destiny, and not from training. The
        GM may explore their consequences in the story, and may ask you to roleplay how you make sense of them.
  examples:
    - name: Two swaps
      section: changes
      given: {karma: 3, changes: 2}
      text: |
        You arrive with Karma {karma} and make {changes} swaps. You wake with Karma {karma-after-cave} and
        {cave-change-bad-luck * changes} more Bad Luck points. If Karma is your Resolve stat, your maximum has fallen
        from {max-resolve: resolve-stat=karma} to {max-resolve: resolve-stat=karma-after-cave}.
  see_also: [zero-resolve, lady-death]
