- id: karma-is-paid-first
  name: When you pay a cost
  asks: [does a skill's own cost lower its DC or X]
  topic: Rolling and costs
  book:
    - The rules for costs have you pay after the effect, unless something says otherwise.
    - The Karma chapter takes Karma away before the roll.
  ruling: >-
    Pay Karma before you roll, and every other cost after the effect, whether you succeed or fail. Work out the DC and X
    at the moment that you use the skill.
  why: >-
    The general rule allows exceptions, and Karma is one. Setting the numbers first stops a boon from weakening itself
    halfway through.
  touches: [costs, karma-dice, quick-start, sunder, statistical-singularity, freshwater-song, wild-allegiance, rolling]

- id: drain-lowers-the-modifier
  name: What drain lowers
  asks: [do drained dice still count for prerequisites]
  topic: Rolling and costs
  book:
    - The Karma chapter says that the modifier falls as you spend dice.
    - >-
      The Resolve chapter says that a cost is only temporary and leaves your Resolve alone. Nothing covers the other
      numbers.
  ruling: >-
    Rolls, DCs, X, initiative, movement speed and passive perception use the dice that you have left. Maximum Resolve,
    weight capacity, training time and requirements use your full pool.
  why: A cost should weaken you for now, without changing your character's lasting stats.
  touches: [costs, rolling, modifier, drain, tiers, movement, weight, mastery, perception]

- id: one-point-per-short-pool
  name: Bad Luck for a cost that you can't pay
  asks: [one Bad Luck per missing die or per pool]
  topic: Rolling and costs
  book:
    - The rules for costs and for Bad Luck give you a point when paying would take a pool below zero.
    - They do not cover a cost in two pools, or falling short by several dice.
  ruling: >-
    The pool drops to zero, and you gain {overdraft-bad-luck} Bad Luck point for each pool that had too few dice. If
    paying leaves a pool at exactly zero, you gain none.
  why: The book only ever speaks of one point. Note that this makes a large cost cheap for someone with a small pool.
  touches: [costs, bad-luck, mass-reprogram, redirect-animosity]

- id: defender-wins-ties
  name: Who wins a tie
  asks: [attack roll equals the Dodge roll]
  topic: Rolling and costs
  book:
    - The basic rules say that meeting a DC is a success.
    - The attack rules give a contest to the higher roll. A few boons have a result for a tie, but attacks do not.
  ruling: >-
    If your total equals a DC or an armor value, you succeed. If it equals your opponent's total in a contest, your
    attempt fails and the defender wins, unless the skill gives its own result for a tie.
  why: This keeps both of the book's rules as they are written.
  touches:
    - rolling
    - attacks
    - armor
    - contest
    - dodge
    - parry
    - soultap
    - panoramic-senses
    - counter-strike
    - throwing
    - death-leap

- id: roll-one-pool
  name: You roll one pool
  asks: [do I add my attribute to a skill roll, roll stat plus skill together]
  topic: Rolling and costs
  book:
    - The chapter on attributes says that they set your basic competence.
    - Every description of a roll uses the dice of one skill or one attribute.
  ruling: When you use a skill, roll only the skill's dice. Do not add its attribute's dice.
  why: Attributes already affect the DCs and the effects of many skills.
  touches: [rolling, attributes-and-skills, quick-start]

- id: new-boons-often-fail
  name: A new boon often cannot succeed
  asks: [are the boon DCs a mistake]
  topic: Rolling and costs
  book:
    - Character creation starts you with one die in a boon.
    - Many first boons have a DC far beyond the best face of one die, and a failure still costs you.
  ruling: >-
    We keep the DCs as written. Each boon's page shows its chance of success, so that you can check before you spend a
    Shard.
  why: It is harsh, but the book does not contradict itself, so it is not ours to change.
  touches: [making-a-dead-ringer, setting-a-dc]

- id: no-ladder-of-difficulty
  name: There is no scale of easy and hard DCs
  asks: [why is there no difficulty chart]
  topic: Rolling and costs
  book:
    - The basic rules leave DCs to the GM and suggest none.
  ruling: We do not call any DC easy or hard. The GM gets a table of exact chances to choose from.
  why: A scale would be our invention, while the odds are plain fact.
  touches: [setting-a-dc]

- id: no-dice-fails
  name: An empty pool fails
  asks: [can I roll Balance when my Dodge is drained]
  topic: Rolling and costs
  book:
    - The skill rules say that an unlearned skill fails, but let you roll an attribute if no skill applies.
    - They say nothing of a skill that has been drained to nothing.
  ruling: >-
    If you have no dice in a skill, you fail, whether it is unlearned or drained. You roll an attribute instead only
    when no skill fits the task at all.
  why: If you could roll Balance whenever your Dodge ran out, draining Dodge would cost you nothing.
  touches: [rolling]

- id: two-kinds-of-sleep
  name: What counts as a night's sleep
  asks: [does the hideout count as home]
  topic: Rolling and costs
  book:
    - >-
      Drained dice return after sleep in any safe place. The Karma chapter's examples of one are a home or patron
      lodging.
    - Removing the respawn penalty needs sleep at home. Leveling up also accepts the hideout or patron lodging.
    - Netrunning mentions a long rest, which appears nowhere else.
  ruling: >-
    A good night's sleep in any safe place restores Resolve, drained dice, Karma and daily uses, and counts as a long
    rest. To remove the respawn penalty, you must sleep at your home, your hideout or your patron's lodging.
  why: Two kinds of night are enough to cover all of these, and are easy to remember.
  touches: [sleep, resolve, zero-resolve, netrunning, animal-handling, heavy-armor]

- id: halves-round-up
  name: Halves round up
  asks: [which way do Cryo and Disruption turns round]
  topic: Rolling and costs
  book:
    - Fire damage and many boons round a half up.
    - Cryo, Disruption and several other boons halve a number and do not say which way to round.
  ruling: Always round up when you halve a number. Only movement speed rounds down, to a multiple of {square-feet} ft.
  why: Whenever the book does give a direction for a half, it is up.
  touches:
    - rolling
    - damage-types
    - shadows-embrace
    - guarded-mantis
    - counter-strike
    - graceful-crane
    - statistical-singularity

- id: passive-perception-doubles-both
  name: Passive perception doubles both pools
  asks: [is Intuition doubled too in passive perception]
  topic: Rolling and costs
  book:
    - >-
      Perception adds your Intuition to this skill and multiplies by two, in words that could double the sum or only the
      skill.
  ruling: >-
    Passive perception is {passive-perception}. In any other rule, your Perception modifier is just your number of dice
    in the skill.
  why: Taking the steps in the order written also gives the book's own answer for carrying weight.
  touches: [perception, intuition]

- id: missing-speeds
  name: Skills with no speed, or two
  asks: [this skill lists no speed]
  topic: Rolling and costs
  book:
    - The skill rules give each skill a single speed.
    - >-
      Artist, Speed and Eerie Stillness have two. Many knacks have one only on the character sheet, and ten skills have
      none at all.
  ruling: >-
    A skill may have two speeds, and a speed given only on the character sheet counts. Of the ten skills with none,
    Fabrication and Counterfeiter are ritual, Probability Alteration is flash, and the others are focus.
  why: You cannot use a skill in combat without knowing its speed. We gave each the speed of the skills most like it.
  touches:
    - skill-speeds
    - aura-sense
    - projected-senses
    - tech
    - fabrication
    - security
    - probability-alteration
    - ghost-in-the-network
    - counterfeiter
    - fence
    - grease-bunny
    - artist
    - speed
    - eerie-stillness

- id: skill-list-beats-the-sheet
  name: Speeds that the sheet gives differently
  asks: [is Gambling or Investigation a ritual]
  topic: Rolling and costs
  book:
    - The skill list makes Gambling and Investigation focus skills, and Artist ritual or focus.
    - The character sheet marks all three as rituals.
  ruling: Use the speeds in the skill list. Gambling and Investigation are focus skills, and Artist is ritual or focus.
  why: The character sheet is only a short version of the skill list.
  touches: [gambling, investigation, artist]

- id: passive-means-no-action
  name: Passive skills that roll or cost
  asks: [why does a passive have a cost]
  topic: Rolling and costs
  book:
    - The rules for speeds describe a passive skill as always on and rarely checked.
    - Several passive skills are rolled, limited by the day or given a cost.
  ruling: >-
    A passive skill takes no action, but it may still have a roll or a cost. Pay for Beast Charm each time you use it,
    and for Blood Fire Ancestry once on any day that you use it.
  why: The book gives these skills a cost, so there must be a time when you pay it.
  touches: [skill-speeds, passive, beast-charm, blood-fire-ancestry]

- id: dice-that-do-nothing
  name: Skills where one die is enough
  asks: [is a second die in this skill useless]
  topic: Rolling and costs
  book:
    - A few skills are never rolled, and nothing in them depends on how many dice you have.
  ruling: You may buy more dice in these skills, but the only benefit is that you can reach a higher level of Mastery.
  why: We would rather warn you than make up a benefit.
  touches: [beast-charm, astral-body, armorless, blood-fire-ancestry, slickshot, revival, street-cred]

- id: holding-focus
  name: Maintaining focus
  asks: [what does the book mean by a save]
  topic: Rolling and costs
  book:
    - Several skills call for a focus check or a save, and neither is explained.
    - Only Netrunning says that the later checks take no action.
  ruling: >-
    A focus check and a save both mean a roll of that skill. Maintaining focus takes no action, and you pay the cost
    only once. You can maintain focus on one skill at a time.
  why: We applied what Netrunning says to the rest.
  touches: [skill-speeds, focus, mind-prison, hypnotic-sway, share-fate, true-sight, dominate-time, sunder, netrunning]
