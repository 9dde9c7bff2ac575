- id: where-to-spend-shards
  name: Where you can spend Shards
  asks: [can I train Mastery or tiers at a cairn]
  topic: Advancement and money
  book:
    - The leveling chapter requires a night at home, at the hideout or in patron lodging.
    - The resources and labyrinth chapters let you do it at a cairn.
  ruling: >-
    You can buy dice at home, at the hideout, in patron lodging or at a cairn. Tiers, fighting traditions and Mastery
    must wait for downtime.
  why: Two chapters allow it at a cairn, but nobody can train for weeks inside a labyrinth.
  touches: [levelling, cairns]

- id: what-adventuring-pays
  name: What adventuring pays
  asks: [do monsters drop Shards or credits]
  topic: Advancement and money
  book:
    - The opening and the resources chapter give Shards for beating monsters and sealing labyrinths.
    - The leveling and labyrinth chapters give credits for the same deeds.
  ruling: >-
    Defeating monsters and sealing labyrinths pays credits. The GM awards Shards when the Gang completes a meaningful
    objective.
  why: The passages about credits are the ones that describe how the reward is paid.
  touches: [shards, credits, labyrinths, enemies, premise]

- id: trading-shards
  name: Trading Shards and credits
  asks: [can I sell Shards at a cairn]
  topic: Advancement and money
  book:
    - >-
      The resources chapter sells Shards at special vendors for 500 credits. It lets you sell them too, at no stated
      price.
    - The labyrinth chapter lets you spend credits on improvements at a cairn.
  ruling: Vendors both buy and sell Shards for {credits-per-shard} credits each. At a cairn you can only buy them.
  why: The book has one rate, and using it both ways means that nobody gets rich by trading in circles.
  touches: [shards, cairns]

- id: farming-is-allowed
  name: Farming has no limit
  asks: [is infinite grinding an exploit]
  topic: Advancement and money
  book:
    - The cairn rules invite you to reset easy enemies for credits as often as you like.
    - Credits buy Shards, although the resources chapter wants them to be fairly scarce.
  ruling: You may reset enemies for their credits as often as you like. Tell the GM how many times you have done it.
  why: The author clearly meant to allow it.
  touches: [cairns]

- id: gifts-to-the-world-soul
  name: Gifts to the World Soul
  asks: [donate Shards or credits]
  topic: Advancement and money
  book:
    - The opening heals the world with Shards. The resources chapter uses Shards in one place and credits in another.
    - One passage warns that things worsen first. Another lists only improvements.
  ruling: >-
    You can give Shards or credits, and one Shard counts as {credits-per-shard} credits. Write down what you give. The
    GM sets the percentage and decides what it changes.
  why: This is the aim of the whole campaign, and the book has no numbers to work it out from.
  touches: [wholeness]

- id: price-of-mastery
  name: The price of Mastery
  asks: [is Mastery 2 one Shard or two]
  topic: Advancement and money
  book:
    - The training chapter asks one Shard per level.
    - Its next sentence charges 1 for the first level and 2 more for the second.
  ruling: >-
    Mastery 1 costs {mastery-shards: level=1} Shard, Mastery 2 costs {mastery-shards: level=2} more, and so on. Each
    level converts a die that you already have, so you cannot have more levels than dice.
  why: The sentence with figures in it is the harder one to misread.
  touches: [mastery, levelling]

- id: how-training-works
  name: How training works
  asks: [how good must my teacher be]
  topic: Advancement and money
  book:
    - The training chapter asks for a teacher with Mastery and some weeks of study.
    - It does not say how good the teacher must be, or what else you can do in those weeks.
  ruling: >-
    Each level of Mastery takes the full training time again, with a teacher of that level or higher. You can train for
    only one thing at a time, but you can work while you do.
  why: The book gives every level a time commitment of its own, and expects you to have a job.
  touches: [mastery, downtime]

