- id: dc
  name: DC
  aliases: [Difficulty Class, target number]
  asks: [what does DC stand for, what does DC mean, the number to beat, TN, success threshold, how high must I roll]
  mentions: [DC, DCs]
  summary: Difficulty Class, the number that your roll must meet or exceed to succeed.
  see_also: [rolling, setting-a-dc]

- id: gm
  name: GM
  aliases: [Game Master, DM, Dungeon Master]
  asks:
    - what does GM stand for
    - referee
    - narrator
    - storyteller
    - person running the game
    - keeper or judge
    - what does DM stand for
  mentions: [Game Master]
  summary: The Game Master, who plays the world and has the last word on the rules.
  see_also: [playing-the-game#the-gm]

- id: pool
  name: Pool
  aliases: [dice pool]
  asks: [what does 3d6 mean, how many dice do I roll, what is a d6, handful of dice, dice notation, my dice in one stat]
  mentions: [dice pool, dice pools]
  summary: The six-sided dice that you have in one attribute or skill. If your Stealth is `3d6`, its pool is 3 dice.
  see_also: [rolling, attributes-and-skills]

- id: modifier
  name: Modifier
  asks:
    - what is my stat bonus
    - how do I calculate my mod
    - ability modifier
    - what does Muscle modifier mean
    - is my bonus just my dice count
    - plus or minus on a roll
    - stat mod
    - work out my modifier
  mentions: [modifier]
  summary: >-
    The number of dice in a pool, so Muscle `3d6` is a modifier of 3. The word can also mean any bonus or penalty to a
    roll.
  see_also: [attributes-and-skills, costs#drain]

- id: x
  name: X
  asks:
    - what does X mean
    - what is Xd6
    - how many is X turns
    - the variable in a skill
    - letter in a power's formula
    - placeholder number
    - what does this power scale with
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
  asks:
    - what is a knack
    - basic skills
    - skills that everyone has
    - default skills
    - common skills anyone can try
    - skills I get for free
    - no training needed
  mentions: [knack, knacks]
  summary: An everyday skill, in which everyone starts with {knack-minimum} die.
  see_also: [attributes-and-skills#kinds-of-skill]

- id: talent
  name: Talent
  aliases: [Talents]
  asks:
    - what is a talent
    - feats
    - learned or trained skills
    - trained only skills
    - proficiencies
    - advanced skills open to any class
  mentions: [talents]
  summary: A skill that takes training. It starts with no dice, and you need no patron to learn it.
  see_also: [attributes-and-skills#kinds-of-skill, tiers]

- id: boon
  name: Boon
  aliases: [Boons, patron skill]
  asks:
    - what is a boon
    - spells
    - magic
    - class abilities
    - special powers
    - superpowers
    - gifts from my faction
    - class exclusive skills
  mentions: [boon, boons]
  summary: A skill that you learn from your patron. It starts with no dice, and usually has a cost.
  see_also: [attributes-and-skills#kinds-of-skill, choosing-a-patron, costs]

- id: patron-shard
  name: Patron Shard
  asks:
    - what is the extra Shard for
    - free starting boon
    - bonus point from my class
    - point reserved for my first power
    - restricted creation point
    - Shard only usable on boons
    - free point from my patron
  summary: The extra Shard that a new character must spend on a boon, or on a Kali-Sudo tradition.
  see_also: [making-a-dead-ringer#starting-shards]

- id: flash
  name: Flash
  aliases: [flash action]
  asks:
    - what does flash mean
    - quick action
    - swift action
    - minor action
    - instant
    - bonus action equivalent
    - fast action
    - split-second skill
  mentions: [flash action, flash actions]
  summary: The speed of an instant, reflexive skill. A flash action is the quicker of the two kinds of action in combat.
  see_also: [actions, skill-speeds]

- id: focus
  name: Focus
  aliases: [focus action]
  asks:
    - what does focus mean
    - main action
    - major action
    - full action
    - standard action equivalent
    - the bigger action on my turn
    - skill that takes my attention
  mentions: [focus action, focus actions]
  summary: The speed of a skill that needs concentration. You get {focus-actions-per-turn} focus action a turn.
  see_also: [actions, skill-speeds#keeping-focus]

- id: ritual
  name: Ritual
  asks:
    - what does ritual mean
    - can I do a ritual in combat
    - slow casting
    - long cast time
    - out of combat only skill
    - lengthy procedure
  mentions: [ritual skill, ritual skills]
  summary: The speed of a slow, careful skill, which you usually cannot use in combat.
  see_also: [skill-speeds]

- id: passive
  name: Passive
  asks:
    - what does passive mean
    - always active ability
    - do I need to activate it
    - constant effect
    - permanent perk
    - works automatically
    - always-on abilities
  mentions: [passive skill, passive skills]
  summary: The speed of a skill that is always on and takes no action.
  see_also: [skill-speeds]

- id: reaction
  name: Reaction
  aliases: [Reactions]
  asks:
    - what is a reaction
    - out of turn response
    - triggered action
    - immediate action
    - respond on the enemy's turn
    - off-turn move
  mentions: [reaction]
  summary: A flash action that you take on someone else's turn, such as a Dodge or a Parry.
  see_also: [actions#reactions, attacks#defending]

- id: free-action
  name: Free action
  aliases: [free reaction]
  asks:
    - what is a free action
    - what does free mean
    - zero cost action
    - doesn't count against my actions
    - freebie on my turn
    - no action required
  mentions: [free action, free actions, free reaction]
  summary: An action that does not use up your flash or focus action. You can take each one once a turn.
  see_also: [actions#free-actions]

- id: contest
  name: Contest
  aliases: [opposed roll]
  asks: [what is a contest, "what does vs. mean", contested check, roll-off, head to head roll, my roll versus theirs]
  mentions: [contest]
  summary: You and an opponent each roll a pool, and the higher total wins. On a tie, the attempt usually fails.
  see_also: [rolling#contests]

- id: drain
  name: Drain
  aliases: [drained]
  asks: [what does drained mean, depleted dice, exhausted stat, used up dice, ability damage, tapped out stat]
  mentions: [drain, drained, drains]
  summary: The dice that a cost has temporarily taken from a pool. They return after a good night's sleep.
  see_also: [costs#drain, sleep]

- id: round
  name: Round
  asks:
    - what is a round
    - round vs turn
    - everyone has acted
    - full cycle of turns
    - once around the table
    - one pass through initiative
  mentions: []
  summary: One turn for everyone in a fight, about {round-seconds} seconds in all.
  see_also: [time, initiative]

- id: chain
  name: Chain
  asks:
    - what is a chain
    - combo
    - streak of consecutive turns
    - consecutive stacks
    - combo counter
    - when does my streak reset
  mentions: []
  summary: >-
    A run of turns in which you keep doing the same thing. It grows each time you do that thing, and starts over after a
    turn in which you do not.
  see_also: [wrecking-shell]

- id: dead-ringer
  name: Dead-Ringer
  aliases: [Dead-Ringers, player character, psychopomp]
  asks:
    - what is a Dead-Ringer
    - what are the PCs called
    - the heroes
    - reaper
    - name for adventurers
    - protagonists
    - guide of souls
    - what are we called
  mentions: [Dead-Ringer, Dead-Ringers]
  summary: A player's character, who wields True Death to help the world move on.
  see_also: [premise, making-a-dead-ringer]

- id: gang
  name: Gang
  aliases: [party]
  asks: [what is the party called, our crew, adventuring group, the team, squad, our band of PCs, posse]
  mentions: [Gang]
  summary: The players' Dead-Ringers, as a team.
  see_also: [gang-roles, playing-the-game]

- id: true-death
  name: True Death
  asks:
    - kill something permanently
    - how can anything really die
    - final death
    - dead for good
    - death with no respawn
    - lay something to rest forever
  summary: >-
    A real and final death. Dead-Ringers wield it to heal the land, and need fear it only from a rogue Dead-Ringer.
  see_also: [resolve#wounds, premise]

- id: world-soul
  name: World Soul
  aliases: [Soul of the World]
  asks:
    - spirit of the planet
    - soul of the land
    - what are Shards pieces of
    - Gaia
    - life force of the earth
    - what do labyrinths feed on
    - anima mundi
  summary: The weary spirit of the world. Shards are pieces of it, and labyrinths draw energy from it.
  see_also: [wholeness, shards, cairns]

- id: blue-flame-of-rot
  name: Blue Flame of Rot
  aliases: [Blue Flame]
  asks:
    - what is the blue fire
    - source of the corruption
    - what keeps Death asleep
    - curse of undeath
    - the blight
    - fire we need to extinguish
  summary: The corruption that lets nothing die. Lady Death sleeps for as long as it burns.
  see_also: [lore, wholeness, great-cave, destined-blue-flame]

- id: lady-death
  name: Lady Death
  asks:
    - goddess of death
    - grim reaper
    - who is asleep in the Cave
    - death personified
    - slumbering goddess
    - whose dream is the Cave
  summary: Death herself, asleep in the depths of the Great Cave, which is her dream.
  see_also: [great-cave, lore]

- id: sleeping-men
  name: Sleeping Men
  asks: [sleepwalkers, zombies, people in a daze, mindless wanderers, shambling husks, hollows who can wake up]
  summary: People who walk about in a stupor, and wake as the World Soul heals.
  see_also: [wholeness, lore]

- id: stagnant-forever
  name: Stagnant Forever
  asks:
    - what does the cult believe
    - gospel of eternal life
    - doctrine of endless rot
    - Destiny Cult dogma
    - mutants' idea of paradise
    - immortality with endless mutation
  summary: The endless, ever-mutating life that the Destined Blue Flame preaches.
  see_also: [destined-blue-flame]

- id: akali-so
  name: Akali-So
  aliases: [Grand Master]
  asks:
    - who do the monks worship
    - spirit of the martial artists
    - god of the monks
    - Kali-Sudo deity
    - legendary sensei spirit
    - whose path do monks follow
  mentions: [Akali-So]
  summary: The warrior spirit whose simple path the Kali-Sudo monks follow.
  see_also: [kali-sudo, avatar-of-the-grand-master]

- id: koriast
  name: Koriast
  aliases: [Dragon Queen, Dragon Avatar]
  asks:
    - who is the dragon goddess
    - who do the Dragons worship
    - whose blood do they inject
    - mother of dragons
    - Tiamat
    - deity the fight clubs want to summon
  mentions: [Koriast]
  summary: The Dragon Queen, or Dragon Avatar, whose blood the Black Dragon Ring injects.
  see_also: [black-dragon-ring, koriast-avatar-of-the-black-flame]

- id: black-flame
  name: Black Flame
  asks:
    - what is the black fire
    - dragon blood
    - source of the Dragons' power
    - dark fire in their veins
    - draconic essence
    - what is in the initiation shot
  mentions: []
  summary: The dragon fire in Koriast's blood, and in the veins of the Black Dragon Ring.
  see_also: [black-dragon-ring, draconic-rage, blackened-scales]

- id: grand-marshal-jon-roy
  name: Grand Marshal Jon Roy
  aliases: [Jon Roy, Grand Marshal, Loyal Jon]
  asks:
    - who leads the Empire
    - emperor
    - dictator
    - main villain
    - who is the king
    - BBEG
    - cyborg tyrant
    - head of state
    - supreme leader made of metal
  mentions: [Grand Marshal Jon Roy, Jon Roy]
  summary: The Empire's ruler, who is now mostly living metal. Both he and his golden dome are called the Seet.
  see_also: [empire, seet, loyal-jons-leap]

- id: black-knights
  name: Black Knights
  asks:
    - elite imperial soldiers
    - cyborg knights
    - stormtroopers
    - Empire special forces
    - augmented royal guard
    - imperial shock troops
  summary: The Empire's cybernetic elite, with little humanity left.
  see_also: [empire, kalifornia]

- id: lomen
  name: LoMen
  asks: [imperial grunts, police, cops, city guards, Empire thugs, low level goons, lazy henchmen, foot soldiers]
  summary: Lazy but violent servants of the Empire.
  see_also: [empire]

- id: ansof-the-eye
  name: Ansof the Eye
  aliases: [Ansof]
  asks:
    - who leads the Owls
    - named member of the secret council
    - the mysterious watcher
    - only known Owl
    - enigmatic figure tied to the Owls
  summary: The only name known to be linked to the Owls. Who it belongs to is a mystery.
  see_also: [owls]

- id: kinglish
  name: Kinglish
  asks:
    - common tongue
    - what language do we speak
    - default language
    - English in this setting
    - lingua franca
    - everyone's native tongue
  summary: The language that every character speaks.
  see_also: [speaking, languages-and-trades]
