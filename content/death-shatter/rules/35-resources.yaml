- id: shards
  name: Shards
  chapter: Advancement
  aliases: [Shard, resources, rewards, exchange rate]
  asks:
    - what are Shards
    - how much is a Shard worth
    - buy XP with money
    - convert credits to Shards
    - sell Shards for cash
    - do I lose XP when I die
    - souls or runes
    - can I sell Shards at a cairn
    - XP for good roleplay
    - who trades in Shards
  mentions: [Shard, Shards]
  summary: >-
    Pieces of the World Soul. Spend them to level up, trade them at {credits-per-shard} credits each, or give them back.
  text: |
    One Shard is worth **{credits-per-shard} credits**. Special vendors both buy and sell Shards at that price. At a
    cairn you can buy Shards, but you cannot sell them.

    You do not lose your Shards when you reach zero Resolve.
  sections:
    - id: earning-them
      name: Earning them
      asks:
        - how do I get XP
        - where do Shards come from
        - how much XP should I award
        - do monsters give experience
        - milestone rewards
      text: |
        The GM awards Shards when the Gang achieves something meaningful, such as defeating a monster, sealing a
        labyrinth or doing good in the world. Strong roleplay, teamwork, creativity and problem-solving can earn them
        too.

        Shards are always the GM's award, and never automatic. Monsters themselves drop credits.
    - id: spending-them
      name: Spending them
      asks: [what can I buy with Shards, what are Shards for, uses for soul fragments]
      text: |
        - [[levelling|Add dice]] to any attribute or skill, including Karma.
        - Unlock tiers and train Mastery.
        - Buy Legendary [[equipment]].
        - Sell them for credits, to buy or upgrade equipment and body mods.
        - Give them to the World Soul to raise Wholeness.
  examples:
    - name: At the vendor
      given: {credits: 1240}
      text: |
        You bring {credits} credits. You can buy {shards-for-credits} Shards, which leaves you {credits-left-over}
        credits.
  unwritten: The book does not say how many Shards the GM should award.
  see_also: [credits, levelling]

- id: credits
  name: Credits
  chapter: Advancement
  aliases: [money, wages, pay, job, income, currency, jimmies, links, dubs, bucks, moola, dineros]
  asks:
    - what is the currency
    - gold
    - cash
    - coins
    - what can money buy
    - can I lose my money
    - slang for money
    - how many workdays to afford a Shard
    - do monsters drop money
  mentions: [credits]
  summary: >-
    City's everyday money. A day's work pays {lowest-wage} to {highest-wage} credits, and {credits-per-shard} credits
    buy a Shard.
  text: |
    Credits buy food, lodging and travel. They also pay for weapons, armor, ammunition, tools, utilities, body mods,
    repairs and other services. You should have enough to live on, but high-end gear should take saving for.

    You can also convert credits into Shards, or give them to the World Soul to raise Wholeness.

    You drop all the credits that you carry when you respawn, and lose them permanently if you visit the Great Cave.

    People also call them jimmies, links, dubs, bucks, moola or dineros.
  sections:
    - id: earning-them
      name: Earning them
      asks: [how do I make money, get rich, side hustle, how much does a gig pay, quest payment, bounty]
      text: |
        | Source | When | Pays |
        |---|---|---|
        | Your job | In downtime | {lowest-wage} to {highest-wage} a day |
        | Gigs, odd jobs and dangerous work | In a session | The GM decides |
        | Defeating monsters | In a session | The GM decides |
        | Sealing a labyrinth | In a session | More for a harder one |
        | Dealing with spirits and other mystical beings | In a session | The GM decides |
    - id: wages
      name: Wages
      asks: [how much does my job pay, salary, paycheck, daily income, day job, allowance]
      text: |
        A job pays {lowest-wage} to {highest-wage} credits a day. Agree on one daily rate with the GM. A full week is
        {working-days} days' pay.

        Most Dead-Ringers have a weekday job, full time or part time. Some instead get an allowance from their patron,
        which comes with conditions.
  examples:
    - name: A week at work
      section: wages
      given: {days-worked: 5}
      text: |
        In {days-worked} days you earn between {wages: daily-wage=lowest-wage} and {wages: daily-wage=highest-wage}
        credits. Earning enough for a Shard takes {days-to-earn-a-shard: daily-wage=highest-wage} working days at the
        highest rate, and {days-to-earn-a-shard: daily-wage=lowest-wage} at the lowest.
  unwritten: |
    The pay for a gig is printed as question marks. There is no price list, and no figure for any reward. Our
    [[rules/starter-kit#prices|starter kit]] has prices of its own.
  see_also: [shards, downtime, equipment, wholeness]
