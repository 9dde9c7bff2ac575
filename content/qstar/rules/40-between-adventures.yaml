- id: holding-acquisitions
  name: Holding Acquisitions
  chapter: Between adventures
  aliases: [money, wealth, maximum, overflow]
  mentions: [Acquisitions, Acquisition]
  summary: Five Acquisitions represent the resources available to you. Points over a maximum are usually lost.
  asks:
    - currency or credits
    - what happens if I go over the cap
    - what are acquisitions
    - raise my maximums
    - is there gold or cash
    - the five currencies
    - are excess points wasted
  text: |
    The Acquisitions are Loot, Spare Time, Influence, Resources and Technology.

    Gaining levels permanently raises your maximums, which makes you more adaptable but not necessarily stronger. Perks,
    flaws and circumstances can also change them.
  examples:
    - name: More thanks than you can use
      given: {level: 2}
      text: |
        At level 2 you can hold {acquisition-limit} Influence. You have 3 and earn 3 more, so
        {3 + 3 - acquisition-limit} are lost.
  unwritten: The chapter says that Talents change a maximum, and has no Talents. We take it to mean perks and flaws.
  see_also: [acquisitions]

- id: spare-time-tasks
  name: Spare Time tasks
  chapter: Between adventures
  aliases: [ST roll, Spare Time roll, XtY, 2t4, t6, crafting]
  roller: task
  summary: "`2t4` means two successful rolls at difficulty 4. Each roll costs 1 Spare Time."
  asks:
    - what does 2t4 mean
    - downtime activity roll
    - how to craft an item
    - read the t notation
    - extended skill challenge
    - long term project
    - what does t6 mean
    - can I resume a project later
    - find a rare item on the black market
  text: |
    A task is written `XtY (Skill)`.

    - **X** is how many successful rolls you need. Each roll costs 1 Spare Time. With no X, as in `t6`, you need one
      success.
    - **Y** is the difficulty of each roll.
    - **Skill** is what you roll, with your usual modifiers for equipment and circumstances.
  sections:
    - id: failing
      name: When a roll fails
      asks: [failed a downtime roll, do I lose the point if I fail, retry a task]
      text: |
        You lose the Spare Time point that you spent on the roll. If the task needs several rolls, one of three things
        happens:

        - You continue, now or later, by spending more Spare Time.
        - The whole task fails.
        - The task has a different outcome from the one that you intended.
    - id: chances
      name: Chances with no failed roll
      asks: [odds of finishing a task, probability of 2t4, how likely is a downtime project]
      figure: task-chances
  examples:
    - name: The black market
      text: You look for a very rare item, and the GM makes it a `2t4 (Commerce)` task. Both rolls must reach 4.
      roll: {check: task, values: {die: 6, successes: 2, dc: 4, spare-time: 2}, faces: [4, 5]}
  unwritten: The chapter says that Spare Time affects a roll's difficulty and gives a bonus or penalty, but not how.

- id: living-standard
  name: Living standard
  chapter: Between adventures
  aliases: [lodging, lifestyle, cost of living]
  summary: You do not pay for normal lodging, food, drink or local travel.
  asks:
    - do I pay for food
    - rent or hotel cost
    - daily expenses
    - local transport fare
    - do I need to track meals
    - price of a room at the inn
    - buying a round of drinks
  text: |
    You have a normal living standard unless the GM says otherwise. It covers normal lodging, food and drink in
    populated areas, and local travel.
  unwritten: The chapter describes no standard other than normal.
  see_also: [gm-tips#survival]

- id: gm-tips
  name: GM tips
  chapter: Between adventures
  aliases: [special skills, Occultism, survival campaigns]
  summary: The GM can add special skills that points cannot buy, or have the players track their food and supplies.
  asks:
    - advice for running the game
    - game master guidance
    - optional rules
    - Cthulhu mythos skill
    - keep track of firewood
    - running a gritty wilderness game
  sections:
    - id: special-skills
      name: Special skills
      asks: [add a custom skill, Lovecraft horror setting, skill that can't be raised with points]
      text: |
        A setting may call for a skill of its own, such as Occultism, a Knowledge skill for cosmic horror. Do not let
        Skill Points improve it. Let it grow as characters explore and uncover secrets.
    - id: survival
      name: Survival campaigns
      asks: [track rations, hunger and thirst, manage supplies]
      text: |
        When a session is about staying alive, set the [[rules/living-standard|living standard]] aside. Have the players
        keep track of food, water and whatever else the place demands, such as firewood in the cold.
