- id: levelling
  name: Leveling up
  chapter: Advancement
  aliases: [level up, leveling, levelling, levelling up, advancement, XP, experience, skill points]
  asks:
    - how do I get stronger
    - improve a skill
    - raise a stat
    - spend XP
    - upgrade my character
    - cost to add a die
    - learn a new skill
    - is there a level cap
    - are there character levels
    - most dice a pool can have
    - table of upgrade prices
    - level up in the middle of a dungeon
    - spend Shards in the middle of a labyrinth
  mentions: [level up, leveling up]
  summary: Spend {die-shards} Shard to add a die to any attribute or skill, at home or at a cairn.
  text: |
    | To gain | Shards | Weeks of training |
    |---|---|---|
    | A die in any pool | {die-shards} | None |
    | A new [[tiers\|tier]] | {tier-shards} | {tier-weeks} |
    | A level of [[mastery]] | The new level's number | {training-weeks} |
    | Another [[fighting-traditions\|fighting tradition]] | {tradition-shards} | {training-weeks: attribute=balance} |

    Characters have no levels or experience points. You grow by spending Shards, which represent experience, training
    and supernatural attunement.

    You can spread your Shards over several pools or put them all into one, and a pool has no maximum size. You must
    meet a skill's requirements before you buy it. Adding a die to your Resolve stat also gives you {resolve-per-die}
    more Resolve.
  sections:
    - id: where
      name: Where you can do it
      asks: [when can I level up, can I level up in a dungeon, level up mid-session, do I need to rest to spend XP]
      text: |
        You can spend Shards on dice while you rest at a cairn. You can also do it after a night's sleep at home, at the
        Gang's hideout or in your patron's lodging. Anything that takes weeks of training must wait for downtime.
    - id: saving
      name: Saving Shards
      asks: [can I bank XP, keep points for later, do unspent Shards expire, do I have to spend them right away]
      text: |
        You do not have to spend Shards when you get them. Note them on your sheet, and save them for a high level of
        Mastery or for a skill that you do not yet qualify for.
    - id: free-shards
      name: Free Shards
      asks:
        - what does take a free Shard mean
        - bonus die from unlocking a skill
        - can I put the free Shard somewhere else
      text: |
        Some skills give you a free Shard in another skill or attribute. Add one die to the pool that it names. You get
        this only once, when you first unlock the skill, and you cannot spend it on anything else. For example,
        unlocking [[draconic-rage]] adds one die to your Armorless.
  examples:
    - name: Bronson comes home
      given: {shards: 5, muscle: 2, draconic-rage: 1, heavy-armor: 3, lift: 2, karma: 1}
      text: |
        Bronson left the prize ring for the Black Dragon Ring, and has just cleared a labyrinth of Destined Blue Flame
        cultists. After a night in his own bed he gets {shards} Shards from the GM. He buys a die in each of these,
        Karma last, to be on the safe side.

        | Pool | Before | After |
        |---|---|---|
        | Muscle | {muscle} | {muscle + 1} |
        | Draconic Rage | {draconic-rage} | {draconic-rage + 1} |
        | Heavy Armor | {heavy-armor} | {heavy-armor + 1} |
        | Lift | {lift} | {lift + 1} |
        | Karma | {karma} | {karma + 1} |

        If Muscle is his Resolve stat, the Resolve that it gives him rises from {max-resolve: resolve-stat=muscle} to
        {max-resolve: resolve-stat=muscle + 1}.
  see_also: [shards, tiers, mastery, downtime]

