- id: rolling
  name: Rolling
  chapter: Core rules
  aliases: [check, skill check, dice rolls, ties, untrained, rounding]
  asks:
    - how do I make a check
    - how do dice work
    - core mechanic
    - do I succeed if I match the number
    - meets it beats it
    - when do I need to roll
    - are there critical hits or fumbles
    - do I sum the dice or count successes
    - is zero dice an automatic fail
    - does the defender win ties
    - who sets the number I need
    - "rolled exactly the DC, pass or fail"
  summary: Roll one pool of six-sided dice and add them up. You succeed if the total meets or exceeds the DC.
  text: |
    1. Roll the dice that you now have in one skill or attribute.
    2. Add them up, then apply any bonus or penalty.
    3. **If the total equals the DC or is higher, you succeed.** If it is lower, you fail.
    4. Pay the skill's [[costs|cost]], if it has one. Only a Karma cost is paid before you roll.

    The DC comes from the skill's description, from the other creature's stats or from the GM.

    You roll when you try something difficult, when you oppose another creature, or when the outcome of combat or
    exploration is in doubt. Damage is rolled the same way: roll the dice and add them up.
  sections:
    - id: contests
      name: Contests
      asks:
        - we rolled the same number
        - who wins a tie
        - how do opposed checks work
        - roll against another player
        - versus roll
        - what happens on a draw
      text: |
        When another creature opposes you, you each roll a pool and **the higher total wins**.

        **If the totals are equal, the attempt fails**, so the defender wins the tie. For example, if you attack with a
        total of 9 and the target's Dodge is also 9, you miss. A few skills have their own result for a tie, and their
        pages give it.
    - id: no-dice
      name: If you have no dice
      asks:
        - can I try a skill I don't have
        - roll untrained
        - my skill is at 0d6
        - pool is empty
        - not proficient
        - unskilled attempt
      text: |
        If you have no dice in a skill, you fail automatically. This is true whether you never learned the skill or
        costs have drained it. The GM may say that the task is impossible for you, or let you try and fail. You can
        nearly always [[levelling|learn the skill]] later.
    - id: no-skill
      name: If no skill fits
      asks:
        - there is no skill for this
        - what do I roll when nothing applies
        - improvise an action
        - can I use a different skill
        - raw attribute check
      text: |
        If no skill covers what you want to do, the GM may let you argue for a different skill, or have you roll the
        closest attribute.
    - id: halving
      name: Halving
      asks: [round up or down, fractions, half of an odd number, dividing by two]
      text: |
        When a rule halves a number, round up. For example, half of 7 is 4. [[movement|Movement speed]] is the
        exception: it rounds down to a multiple of {square-feet} ft.
  examples:
    - name: Matching the DC
      text: You roll Stealth, and your total is exactly the DC that the GM set.
      roll: {dice: 3, faces: [3, 4, 5], dc: 12}
  unwritten: The book ends its attack rules with the heading Contests, and nothing follows it.
  see_also: [setting-a-dc, karma-dice, bad-luck, mastery]

- id: setting-a-dc
  name: Setting a DC
  chapter: Core rules
  aliases: [difficulty, odds, chances, probability, chance of success]
  asks:
    - how hard should a check be
    - what number should I ask for
    - pick a target number
    - "easy, medium or hard task"
    - what is a fair difficulty
    - typical DC
    - my players keep failing checks
    - highest DC a beginner can reach
  summary: For the GM. Pick a DC by the chance of success that it gives the player's pool.
  text: |
    Keep DCs low. A starting knack has {knack-minimum} die, so it can never reach DC {knack-minimum * die-sides + 1}.
  sections:
    - id: chances
      name: Chance to succeed
      asks: [odds of hitting a number, how likely am I to pass, success percentage by dice, probability table]
      figure: dc-chances
    - id: boons
      name: Boons
      asks: [why do my powers always fail, the DC is higher than I can roll, impossible to succeed with one die]
      text: |
        Most boons set their own DC, and a newly learned boon often has too few dice to reach it. The player pays the
        cost even when the roll fails. Each boon's page shows its chance of success.
  unwritten: The book gives no scale of easy, medium and hard DCs.
  see_also: [rolling]

