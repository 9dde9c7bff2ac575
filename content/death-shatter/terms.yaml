- id: dc
  name: DC
  aliases: [Difficulty Class, target number]
  mentions: [DC, DCs]
  summary: Difficulty Class, the number that your roll must meet or exceed to succeed.
  see_also: [rolling, setting-a-dc]

- id: gm
  name: GM
  aliases: [Game Master, DM, Dungeon Master]
  mentions: [Game Master]
  summary: The Game Master, who plays the world and has the last word on the rules.
  see_also: [playing-the-game#the-gm]

- id: pool
  name: Pool
  aliases: [dice pool]
  mentions: [dice pool, dice pools]
  summary: The six-sided dice that you have in one attribute or skill. If your Stealth is `3d6`, its pool is 3 dice.
  see_also: [rolling, attributes-and-skills]

- id: modifier
  name: Modifier
  mentions: [modifier]
  summary: >-
    The number of dice in a pool, so Muscle `3d6` is a modifier of 3. The word can also mean any bonus or penalty to a
    roll.
  see_also: [attributes-and-skills, costs#drain]

- id: x
  name: X
  mentions: [X]
  summary: A number that a skill works out for you. It is most often your modifier (your number of dice) in that skill.
  text: |
    Each skill that uses X says what its X is. Put that number wherever you see the letter, so that `Xd6` means X
    six-sided dice.

    For example, X for [[draconic-rage]] is your Draconic Rage modifier. With 3 dice in it, X is 3, so it deals `3d6`
    damage each turn for 3 turns.

    Work out X when you start to use the skill, from the dice that you have left. Half of X rounds up.
  see_also: [modifier, costs#drain]

- id: knack
  name: Knack
  aliases: [Knacks]
  mentions: [knack, knacks]
  summary: An everyday skill, in which everyone starts with {knack-minimum} die.
  see_also: [attributes-and-skills#kinds-of-skill]

- id: talent
  name: Talent
  aliases: [Talents]
  mentions: [talents]
  summary: A skill that takes training. It starts with no dice, and you need no patron to learn it.
  see_also: [attributes-and-skills#kinds-of-skill, tiers]

- id: boon
  name: Boon
  aliases: [Boons, patron skill]
  mentions: [boon, boons]
  summary: A skill that you learn from your patron. It starts with no dice, and usually has a cost.
  see_also: [attributes-and-skills#kinds-of-skill, choosing-a-patron, costs]

- id: patron-shard
  name: Patron Shard
  summary: The extra Shard that a new character must spend on a boon, or on a Kali-Sudo tradition.
  see_also: [making-a-dead-ringer#starting-shards]

- id: flash
  name: Flash
  aliases: [flash action]
  mentions: [flash action, flash actions]
  summary: The speed of an instant, reflexive skill. A flash action is the quicker of the two kinds of action in combat.
  see_also: [actions, skill-speeds]

- id: focus
  name: Focus
  aliases: [focus action]
  mentions: [focus action, focus actions]
  summary: The speed of a skill that needs concentration. You get {focus-actions-per-turn} focus action a turn.
  see_also: [actions, skill-speeds#keeping-focus]

- id: ritual
  name: Ritual
  mentions: [ritual skill, ritual skills]
  summary: The speed of a slow, careful skill, which you usually cannot use in combat.
  see_also: [skill-speeds]

- id: passive
  name: Passive
  mentions: [passive skill, passive skills]
  summary: The speed of a skill that is always on and takes no action.
  see_also: [skill-speeds]

- id: reaction
  name: Reaction
  aliases: [Reactions]
  mentions: [reaction]
  summary: A flash action that you take on someone else's turn, such as a Dodge or a Parry.
  see_also: [actions#reactions, attacks#defending]

- id: free-action
  name: Free action
  aliases: [free reaction]
  mentions: [free action, free actions, free reaction]
  summary: An action that does not use up your flash or focus action. You can take each one once a turn.
  see_also: [actions#free-actions]

- id: contest
  name: Contest
  aliases: [opposed roll]
  mentions: [contest]
  summary: You and an opponent each roll a pool, and the higher total wins. On a tie, the attempt usually fails.
  see_also: [rolling#contests]

- id: drain
  name: Drain
  aliases: [drained]
  mentions: [drain, drained, drains]
  summary: The dice that a cost has temporarily taken from a pool. They return after a good night's sleep.
  see_also: [costs#drain, sleep]

- id: round
  name: Round
  mentions: []
  summary: One turn for everyone in a fight, about {round-seconds} seconds in all.
  see_also: [time, initiative]

- id: chain
  name: Chain
  mentions: []
  summary: >-
    A run of turns in which you keep doing the same thing. It grows each time you do that thing, and starts over after a
    turn in which you do not.
  see_also: [wrecking-shell]

- id: dead-ringer
  name: Dead-Ringer
  aliases: [Dead-Ringers, player character, psychopomp]
  mentions: [Dead-Ringer, Dead-Ringers]
  summary: A player's character, who wields True Death to help the world move on.
  see_also: [premise, making-a-dead-ringer]

- id: gang
  name: Gang
  aliases: [party]
  mentions: [Gang]
  summary: The players' Dead-Ringers, as a team.
  see_also: [gang-roles, playing-the-game]

- id: true-death
  name: True Death
  summary: >-
    A real and final death. Dead-Ringers wield it to heal the land, and need fear it only from a rogue Dead-Ringer.
  see_also: [resolve#wounds, premise]

- id: world-soul
  name: World Soul
  aliases: [Soul of the World]
  summary: The weary spirit of the world. Shards are pieces of it, and labyrinths draw energy from it.
  see_also: [wholeness, shards, cairns]

- id: blue-flame-of-rot
  name: Blue Flame of Rot
  aliases: [Blue Flame]
  summary: The corruption that lets nothing die. Lady Death sleeps for as long as it burns.
  see_also: [lore, wholeness, great-cave, destined-blue-flame]

- id: lady-death
  name: Lady Death
  summary: Death herself, asleep in the depths of the Great Cave, which is her dream.
  see_also: [great-cave, lore]

- id: sleeping-men
  name: Sleeping Men
  summary: People who walk about in a stupor, and wake as the World Soul heals.
  see_also: [wholeness, lore]

- id: stagnant-forever
  name: Stagnant Forever
  summary: The endless, ever-mutating life that the Destined Blue Flame preaches.
  see_also: [destined-blue-flame]

- id: akali-so
  name: Akali-So
  aliases: [Grand Master]
  mentions: [Akali-So]
  summary: The warrior spirit whose simple path the Kali-Sudo monks follow.
  see_also: [kali-sudo, avatar-of-the-grand-master]

- id: koriast
  name: Koriast
  aliases: [Dragon Queen, Dragon Avatar]
  mentions: [Koriast]
  summary: The Dragon Queen, or Dragon Avatar, whose blood the Black Dragon Ring injects.
  see_also: [black-dragon-ring, koriast-avatar-of-the-black-flame]

- id: black-flame
  name: Black Flame
  mentions: []
  summary: The dragon fire in Koriast's blood, and in the veins of the Black Dragon Ring.
  see_also: [black-dragon-ring, draconic-rage, blackened-scales]

- id: grand-marshal-jon-roy
  name: Grand Marshal Jon Roy
  aliases: [Jon Roy, Grand Marshal, Loyal Jon]
  mentions: [Grand Marshal Jon Roy, Jon Roy]
  summary: The Empire's ruler, who is now mostly living metal. Both he and his golden dome are called the Seet.
  see_also: [empire, seet, loyal-jons-leap]

- id: black-knights
  name: Black Knights
  summary: The Empire's cybernetic elite, with little humanity left.
  see_also: [empire, kalifornia]

- id: lomen
  name: LoMen
  summary: Lazy but violent servants of the Empire.
  see_also: [empire]

- id: ansof-the-eye
  name: Ansof the Eye
  aliases: [Ansof]
  summary: The only name known to be linked to the Owls. Who it belongs to is a mystery.
  see_also: [owls]

- id: kinglish
  name: Kinglish
  summary: The language that every character speaks.
  see_also: [speaking, languages-and-trades]