- id: tiers
  name: Tiers
  chapter: Advancement
  aliases: [tier, advancement tiers, skill trees, prerequisites, requirements]
  asks:
    - unlock the next power in the tree
    - how do I get advanced abilities
    - "what does Req. mean"
    - do I qualify for a skill
    - how long to learn a higher boon
    - feat chain
    - does a drained die meet a prerequisite
    - do new characters skip training
  mentions: [tier, tiers]
  summary: A skill that builds on another costs {tier-shards} Shard and {tier-weeks} week of training to unlock.
  text: |
    A tier is any talent or boon that requires another talent or boon. To unlock it and get its first die:

    1. Meet all its requirements.
    2. Spend {tier-shards} Shard.
    3. Train for {tier-weeks} week, which you can do between sessions. A new character skips this step.

    After that, each further die costs {die-shards} Shard, as it does in any skill.

    If a requirement only names a skill, you need one die in that skill, even if the die is drained. For example,
    [[soultap]] needs one die in Clairvoyance. Many tiers also require Mastery.
  see_also: [levelling, mastery, downtime]

- id: mastery
  name: Mastery
  chapter: Advancement
  aliases: [training, Mastery level, teacher, training time]
  asks:
    - automatic six
    - guaranteed 6 on a die
    - expertise
    - what does Mastery 1 mean
    - can I master an attribute
    - specialize in a skill
    - maximum Mastery
    - can I train two things at once
    - does Mastery add a die
    - which dice drain first when mastered
  mentions: [Mastery]
  summary: Each level of Mastery turns one die in a skill into a permanent {mastered-face}.
  text: Your level cannot be higher than your number of dice. Attributes cannot be mastered.
  sections:
    - id: gaining-a-level
      name: Gaining a level
      asks:
        - how long does training take
        - how many weeks to master a skill
        - find a mentor or trainer
        - how much does Mastery cost
        - how do I get Mastery
        - do I need a teacher
      text: |
        - **Weeks of training:** {training-weeks}.
        - **Shards:** as many as the new level's number.
        - **A willing teacher** who has at least that level in the skill. You can often find one in your patron's
          community.

        | Mastery level | Shards for this level | Total spent |
        |---|---|---|
        | 1 | {mastery-shards: level=1} | {total-mastery-shards: level=1} |
        | 2 | {mastery-shards: level=2} | {total-mastery-shards: level=2} |
        | 3 | {mastery-shards: level=3} | {total-mastery-shards: level=3} |

        Each level needs all three again. The Shards buy only the Mastery, and add no dice. For the training time, use
        the attribute's full modifier, even if it is drained.

        You train during downtime. You can train for only one thing at a time, but you can keep your job while you do.
    - id: in-a-roll
      name: In a roll
      asks: [how do I roll with Mastery, do I roll the mastered die, can I lose my automatic six]
      text: |
        For each level of Mastery, set one die aside as a {mastered-face}. Roll the rest and add them all up. This
        guaranteed result represents intense focus, flawless technique and a deep understanding of the skill.

        A mastered die is never dropped by Bad Luck and never re-rolled. When a cost drains the skill, you lose the
        ordinary dice first.
  examples:
    - name: Rose trains her claws
      section: gaining-a-level
      given: {balance: 3, level: 1}
      text: |
        The Kali-Sudo monks took Rose in off the street, and she wants Mastery {level} in Shroud Claw. That is a Balance
        skill, and her Balance is {balance}, so she trains for {training-weeks: attribute=balance} weeks. She pays
        {mastery-shards} Shard, bought for {credits-for-shards: shards=mastery-shards} credits.
    - name: Shepard has a deadline
      section: gaining-a-level
      given: {cool: 4, level: 1}
      text: |
        Shepard, an operator for Phoenix United, owes a crime lord. Only the high-stakes tables will clear the debt in
        time, so he sets out to master Bluff. With Cool {cool}, it takes him {training-weeks: attribute=cool} weeks and
        {mastery-shards} Shard.
    - name: A mastered roll
      section: in-a-roll
      text: With 3 dice and Mastery 1, you set one die aside as a {mastered-face} and roll the other two.
      roll: {dice: 3, mastery: 1, faces: [2, 3]}
    - name: Mastery under Bad Luck
      section: in-a-roll
      text: Bad Luck drops the highest die that you rolled. It cannot drop the mastered die.
      roll: {dice: 3, mastery: 1, faces: [5, 3, 2], bad_luck: true}
  see_also: [levelling, tiers, languages-and-trades]