- id: costs
  name: Costs
  chapter: Core rules
  aliases: [cost, paying costs, skill cost, daily uses]
  asks:
    - what does it cost to use a power
    - mana or spell slots
    - do I still pay if I fail
    - pay before or after rolling
    - what does -1d6 mean
    - how often can I use an ability
    - how do I pay for a boon
    - which skills are free to spam
    - does my last die cause Bad Luck
    - does drain affect initiative or carrying
  mentions: [paying a cost, paying costs]
  summary: >-
    A cost drains dice from a pool until you get a good night's sleep. If you have too few to pay, you gain Bad Luck.
  text: |
    - You pay whether the roll succeeds or fails.
    - **Pay Karma before you roll.**
    - **Pay any other cost after the skill takes effect,** unless the skill says otherwise.

    For example, a cost of −1d6 Dodge takes your Dodge from 3 dice to 2. Drained dice return after a good night's sleep
    in a safe place, unless the skill says otherwise.

    Most boons and some talents have a cost. Knacks and the other talents are free to use as often as you like. A few
    skills work only once a day, or only in the right situation.
  sections:
    - id: overdraft
      name: If you can't pay
      asks:
        - can't afford the cost
        - not enough dice to pay
        - can a stat go negative
        - pool would go below zero
        - use a power when I am out of dice
        - overdraft
        - overspend
      text: |
        You may still use the skill. The pool drops to zero dice, and you gain {overdraft-bad-luck} Bad Luck point, no
        matter how many dice you were missing. If the cost drains two pools and you cannot pay either, you gain a point
        for each.

        Paying with your very last die does not give you Bad Luck.
    - id: drain
      name: What drain changes
      asks:
        - does paying lower my modifier
        - does a drained stat affect other things
        - current or base dice
        - temporary stat loss
        - does spending dice lower my HP
      text: |
        While a pool is drained, some rules use the dice that you have left, and others still use your full pool.

        | Uses the dice you have left | Uses your full pool |
        |---|---|
        | Rolls | Maximum Resolve |
        | DCs and X | Weight capacity |
        | Initiative | Training time |
        | Movement speed | Requirements to learn a skill |
        | Passive perception | |

        Work out a skill's DC and its X when you start to use it. Dice that are drained after that do not change them.
  examples:
    - name: Bishop pushes their luck
      section: overdraft
      text: |
        Bishop, a CCTI hacker, has a boon that drains Intimidation. They have used it twice today and badly need it once
        more. The boon works as usual, but Bishop has no dice left to pay with and gains Bad Luck. The GM will choose
        which roll it applies to.
      pay: {cost: {intimidation: 1}, pools: {intimidation: 2}, times: 3}
    - name: Short in two pools
      section: overdraft
      text: A monk uses Redirect Animosity with too little Balance and too little Karma. Each pool counts separately.
      pay: {skill: redirect-animosity, pools: {balance: 1, karma: 1}}
  see_also: [bad-luck, sleep, skill-speeds]

- id: skill-speeds
  name: Skill speeds
  chapter: Core rules
  aliases: [concentration, keeping focus, maintain focus, focus check, save]
  asks:
    - flash vs focus vs ritual
    - casting time
    - how long does a skill take to use
    - which skills work in combat
    - types of skill timing
    - does holding concentration take an action
    - what do I roll to keep concentrating
  mentions: [keep focus, keeping focus, hold focus, held focus, maintain focus, maintaining focus]
  summary: Every skill is passive, flash, focus or ritual. Its speed is how much time and concentration it takes.
  text: |
    | Speed | What it is | In combat |
    |---|---|---|
    | Passive | Always on, and rarely rolled | Takes no action |
    | Flash | A trained reflex with an instant result | Takes a flash action |
    | Focus | Needs some concentration | Usually takes a focus action |
    | Ritual | Slow, delicate work | Usually cannot be done |

    You usually cannot perform a ritual in any other hectic situation either. A few skills have more than one speed, and
    their pages say when each applies.
  sections:
    - id: keeping-focus
      name: Maintaining focus
      asks:
        - how does concentration work
        - sustain a power
        - concentrate on two things at once
        - do I pay again each turn
        - keep an effect going
        - upkeep
      text: |
        Some focus skills take a whole turn or longer. Others last for as long as you concentrate, and may ask you to
        roll again to keep them going.

        - To maintain focus, roll the skill's own pool unless it names another. This roll takes no action.
        - You pay the cost only once, when you first use the skill.
        - You can maintain focus on only one skill at a time.
  see_also: [actions, costs]
