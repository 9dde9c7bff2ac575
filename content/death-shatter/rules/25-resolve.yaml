- id: resolve
  name: Resolve
  chapter: Core rules
  aliases: [hit points, HP, health, healing, Resolve stat, max Resolve]
  asks:
    - how many hit points do I have
    - calculate my HP
    - how much damage can I take
    - what is my health
    - life total
    - what happens when I get hurt
    - can I overheal
    - lowest my max HP can be
    - can the GM kill me without consent
  mentions: [Resolve, Resolve stat]
  summary: Your hit points. You have {resolve-per-die} for each die in Muscle, Cool or Karma, whichever you chose.
  text: |
    **Your maximum Resolve is {max-resolve}.** For example, 3 dice in your Resolve stat give you
    {max-resolve: resolve-stat=3} Resolve.

    Damage reduces your current Resolve. If it runs out, see [[zero-resolve]].

    Resolve is the strength of body and mind that keeps you going. You pick your Resolve stat when you make your
    character, and can change it only in the Great Cave.
  sections:
    - id: getting-it-back
      name: Getting it back
      asks:
        - how do I heal
        - get hit points back
        - recover health
        - restore HP
        - regain Resolve
        - healing potion
        - heal after a fight
      text: |
        You regain all your Resolve after a good night's sleep, or when you rest at a cairn. Some skills, such as
        [[regeneration]], also heal Resolve, and so do some equipment and single-use items.
    - id: the-maximum
      name: What changes your maximum
      asks: [increase my max HP, get more health, why did my max HP go down, raise my hit points, become tougher]
      text: |
        | When | Your maximum Resolve |
        |---|---|
        | You add a die to your Resolve stat | Rises by {resolve-per-die}, and so does your current Resolve |
        | You respawn at a cairn | Drops by {respawn-penalty} until you sleep at home |
        | [[armorless]] applies | Rises by that skill's bonus, counted once |
        | Your Resolve stat is drained or boosted for a time | Does not change |

        Your maximum never drops below {lowest-max-resolve}, and your current Resolve can never be above it. For
        example, if your maximum drops from 12 to 10, a current Resolve of 12 becomes 10, but a current Resolve of 7
        stays at 7.
    - id: wounds
      name: Wounds and True Death
      asks:
        - can my character die permanently
        - permadeath
        - I lost an arm or a leg
        - do limbs regrow
        - lasting injuries
        - dismemberment
      text: |
        Dead-Ringers do not fear death, and most of their battles happen inside time-loop bubbles, so they fight on
        through terrible injuries. A lost limb does not grow back, though.

        You need to fear True Death only from a rogue Dead-Ringer. Our ruling is that True Death and lost limbs are part
        of the story, and happen only with your consent. Wherever another rule speaks of dying, it means reaching zero
        Resolve.
  examples:
    - name: Lillith's Resolve
      given: {cool: 3}
      text: |
        Lillith is a street racer with Phoenix United. She puts {cool} dice in Cool and makes it her Resolve stat, so
        she begins with {max-resolve: resolve-stat=cool} Resolve. Draining her Cool will not lower that. Buying another
        die of Cool would raise it to {max-resolve: resolve-stat=cool + 1}.
  unwritten: There is no procedure for True Death, and no rule for losing a limb or doing without one.
  see_also: [zero-resolve, sleep, attacks]

