- id: aura-sense-cost
  name: Aura Sense has a cost
  topic: Violet, CCTI and Phoenix boons
  asks: [is Acrobatics a requirement for Aura Sense]
  book:
    - A die of Acrobatics appears among its requirements, with no label.
  ruling: Aura Sense costs one die of Acrobatics each time that you use it.
  why: Projected Senses, the next tier, drains the same skill.
  touches: [aura-sense]

- id: true-sight-retry
  name: Trying True Sight again
  topic: Violet, CCTI and Phoenix boons
  asks: [DC to unlock my sight the next day]
  book:
    - The first DC is lowered by your Conduit. The DC after a failure is not, and it rises each day.
  ruling: Subtract your Conduit dice from the DC after a failure as well.
  why: One failed roll could otherwise lock your sight forever.
  touches: [true-sight]

- id: time-boons-as-written
  name: Dominate Time and Shatter are as hard as they look
  topic: Violet, CCTI and Phoenix boons
  asks: [do I go to the Cave if Shatter fails, does Conduit lower the DC of Dominate Time]
  book:
    - Both have a flat DC, where the boons around them subtract Conduit. Shatter's cost is a visit to the Great Cave.
    - The damage for failing Dominate Time grows with each focus check, which may or may not include the first roll.
  ruling: >-
    The DCs stay flat, and a failed Shatter still sends you to the Cave. Dominate Time's damage grows only with rolls
    after the first.
  why: Costs are always paid on a failure. Make sure that the player knows before rolling.
  touches: [dominate-time, shatter]

- id: sunder-size
  name: The size of Sunder
  topic: Violet, CCTI and Phoenix boons
  asks: [do I add or subtract Conduit for the sphere]
  book:
    - Its sphere is rolled plus or minus your Conduit, with nothing to say which.
  ruling: >-
    Each turn, you choose whether to add or subtract your Conduit. The result is the width of the whole sphere, and
    allies inside it are hit.
  why: No other reading has a use for both signs.
  touches: [sunder]

- id: netrunning-without-ccti
  name: Netrunning outside the College
  topic: Violet, CCTI and Phoenix boons
  asks: [can I hack without being in CCTI]
  book:
    - The chapter on patrons keeps every boon to its own patron.
    - Netrunning requires CCTI or Fabrication.
  ruling: Anyone with Fabrication can learn Netrunning. The boons that follow it are for CCTI only.
  why: Reprogram goes out of its way to require CCTI again, so the exception for Netrunning seems deliberate.
  touches: [netrunning, reprogram, fabrication, choosing-a-patron]

- id: mass-reprogram-rolls-once
  name: Mass Reprogram is one roll
  topic: Violet, CCTI and Phoenix boons
  asks: [do I roll for each system]
  book:
    - It resolves like Reprogram, which is one roll, and the DC rises with each system after the first.
    - It also punishes failing any check, as if each system had its own.
  ruling: Roll once, against the DC for all the systems that you chose. You change every one of them or none.
  why: It is a single flash action, and the damage for failing counts every system that you tried.
  touches: [mass-reprogram]

- id: probability-units
  name: What the probability boons change
  topic: Violet, CCTI and Phoenix boons
  asks: [does Probability Alteration change dice or points]
  book:
    - Probability Alteration moves both pools and DCs by the same X.
    - Statistical Singularity takes its X from Nerd, and also drains Nerd.
  ruling: >-
    Probability Alteration changes an attribute or a skill by X dice, and a DC by X points. For Statistical Singularity,
    work out X before you pay the cost.
  why: Each number is changed in the units that it already has.
  touches: [probability-alteration, statistical-singularity]

- id: street-cred-points
  name: Street Cred adds points
  topic: Violet, CCTI and Phoenix boons
  asks: [is Street Cred points or whole levels]
  book:
    - It raises your reputation by one or by two, which could be points or named levels.
  ruling: Add 1 or 2 points. With Phoenix United, that takes you from Friendly to Fawning.
  why: The book defines reputation as a number.
  touches: [street-cred]

- id: changing-a-turn
  name: What Dominate Time does to one turn
  topic: Violet, CCTI and Phoenix boons
  asks: [how does reversing the turn order work]
  book:
    - Each success lets you skip a turn or reverse the order, and you roll for each single turn that you change.
    - It names one cost, and says that a failure ends it. It does not say how long you may wait between rolls.
  ruling: >-
    A skip takes away the next turn of one creature that you choose, and its effects do not count down in that turn. A
    reversal gives the next turn to the last creature that has yet to act in this round, other than you. With the order
    you, A, B and C, one reversal gives C, A, B, and two give C, B, A. With only A left to act, a reversal changes
    nothing. Further rolls are free until your next turn starts, and then the boon ends.
  why: >-
    Each success then changes at most one turn, and nobody acts twice in a round. Like other focus boons, it cannot be
    held for rounds without a roll.
  touches: [dominate-time]
