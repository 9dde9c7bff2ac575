- id: fixed-attribute-dice
  name: How many attribute dice you get
  asks: [3d6 or 11 attribute dice]
  topic: Making a character
  book:
    - The steps for making a character have you roll `3d6` for the number.
    - The summary of those steps hands everyone 11, and the sample character has 11.
  ruling: >-
    You get {attribute-dice} attribute dice. A table that prefers to roll may do so, and counts any roll under
    {fewest-attribute-dice} as {fewest-attribute-dice}.
  why: A bad roll can leave you without enough dice to put one in every attribute. The fixed number never does.
  touches: [making-a-dead-ringer, quick-start]

- id: three-resolve-stats
  name: Balance cannot be your Resolve stat
  asks: [why does the sample character use Balance for Resolve]
  topic: Making a character
  book:
    - Character creation and the Resolve chapter both offer Muscle, Cool or Karma.
    - The sample character takes Resolve from Balance, and the Great Cave lets you move it to another attribute.
  ruling: >-
    Your Resolve stat must be Muscle, Cool or Karma, even when you change it in the Great Cave. Our sample character
    uses Cool, and has one die moved from Balance to Cool.
  why: >-
    The book states the rule several times and breaks it once. Balance also has a benefit already, since it decides who
    goes first.
  touches: [resolve, making-a-dead-ringer, great-cave]

- id: sample-character-repaired
  name: The sample character has one patron
  asks: [why does the example have boons from two patrons]
  topic: Making a character
  book:
    - The chapter on patrons allows you one at a time.
    - >-
      The sample character has Clairvoyance and Dream Projection from the Omen Pact, and Street Sense from Phoenix
      United.
  ruling: >-
    Our sample belongs to the Omen Pact. She has Persuasion in place of Street Sense, and her spare Shard is in Dream
    Projection.
  why: A new character cannot have changed patron yet, and an example should be safe to copy.
  touches: [making-a-dead-ringer]

- id: patron-shard-is-extra
  name: The Patron Shard is on top of the others
  asks: [7 or 8 starting Shards, does the Patron Shard count toward the seven]
  topic: Making a character
  book:
    - Character creation gives you 7 Shards and then one more from your patron.
    - The skills shown for the sample character cost only 7 in all.
  ruling: >-
    You have {starting-shards} Shards and also {patron-shards} Patron Shard. You can save the ordinary Shards for later,
    but you must spend the Patron Shard at once.
  why: Wherever the rule appears, it counts the Patron Shard separately.
  touches: [making-a-dead-ringer, patron-shard]

- id: what-the-patron-shard-buys
  name: What the Patron Shard buys
  asks: [what counts as an introductory boon]
  topic: Making a character
  book:
    - One step of character creation allows any boon that you qualify for.
    - A later step asks for an introductory boon, without saying which those are.
    - Kali-Sudo spends it on a fighting tradition, which is not a skill.
  ruling: >-
    Spend the Patron Shard on any boon whose requirements you meet, or on a fighting tradition if your patron is
    Kali-Sudo. You get only one, even if you later change patron.
  why: The requirements already keep a beginner away from the advanced boons.
  touches: [making-a-dead-ringer, patron-shard, choosing-a-patron, changing-patron, kali-sudo, fighting-traditions]

- id: patron-attribute-gives-no-bonus
  name: A patron's attribute gives no bonus
  asks: [does my patron boost a stat]
  topic: Making a character
  book:
    - >-
      The chapter on patrons pairs each with an attribute, and says that your patron decides your strengths and
      weaknesses.
    - No patron comes with a bonus or a penalty.
  ruling: A patron's attribute is only a hint about where to put your dice. It gives you no bonus or penalty.
  why: The book offers no number to add.
  touches: [choosing-a-patron]

