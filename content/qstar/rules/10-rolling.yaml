- id: rolling
  name: Rolling
  chapter: Rolling dice
  aliases: [check, skill roll, exploding dice, quick start]
  roller: check
  summary: Roll one die and add your modifiers. Meet or beat the difficulty, which is normally {default-difficulty}.
  asks:
    - how do I make a skill check
    - what dice do I roll
    - how to play
    - do I succeed if I equal the target number
    - is a single 1 an automatic fail
    - do I add the exploded roll
    - core mechanic
  text: |
    1. Take the [[step-dice|die]] of the skill or attribute.
    2. Roll it. If it shows its highest number, roll it again and add the result.
    3. Add your [[modifiers]].
    4. **If the total meets or beats the [[difficulty]], you succeed.**
  sections:
    - id: explosions
      name: Explosions
      asks: [I rolled the maximum, acing, can a die explode more than once]
      text: |
        A die that shows its highest number explodes: roll it again and add the result. Keep going for as long as it
        shows its highest number.
    - id: critical-failures
      name: Critical failures
      asks: [what happens when I roll a 1, natural one, confirm a fumble]
      text: |
        When your first roll of the die is a 1, roll it once more.

        - **Another 1** is a critical failure. You fail whatever your modifiers are.
        - **Any other number** is ignored, and your total is 1 plus your modifiers.
    - id: extras
      name: Extras
      asks: [how to calculate extras, how many raises do I get, rolling well above the difficulty]
      text: |
        In combat and in healing, a high total earns Extras. Divide the total by {extra-size}, round down and
        subtract 1. The result cannot go below 0.
    - id: fractions
      name: Fractions
      asks: [round up or down, rounding, half of a die]
      text: |
        Always round down. When a rule divides a die, take its number of sides, add any flat modifier, and divide the
        sum.
  examples:
    - name: Two explosions
      section: explosions
      text: You roll a `d6` against difficulty 12, and it explodes twice.
      roll: {values: {die: 6, dc: 12}, faces: [6, 6, 1]}
    - name: Two 1s
      section: critical-failures
      text: Your +4 would have been enough, but you roll a 1 and then another 1.
      roll: {values: {die: 8, modifier: 4}, faces: [1, 1]}
    - name: A single 1
      section: critical-failures
      text: You make the same roll, but the second die is a 7. It is ignored, and you keep the 1.
      roll: {values: {die: 8, modifier: 4}, faces: [1, 7]}
    - name: Counting Extras
      section: extras
      text: "A total of 9 earns {extras-for: total=9}, and a total of 13 earns {extras-for: total=13}."
    - name: Halving a die
      section: fractions
      text: Half of `d12 + 3` is {(12 + 3) / 2}.
  see_also: [contests, helping]

- id: step-dice
  name: Step dice
  chapter: Rolling dice
  aliases: [die steps, steps, d4, d12]
  summary: Every attribute and skill is one die, from `d4` up to `d12`. One step changes it by one die size.
  asks:
    - die sizes
    - what is above a d12
    - lowest and highest die
    - average human attribute
    - skill below d4
    - what die do untrained skills use
    - what does step up mean
    - can an attribute exceed d12
  text: |
    Every attribute and skill starts at `d4`. An ordinary human has `d{average-die}` in an attribute.

    - An attribute cannot go below `d4` or above `d12`.
    - Each step that would take a skill past `d12` gives +{overflow-bonus} on the roll.
    - A skill that is lowered below `d4` cannot be used.
  sections:
    - id: values
      name: What each die gives
      asks: [stats for each die size, pace and perception by die, average roll of each die]
      figure: step-values
  see_also: [improving]

- id: difficulty
  name: Difficulty
  chapter: Rolling dice
  aliases: [DC, difficulty level, odds, chances, probability]
  summary: The number that a roll must reach. It is {default-difficulty} unless the GM or a rule says otherwise.
  asks:
    - target number
    - default difficulty
    - what do I need to roll
    - can I beat an impossible task
    - can a trivial roll fail
    - what DC should the GM set
  sections:
    - id: ladder
      name: Difficulties and your chances
      asks: [difficulty table, how hard is a challenging task, chance of success for my die]
      text: Even a trivial roll can be a critical failure, and an exploding die can beat even an impossible difficulty.
      figure: ladder

- id: modifiers
  name: Modifiers
  chapter: Rolling dice
  aliases: [stacking, bonus, penalty, circumstances]
  roller: stack
  summary: Add all your modifiers together. If several have the same type and the same origin, only the largest counts.
  asks:
    - types of bonus
    - what is a modifier's origin
    - morale or enhancement bonus
    - does a second dose add more
    - only the biggest bonus counts
  text: |
    The **type** is enhancement, morale, racial or circumstance. The **origin** is whatever causes the modifier.
  sections:
    - id: circumstances
      name: Common circumstances
      asks: [bonus for having the right tools, situational modifiers, penalty for bad conditions]
      figure: circumstances
    - id: stacking
      name: Stacking
      asks: [do bonuses stack, two buffs from the same source, do penalties add up]
      text: Two modifiers that differ in type, in origin or in both are added together.
  examples:
    - name: Two doses and a speech
      section: stacking
      text: You take two doses of the same stimulant, and your captain rallies the crew.
      stack:
        - {name: First dose, by: 1, type: enhancement, origin: stimulant}
        - {name: Strong dose, by: 2, type: enhancement, origin: stimulant}
        - {name: Speech, by: 1, type: morale, origin: captain}

- id: contests
  name: Contests
  chapter: Rolling dice
  aliases: [opposed roll, ties]
  roller: contest
  summary: Both sides roll, and the higher total wins. The active side wins a tie.
  asks:
    - roll against another character
    - versus check
    - who is the active side
    - we both rolled the same
    - does the attacker win ties
    - which skill opposes which
  text: |
    The active side is the one that is trying to do something. Search is rolled against Stealth, and Empathy against
    Bluffing.
  examples:
    - name: A tie
      text: You search a hold with a `d8`, and a stowaway hides with a `d6`.
      roll: {check: contest, values: {die: 8, their-die: 6}, faces: [5, 5]}

- id: helping
  name: Helping
  chapter: Rolling dice
  aliases: [assist, aid, teamwork]
  roller: help
  summary: >-
    Each helper rolls the same skill against difficulty {help-difficulty}. If any succeeds, you get +{help-bonus}.
  asks:
    - help another player's roll
    - group check
    - can several people help
    - helper fumbles
    - lend a hand
    - what does the assistant roll
    - do two helpers double the bonus
  text: |
    - You get the bonus **once**, however many helpers succeed.
    - **Each** helper's critical failure gives you −{help-penalty}.
  examples:
    - name: Too many hands
      text: |
        Three allies help. Two succeed, for +{help-bonus}, but the third has a critical failure, for −{help-penalty}.
      roll: {check: help, values: {die: 8, helpers: 3, helper-die: 6}, faces: [4, 5, 1, 1, 3]}