- id: fighting-traditions
  name: Fighting traditions
  chapter: Advancement
  aliases: [tradition, fighting styles, martial arts]
  asks:
    - which kung fu style should I pick
    - monk subclasses
    - list of monk schools
    - combat stances
    - can I level up a tradition
    - does a tradition have dice
    - what if I learn all four schools
  mentions: [fighting tradition, fighting traditions]
  summary: A Kali-Sudo monk starts in one of four traditions, and can train in the others later.
  text: |
    Spend your Patron Shard on one of these.

    | Tradition | Fights by |
    |---|---|
    | [[tigers-paw]] | Striking from hiding |
    | [[drunken-turtle]] | Building speed in heavy armor |
    | [[guarded-mantis]] | Defending, then countering |
    | [[graceful-crane]] | Turning harm aside |

    A tradition is not a skill and has no dice, so you cannot raise it or master it. Learning one gives you its free
    Shards and lets you learn its boons, which you raise as usual.
  sections:
    - id: learning-another
      name: Learning another
      asks: [learn a second martial art, can I have two styles, switch fighting style, cross-train in another school]
      text: |
        1. Reach Mastery {tradition-mastery} in a first-tier boon of a tradition that you know. Its first-tier boons are
           the two that it offers you a free Shard in.
        2. Train for this many weeks: {training-weeks: attribute=balance}. With Balance 3, that is
           {training-weeks: attribute=3} weeks.
        3. Spend {tradition-shards} Shard.

        You get the new tradition's free Shards too. This training does not count as Mastery. Once you know all four
        traditions, you can learn [[avatar-of-the-grand-master]].
  see_also: [kali-sudo, levelling#free-shards]

- id: languages-and-trades
  name: Languages and trades
  chapter: Advancement
  aliases: [languages, new language, trades, vehicle types, specializations]
  asks:
    - learn another language
    - pick up a new craft or profession
    - learn to drive another vehicle
    - talk to another kind of animal
    - add a specialty
    - become a polyglot
    - add a field of study
    - second crafting discipline
  summary: How to add a language, a trade, a species or a type of vehicle to a skill that you have.
  text: |
    | To add | Skill | It takes |
    |---|---|---|
    | A language | [[speaking]] | {language-shards} Shard and training |
    | A trade | [[fabrication]] | {trade-shards} Shard and training |
    | A species | [[creature-speaker]] | Mastery {species-mastery} and {species-shards} Shard |
    | A vehicle type | [[pilot]] | Another die in the skill |
    | A field of study | [[scholar]] | A note on your sheet |

    Training lasts this many weeks: {training-weeks}.

    Everyone speaks Kinglish. The GM may let you inherit another language.
  unwritten: Speaking sends you to the training chapter for new languages, but that chapter covers only Mastery.
  see_also: [mastery, downtime]

- id: changing-patron
  name: Changing patron
  chapter: Advancement
  aliases: [denounce, switch patron, leaving a patron, ordeal, initiation, multiclass]
  asks:
    - can I change class
    - switch factions
    - quit my order
    - can I have two patrons
    - do I keep my powers if I leave
    - join a different group
    - defect
    - reputation needed to join a patron
    - can I still upgrade my old boons
    - do I get another Patron Shard
    - dual class
    - keep my boons if I switch sides
  summary: >-
    Leaving your patron takes one ordeal, and joining a new one takes another. You keep your old boons but cannot
    advance them.
  text: |
    1. **Denounce your patron.** It sets you an ordeal, and your reputation in its community will probably suffer.
    2. **Choose a new patron.** Your reputation with it must be Neutral or better.
    3. **Pass its ordeal** or initiation.

    You keep every boon that you have learned, with its dice and its Mastery, and can go on using it. You cannot add
    dice or Mastery to those boons, or unlock any more of the old patron's.

    You can never have two patrons at once, and the new one does not give you another Patron Shard.
  unwritten: The book describes no patron's ordeal, and does not say how much reputation you lose. The GM decides both.
  see_also: [choosing-a-patron, disposition#reputation]
