- id: making-a-character
  name: Making a character
  chapter: Characters
  aliases: [character creation, new character]
  summary: Choose a race, then attributes, traits, skills and gear.
  asks:
    - build a PC
    - chargen steps
    - what do I start with
    - create an NPC
    - starting equipment
    - point buy budget
    - order of creation choices
    - what do attributes start at
  text: |
    1. Choose a [[races|race]]. It may change your dice, give you abilities and affect how others treat you.
    2. Spend {starting-attribute-points} Attribute Points on Body, Mind and Soul.
    3. Take up to {most-traits} [[traits]].
    4. Spend {starting-skill-points} Skill Points on [[skills]].
    5. Roll your Health, name your [[rules/languages|languages]] and pick your gear.

    Every die starts at `d4`, and you start at level 1. The GM builds NPCs, beasts and robots by these same rules.
  unwritten: |
    Weapons, armor and other gear are listed outside the Character chapter. Type yours in, or pick from the few in our
    [[rules/starter-kit|starter kit]].
  see_also: [improving, acquisitions]

- id: improving
  name: Improving attributes and skills
  chapter: Characters
  aliases: [point costs, raising a skill]
  summary: >-
    Raising an attribute one step costs {attribute-step-cost} Attribute Point. Raising a skill costs {step-cost} Skill
    Point, or {dear-step-cost} if that takes it above its attribute.
  asks:
    - upgrade my character
    - spend points
    - advancement costs
    - why does this skill cost more
    - can I dump a stat for points
  sections:
    - id: attributes
      name: Attributes
      asks: ["increase Body, Mind or Soul", can I lower an attribute, cost to go from d4 to d6]
      text: |
        Each step, such as from `d4` to `d6`, costs {attribute-step-cost} Attribute Point. You cannot raise an attribute
        above `d12`, and you cannot lower one.
    - id: skills
      name: Skills
      asks: [cost to increase a skill, can a skill be higher than its attribute, train a skill]
      text: |
        Compare the skill's **new** die with its attribute.

        - If it is the same size or smaller, the step costs {step-cost} Skill Point.
        - If it is larger, the step costs {dear-step-cost} Skill Points.
  examples:
    - name: Outgrowing your Body
      section: skills
      text: |
        Your Body is `d6`. Raising Melee from `d4` to `d6` costs {step-cost}, and raising it to `d8` costs
        {dear-step-cost} more. That is {step-cost + dear-step-cost} Skill Points in all.

- id: traits-perks-and-flaws
  name: Traits, perks and flaws
  chapter: Characters
  summary: Traits give an advantage and a disadvantage, perks give an advantage, and flaws give a disadvantage.
  asks:
    - advantages and disadvantages
    - difference between a trait and a perk
    - feats
    - do racial perks need prerequisites
    - merits and drawbacks
  sections:
    - id: traits
      name: Traits
      asks: [how many traits can I take, can I gain a trait later, picking traits]
      text: |
        Choose up to {most-traits} [[traits]], at character creation only. Each gives you an advantage and a
        disadvantage.
    - id: perks
      name: Perks
      asks: [how do I buy a perk, perk cost, take a perk twice, perk prerequisites]
      text: |
        Most [[perks]] cost {perk-cost} Influence, and you can take each only once. While you do not meet a perk's
        requirement, it is dormant and does nothing. A perk that comes from your race or from the GM has no requirement.
    - id: flaws
      name: Flaws
      asks: [how do I get a flaw, do flaws give points, hindrances]
      text: The [[flaws]] are lasting disadvantages.
  unwritten: We have no rule for how a flaw is gained, or for anything given in return.

- id: levels
  name: Levels and XP
  chapter: Characters
  aliases: [XP, LVL, experience, level up, leveling, levelling]
  mentions: [XP]
  summary: Reaching your next level takes another {xp-a-level} XP times your current level.
  asks:
    - how do I earn experience
    - what do I get when I level up
    - what does my level represent
    - XP needed for the next level
    - starting level
    - which levels give an attribute point
    - XP for finishing a story
    - milestone rewards
  text: |
    - **Every new level** gives {skill-points-a-level} Skill Points, and raises your maximum Influence, Resources and
      Technology.
    - **Every {levels-an-attribute-point} levels** (3, 6, 9 and so on) you gain an Attribute Point.

    You earn XP by resolving a Crisis, for a notable achievement, and by completing a story.

    Your level represents your experience, your resourcefulness and your range of skills. Everyone starts at level 1.
  sections:
    - id: table
      name: The first levels
      asks: [XP chart, total XP for level 5, level progression]
      figure: levels
  examples:
    - name: Reaching level 3
      text: |
        Level 2 takes {xp-for-next: level=1} XP, and level 3 another {xp-for-next: level=2}. That makes
        {xp-a-level * (1 + 2)} in all.

- id: languages
  name: Languages
  chapter: Characters
  aliases: [native language, learning a language]
  summary: You know your native language at Normal. Any language is learned in three steps, with Linguistics.
  asks:
    - what languages do I speak
    - can I read and write
    - fluency levels
    - mother tongue
    - what can I do at Basic fluency
    - understand old dialects
    - do I need a tutor or books
  text: |
    - **Basic.** People usually understand what you mean. You cannot read or write the language.
    - **Normal.** You have a good vocabulary, and can read most texts.
    - **Master.** You can hold any conversation and read any text, even in old dialects.
  sections:
    - id: learning
      name: Learning
      asks: [learn a new language, cost to become fluent, study a language in downtime]
      text: |
        Each step is a [[spare-time-tasks|Spare Time task]]. To learn the basics, you need access to speakers, texts or
        some other means of study.
      figure: fluencies
    - id: at-creation
      name: At creation
      asks: [start with extra languages, bonus languages from Linguistics, begin bilingual]
      text: |
        Each step that you buy in Linguistics at character creation also gives you one language upgrade. Use it to learn
        a new language at Basic, or to improve one by a step. Going from Normal to Master takes two upgrades.
  unwritten: The chapter counts a better language toward a skill bonus for the Knowledge skills, and never defines that bonus.
