- id: premise
  name: Premise
  chapter: Start here
  aliases: [introduction, what is Death:Shatter, about the game]
  asks:
    - what is this game about
    - what genre is it
    - elevator pitch
    - who wrote this game
    - what kind of world is this
    - overview for a friend
    - is this cyberpunk or dark fantasy
    - who is the designer
    - what good deeds earn Shards
  # Claims the whole title, so that its second half does not link to the boon.
  mentions: ["Death:Shatter"]
  summary: Death is asleep and nothing can die. You are a Dead-Ringer, and you help the world move on.
  flavour: |
    The alarm is going off and the coffee is on. Your chainsword is still dirty from the last labyrinth, and your old
    mag-lev is due an oil change before it races again.
  text: |
    Death:Shatter is a dark fantasy roleplaying game set in an alternate future, written and designed by Nomes De
    Guerre.

    You live in City, in the land of Amarika, where the dead do not die. You have had a glimpse of the Great Cave and
    are still alive. Your task is to heal the land with the power of True Death.
  sections:
    - id: who-you-are
      name: Who you are
      asks:
        - what do the players do
        - who do we play as
        - what is the point of the game
        - what is our mission
        - what can my character be
      text: |
        You play a Dead-Ringer, who is first of all a psychopomp: a guide for whatever needs to pass on. You might also
        be a DJ, a hacker, a healer, a mechanic, a mystic, a journalist, a radical or a daredevil.

        You and the other players form a Gang. Together you seal labyrinths, bring down the Empire and heal the World
        Soul.
    - id: the-choice
      name: Keeping Shards or giving them back
      asks: [should I keep my Shards or donate them, hoard or give back, what is the moral choice]
      text: |
        You earn Shards, which are pieces of the World Soul, by doing good. Defeating a monster or sealing a labyrinth
        counts. So does helping a ghost to pass on, resisting the Empire, making art or being kind to someone with no
        home. Then you choose what to do with them:

        - **Spend them** on [[levelling|better skills]] and better gear.
        - **Give them back** to raise the land's Wholeness and put out the Blue Flame of Rot.

        The longer you put off giving, the brighter the Blue Flame burns.
  see_also: [quick-start, playing-the-game, lore]

- id: quick-start
  name: Quick start
  chapter: Start here
  aliases: [quick start guide, how to play, basics, getting started, new player]
  asks:
    - "I am new, where do I begin"
    - never played before
    - explain the rules quickly
    - rules summary
    - beginner guide
    - tutorial
    - the short version
    - cheat sheet for my first game
    - TLDR of the rules
    - learn to play in one page
  summary: Everything you need for a first session, on one page.
  text: |
    **To do something difficult, roll your dice in one skill or attribute and add them up. You succeed if the total
    meets or exceeds the DC.** For example, with 3 dice in Stealth against DC 10, you need a total of 10 or more.
  sections:
    - id: make-a-character
      name: Make a character
      asks: [quick character checklist, fastest way to build a PC, character in five minutes]
      text: |
        1. Pick a [[patrons|patron]].
        2. Share {attribute-dice} dice among the {attribute-count} [[attributes]], with at least {attribute-minimum} in
           each.
        3. Pick Muscle, Cool or Karma as your Resolve stat. You have {resolve-per-die} Resolve for each die in it.
        4. Spend {starting-shards} Shards on any attributes or [[skills]]. Spend your Patron Shard on a boon, or on a
           fighting tradition if your patron is Kali-Sudo.

        Knacks start with {knack-minimum} die. Talents and boons start with none. See [[making-a-dead-ringer]].
    - id: use-a-skill
      name: Use a skill
      asks: [using powers in brief, abilities for beginners, short version of casting]
      text: |
        - Roll only that skill's dice. Do not add its attribute's.
        - Pay its [[costs|cost]], whether you succeed or fail. A cost drains dice from a pool until you get a good
          night's sleep.
        - If you have too few dice to pay, you can still use the skill, but you gain Bad Luck.
        - If you roll badly, you can spend Karma dice to re-roll.
    - id: fight
      name: Fight
      asks: [how does combat work, combat summary, how do fights work, battle basics, combat overview]
      text: |
        - Whoever has the highest Balance [[initiative|goes first]].
        - You get {actions-per-turn} [[actions]] a turn, and only {focus-actions-per-turn} may be a focus action.
        - To [[attacks|attack]], roll against the target's armor, or against their Dodge or Parry if they react.
        - Damage reduces Resolve. At zero Resolve, you respawn at a cairn or go home.
    - id: grow
      name: Level up
      asks: [progression in brief, advancement summary, short version of improving]
      text: |
        The GM awards Shards, and you can buy more for {credits-per-shard} credits each. Adding a die to any attribute
        or skill costs {die-shards} Shard. The time between sessions is downtime, when you can work and train.
    - id: for-the-gm
      name: If you are the GM
      asks:
        - first time running this
        - tips for a new GM
        - what to prep for session one
        - how do I prepare as DM
        - advice for game masters
      text: |
        - Read [[setting-a-dc]] first. New characters roll few dice, so DCs must be low.
        - Agree with your players on the [[settings|table settings]], and on how fast [[downtime]] passes.
        - Make up the [[enemies]], the [[equipment]] and each armor value, because the book has none.
        - Print the [[reference|table reference]].
  see_also: [premise, rolling, labyrinths]