- id: rose-masters-a-boon
  name: Rose cannot master a tradition
  asks: [can I get Mastery in Tigers Paw]
  topic: Advancement and money
  book:
    - In the training chapter, Rose gains Mastery in Tigers Paw.
    - The Kali-Sudo rules say that a tradition is not a skill and has no dice.
  ruling: In our version of the example, Rose masters Shroud Claw instead. It takes her the same time.
  why: Mastery needs a die to work on.
  touches: [mastery, fighting-traditions]

- id: shepards-answer
  name: How long Shepard trains
  asks: [answer to the Bluff training example]
  topic: Advancement and money
  book:
    - The training chapter asks how long Shepard, with Cool 4, needs to master Bluff. It never answers.
  ruling: >-
    It takes {training-weeks: attribute=4} weeks and {mastery-shards: level=1} Shard.
  why: That is what the training rule gives.
  touches: [mastery]

- id: force-is-not-a-skill
  name: There is no skill called Force
  asks: [where is the Force skill]
  topic: Advancement and money
  book:
    - In the leveling example Bronson raises Force, and one of the roles mentions it. The skill list does not have it.
  ruling: Our Bronson raises Lift. We have not added Force to the game.
  why: Lift is the closest Muscle knack, but we are only guessing.
  touches: [levelling, bruiser]

- id: superior-intellect
  name: There is no boon called Superior Intellect
  asks: [what boon does Bishop use]
  topic: Advancement and money
  book:
    - >-
      In the example of paying costs, Bishop uses Superior Intellect, which drains Intimidation. The skill list does not
      have it.
  ruling: We keep the example and leave the boon unnamed. You cannot learn it.
  why: Nothing says what it does.
  touches: [costs, ccti]

- id: length-of-downtime
  name: How long downtime lasts
  asks: [downtime when we stopped inside a labyrinth]
  topic: Advancement and money
  book:
    - The resources chapter matches game days to real ones.
    - The time chapter suggests about a week between sessions, and lets the GM vary it.
    - It gives no downtime when you pause an encounter, and does not cover stopping elsewhere in a labyrinth.
  ruling: >-
    If the session ended at home, you get one day of downtime for each real day. If it ended in a labyrinth, you get
    none. The GM can change the number.
  why: For a group that meets weekly, every version then agrees.
  touches: [downtime]

- id: daily-wage
  name: Your daily wage
  asks: [do I roll for my pay]
  topic: Advancement and money
  book:
    - The resources chapter pays 20 to 80 credits a day, with no way to pick a figure. Gig pay is left blank.
  ruling: >-
    Each character agrees on one daily wage with the GM, and works {working-days} days a week. The GM decides what each
    gig pays.
  why: The book calls it a weekday job.
  touches: [credits]

- id: extra-languages-and-trades
  name: Extra languages, trades and vehicles
  asks: [is Pilot a separate pool for each vehicle]
  topic: Advancement and money
  book:
    - Speaking and Fabrication let you learn more by training, and the training chapter has no rule for it.
    - >-
      Pilot needs a die for each type of vehicle, which could mean one pool or several. Creature Speaker adds species,
      and Scholar mentions specializations.
  ruling: >-
    A new language costs {language-shards} Shard and a new trade costs {trade-shards}, and each takes as long to train
    as Mastery. A new species takes Mastery {species-mastery} and {species-shards} Shard. Pilot is one pool, and you
    know one type of vehicle for each die in it. A Scholar's field is just a note on your sheet.
  why: These are prices that the game already uses.
  touches: [languages-and-trades, speaking, fabrication, pilot, creature-speaker, scholar]

- id: selling-gear
  name: Selling gear
  asks: [how much do I get for selling an item, resale price]
  topic: Advancement and money
  book:
    - Credits buy gear. The book gives no prices, and does not say what a vendor pays for a used item.
  ruling: A used item sells for {resale-percent}% of its listed price, unless the GM names another price.
  why: A sheet needs a price to start from, and buying and selling again should cost something.
  touches: [rules/equipment]
