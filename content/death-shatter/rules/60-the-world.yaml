- id: lore
  name: Lore
  chapter: The world
  aliases: [history, setting, apocalypse, Final Day, Age of Belief, Blue Bombs, Indra's net]
  asks:
    - backstory of the world
    - why can nobody die
    - what happened to death
    - world background
    - what happened to love and time
    - who are the walking sleepers
    - theories about the cataclysm
    - why does the world keep rotting
  summary: The world ended, nobody remembers how, and since then nothing has been able to die.
  text: |
    Death is asleep, and love has died. Time itself no longer works as it once did.

    Lady Death will sleep in the Great Cave for as long as the Blue Flame of Rot burns. A world where nothing dies
    cannot recycle its waste, yet it still has to change. Its monsters and labyrinths are the result, like pimples that
    grow and can never be popped.
  sections:
    - id: the-apocalypse
      name: The apocalypse
      asks: [how did the world end, what caused the end of the world, when did it happen, what year is it]
      text: |
        Nobody can quite remember when or why it happened. It may have been a few years ago, or a few centuries. The
        book asks whether it was one of these, and gives no answer:

        - The Age of Belief passed by in silence.
        - Indra's digital net swallowed everyone.
        - The Legions of Kalifornia brought the Final Day in fire, with Black Knights and Blue Bombs.
    - id: what-came-after
      name: What came after
      asks: [what is the world like now, what creatures exist, where did the monsters come from, demons and ghosts]
      text: |
        Nature mutated, and bodies now merge naturally with dark machines. Grotesque monsters roam free. There are also
        hungry demons, the ghosts of artificial minds, and the Sleeping Men, who walk about without waking.

        Labyrinths of living metal grow across the countryside, always creeping toward City.
    - id: who-holds-it
      name: Who holds it now
      asks: [who runs the world, who is in power, politics of the setting]
      text: |
        The Empire occupies the land, but its hold is weak. The [[patrons]] support the Dead-Ringers. See also the other
        [[factions]], and the [[places]] in and around City.
  see_also: [premise, wholeness, labyrinths]

- id: wholeness
  name: Wholeness
  chapter: The world
  aliases: [healing the World Soul, Wholeness percentage, donate, campaign goal]
  asks:
    - how do we heal the world
    - how do we win the campaign
    - give Shards back to the land
    - where can I donate
    - save the world
    - offering at a temple
    - endgame
    - can I get a donation refunded
    - world progress meter
    - does donating lower shop prices
    - tithe credits instead of Shards
  mentions: [Wholeness]
  summary: How far the World Soul has healed, as a percentage. You raise it by giving up Shards or credits.
  text: |
    You can give Shards or credits to the World Soul at cairns, temples and landmarks, or through special characters.
    One Shard counts the same as {credits-per-shard} credits. **You never get back what you give.**

    Keep a record of what the Gang has given. The GM sets one percentage for the whole world, and raising it far should
    take enormous effort.
  sections:
    - id: as-it-rises
      name: As it rises
      asks:
        - what do we get for donating
        - benefits of healing the world
        - how do we put out the Blue Flame
        - what if we never donate
      text: |
        Things get worse for a while before they get better. Then:

        - City grows safer, and people are friendlier and more willing to help.
        - Prices fall slightly, and monsters and labyrinths become slightly easier.
        - Sleeping Men wake up, and monsters become ordinary beasts.
        - New stories may unlock.
        - Most importantly, the Blue Flame of Rot is put out.

        The longer you delay, the brighter the Blue Flame burns.
  unwritten: |
    The book gives no starting percentage, no rate for gifts and no thresholds. It has no way to measure the Blue Flame.
  see_also: [shards, credits, world-soul]