- id: playing-the-game
  name: Playing the game
  chapter: Start here
  aliases: [what you need, role-playing, house rules, session zero, running the game]
  asks:
    - what is a tabletop RPG
    - what do we need to play
    - how many players
    - what is roleplaying
    - can I use a dice app
    - can the GM overrule this site
    - is the rulebook finished
  summary: You need a GM, a Gang of players and plenty of six-sided dice. The GM has the last word.
  text: |
    A roleplaying game is a story that you tell together, within a set of rules. You control one character. The rules
    say what that character can try, and the dice usually decide how it goes.

    The game rewards building your character with care, and working as a Gang whose strengths cover each other's
    weaknesses. You start with limits and can grow into a hero.
  sections:
    - id: the-gm
      name: The GM
      asks:
        - who has the final say
        - who settles a rules argument
        - what does the DM do
        - who controls the NPCs
        - who decides a dispute
      text: |
        One of you is the Game Master, who plays everything else: people, monsters, the surroundings and the weather.
        The GM narrates and guides, and keeps the game moving when combat or exploration gets complicated.

        The GM has the final say on what a rule means and how it applies. Trust them. Their job is to make the game
        challenging, immersive and rewarding.
    - id: dice
      name: Dice
      asks:
        - what dice do I need
        - do I need a d20
        - which dice does this game use
        - I have no physical dice
        - when is a d100 used
      text: |
        Players roll only six-sided dice, and sometimes need quite a few. Now and then the GM rolls
        1d{percentile-sides}. Any dice app or online roller will do, and so will the roll buttons on this site.
    - id: house-rules
      name: House rules
      asks:
        - can we change the rules
        - can we ignore a rule we dislike
        - is homebrew allowed
        - rules as written or not
        - what to discuss before the campaign
      text: |
        The point is to have fun. You can play exactly by the rules, as you would a board game. You can also change any
        part that your group dislikes, if the GM agrees.

        Before you begin, hold a session zero to settle how much time passes [[downtime|between sessions]].
    - id: our-rulings
      name: Where the book is unclear
      asks: [the rules contradict each other, is this official, who made these rulings, is there errata]
      text: |
        The rulebook is a draft, and in places it disagrees with itself. Where it does, this site picks one reading and
        marks it as ours. Our [[rulings]] are model-made, not the author's, and your GM may overrule any of them.
        Anything that the book leaves out is [[unwritten|listed as unwritten]].
  see_also: [quick-start, settings]