- id: tiers-are-bought
  name: Later tiers are not free
  asks: [do tiered talents start at 1d6 for free]
  topic: Making a character
  book:
    - The character summary says that tiered talents begin with a die once the first is unlocked.
    - The skill and training chapters charge a Shard and a week for each tier. They never mark which skills are tiers.
  ruling: >-
    Any talent or boon that requires another talent or boon is a tier. Its first die takes {tier-shards} Shard and
    {tier-weeks} week, and new characters skip the week. A requirement that only names a skill needs one die in it.
  why: If later tiers were free, a single Shard would buy a whole skill tree.
  touches: [tiers, making-a-dead-ringer, levelling]

- id: no-starting-mastery
  name: No Mastery for new characters
  asks: [can I start with Mastery, buy Mastery at character creation]
  topic: Making a character
  book:
    - Character creation lets you use your starting Shards as you please.
    - The training chapter wants a teacher and weeks of study for Mastery.
  ruling: A new character cannot buy Mastery, unless your table turns on the setting that allows it.
  why: The strongest boons require Mastery, and they would otherwise appear in the first session.
  touches: [making-a-dead-ringer, mastery]

- id: every-die-costs-the-same
  name: Every die costs the same
  asks: [do higher dice get more expensive]
  topic: Making a character
  book:
    - The chapters on leveling and resources trade one Shard for one die.
    - The leveling chapter also suggests saving up for expensive talents and boons.
  ruling: >-
    A die always costs {die-shards} Shard, and a pool can be any size. Only Mastery gets more expensive as it rises.
  why: No skill lists any other price, and the book mentions no maximum.
  touches: [levelling]

- id: free-shards-are-dice
  name: A free Shard is a die
  asks: [why does Tigers Paw give fewer free Shards]
  topic: Making a character
  book:
    - Several skills, and all the fighting traditions, give you a free Shard in some named pool.
    - Tigers Paw gives two of them. The other traditions give three.
  ruling: >-
    Each free Shard is one die in the pool that the skill names, given once when you unlock the skill. The Karma die
    from Graceful Crane counts toward Resolve like any other. Tigers Paw gives only two, as written.
  why: The book always says where the Shard goes, so it is not yours to spend.
  touches:
    - levelling
    - fighting-traditions
    - movement-freedom
    - draconic-rage
    - tigers-paw
    - drunken-turtle
    - guarded-mantis
    - panoramic-senses
    - graceful-crane

- id: karma-is-an-attribute
  name: Karma is an attribute
  asks: [does Karma count as one of the seven stats]
  topic: Making a character
  book:
    - Character creation counts Karma among the seven attributes.
    - Its own entry calls it untraditional, and the leveling chapter lists it apart from them.
  ruling: >-
    Karma is an attribute that has no skills. Like the others, it must start with at least {attribute-minimum} die.
  why: The sample character's attribute dice only add up if Karma is one of them.
  touches: [karma, attributes-and-skills, karma-dice]

- id: one-meaning-per-word
  name: Skill, talent, boon and Shard
  asks: [the book says talent but means boon]
  topic: Making a character
  book:
    - In places the book says talent when it means a boon, or skill when it means only a knack.
    - Shard sometimes stands for a die or a pool, and the cairn rules speak once of skill points.
  ruling: Knacks, talents and boons are all skills. A Shard is what you spend, and a die is what you get for it.
  why: You should not have to guess which sense is meant in the middle of a fight.
  touches: [attributes-and-skills, shards, talent, boon]

- id: starting-money
  name: Starting money
  asks: [why does my sheet begin with 0 credits]
  topic: Making a character
  book:
    - Character creation tells you to ask the GM about money and gear.
  ruling: You have {starting-credits} credits until the GM gives you a figure.
  why: Any other sum would be our invention.
  touches: [making-a-dead-ringer]

- id: old-boons-freeze
  name: Old boons stop growing
  asks: [can I master a boon from my former patron]
  topic: Making a character
  book:
    - The chapter on patrons says that each sets an ordeal for joining or leaving. None of them does.
    - It lets you keep your old boons but not advance them, and does not say whether Mastery counts as advancing.
  ruling: >-
    The GM invents the ordeal. Your old boons work as before, but you cannot add dice or Mastery to them, or unlock
    their later tiers.
  why: A level of Mastery is an advance as much as a die is.
  touches: [changing-patron]