- id: zero-resolve
  name: Zero Resolve
  chapter: Core rules
  aliases: [0 Resolve, respawn, dying, death, dead, knocked out, going home, defeat]
  asks:
    - what happens when I die
    - I hit 0 HP
    - out of hit points
    - my character is downed
    - death saves
    - unconscious
    - I got killed
    - total party kill
    - do dropped credits vanish if I die again
    - no checkpoint to come back to
    - how long can I wait for a rez
    - bloodstain
    - get rid of the lost max Resolve
    - take damage with max Resolve at 1
  mentions: [zero Resolve, 0 Resolve, respawn, respawns, respawning]
  summary: >-
    Choose one: respawn at a cairn and drop your credits, or keep them and go home until the Gang returns.
  text: |
    | | Respawn | Go home |
    |---|---|---|
    | You wake | At a cairn | At home |
    | Credits | Dropped | Kept |
    | Maximum Resolve | −{respawn-penalty} | Restored |
    | Drained dice | Stay drained | Restored |
    | The Gang | Walk back to it | Wait for it |

    Either way, you regain all your Resolve and keep your Shards. The area's monsters, traps and puzzles reset once the
    fight is over.

    If an ally has [[revival]], you may wait up to {revival-minutes} minutes before you choose. If the damage from
    failing [[dominate-time]] took you to zero, you cannot respawn. You must go home or visit the Great Cave.
  sections:
    - id: respawning
      name: Respawn at a cairn
      asks:
        - death penalty
        - get my dropped money back
        - corpse run
        - come back at a checkpoint
        - where do I come back to life
        - what do I lose when I die
        - rejoin the fight after dying
      text: |
        Pick any cairn in this labyrinth where you have paid your respects. This is normally the last one. You cannot
        use a dismantled cairn, or any cairn while someone is Netrunning at one. If there is no cairn that you can use,
        you go home.

        - **You drop all your credits where you reached zero Resolve.** You can go back and pick them up with a flash
          action. They stay there until the labyrinth is sealed, even if you respawn again.
        - **Your maximum Resolve drops by {respawn-penalty}** each time you respawn. The penalty lasts until you sleep
          at home.
        - Your conditions end. You do not regain drained dice, spent Karma or daily uses, and you keep any Bad Luck.
        - The labyrinth [[labyrinths#echoes|may get harder]].
    - id: going-home
      name: Go home
      asks:
        - keep my money when I die
        - retreat from the dungeon
        - sit out the adventure
        - can I rejoin the party after leaving
        - what do I do while waiting for the others
      text: |
        You keep all your credits, and recover as if you had slept at home. The labyrinth stays open unless the rest of
        the Gang seals it.

        You cannot rejoin the Gang until it gets back, and you cannot enter that labyrinth again this session. While you
        wait, you can work, train, shop, chat with the neighbors, make art or spend time on a craft or hobby.
    - id: the-cave
      name: Too many respawns
      asks:
        - I keep dying
        - died too many times
        - my max HP is down to 1
        - is there a limit on lives
        - how many times can I respawn
      text: |
        Once respawning has reduced your maximum Resolve to {lowest-max-resolve}, any damage at all sends you to the
        Great Cave. You cannot choose to respawn or go home instead.
  examples:
    - name: Lillith falls twice
      section: respawning
      given: {resolve-stat: 3, resolve-bonus: 0, credits: 340}
      text: |
        Lillith has a maximum of {max-resolve} Resolve and is carrying {credits} credits when she reaches zero. She
        respawns at a cairn with {adjusted-max-resolve: respawns=1} Resolve and no credits. On her way back for the
        money she reaches zero again, and respawns with {adjusted-max-resolve: respawns=2}. After {respawns-to-cave}
        respawns without a night at home, any damage would send her to the Great Cave.
  see_also: [cairns, great-cave, resolve]

- id: sleep
  name: Sleep
  chapter: Core rules
  aliases: [rest, long rest, recovery, good night's sleep]
  asks:
    - what does a long rest restore
    - short rest
    - get my drained dice back
    - when do my stats come back
    - recharge my abilities
    - reset once a day powers
    - camp for the night
    - remove the respawn penalty
    - what counts as home
    - does an inn count for resting
    - cairn rest versus a full night
    - my rest was interrupted
  mentions: [good night's sleep, sleep at home]
  summary: A good night's sleep restores your Resolve, drained dice, Karma and daily uses. It does not remove Bad Luck.
  text: |
    | Restores | Resting at a cairn | Good night's sleep | Sleep at home |
    |---|---|---|---|
    | Resolve | Yes | Yes | Yes |
    | Drained dice | No | Yes | Yes |
    | Karma | No | Yes | Yes |
    | Daily uses | No | Yes | Yes |
    | Resolve lost to respawns | No | No | Yes |

    **A good night's sleep** is a full, uninterrupted night in any safe place.

    **At home** means your own place, the Gang's hideout or your patron's lodging. A session that ends at home includes
    a night there, and you can [[levelling|level up]] afterward.

    No kind of rest removes Bad Luck, or returns Karma that you spent permanently in the Great Cave.
  see_also: [costs, cairns, downtime]
