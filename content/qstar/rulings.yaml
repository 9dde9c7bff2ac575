- id: tied-contests
  name: Who wins a tied contest
  topic: Rolling
  asks: [opposed roll is a draw]
  book: [One chapter has a tie rolled again., Another gives it to the active side.]
  ruling: The active side wins. A [[settings|table setting]] lets you roll again instead.
  why: It is quicker, and it matches meeting a difficulty.
  touches: [contests]

- id: criticals-in-contests
  name: Critical failures in a contest
  topic: Rolling
  asks: [both sides fumble]
  book: [A critical failure fails whatever the modifiers. We have no rule for one in a contest.]
  ruling: A critical failure loses the contest. If both sides have one, the active side loses.
  why: The active side has failed, so nothing has changed.
  touches: [contests, critical-failure]

- id: what-shares-an-origin
  name: What shares an origin
  topic: Rolling
  asks: [which conditions do not stack]
  book: [Stacking depends on type and origin. The figures that we have for traits and conditions give neither.]
  ruling: >-
    Each trait, perk, flaw, condition and circumstance is its own origin, except that each of these pairs shares one:
    Fatigued and Exhausted, Kneeling and Prone, Blind and One-eyed, and light and heavy cover.

    Of two penalties from one origin, only the worse counts. A bonus and a penalty from one origin both count.
  why: Each pair is a weaker and a stronger form of the same thing.
  touches: [modifiers, fatigued, exhausted, kneeling, prone, blind, one-eyed, cover]

- id: what-conditions-touch
  name: Which rolls a condition changes
  topic: Rolling
  asks: [do condition penalties apply to attribute rolls]
  book:
    - Drunk, Fatigued and Exhausted give a flat penalty. Kneeling and Prone give a bonus to shoot.
  ruling: >-
    A flat penalty applies to every skill and attribute roll, but not to a roll for Health. Shooting means Light Weapons
    and Heavy Weapons.
  why: A Health roll is an amount, not an attempt.
  touches: [drunk, fatigued, exhausted, kneeling, prone]

- id: trait-steps-come-first
  name: When a trait's steps apply
  topic: Characters
  asks: [apply traits before or after skill points]
  book:
    - Traits give steps, and the cost of a step depends on the skill's current die.
  ruling: A trait's steps are free, and you take them before you spend any Skill Points.
  why: Traits come before skills in the order of creation.
  touches: [improving, traits-perks-and-flaws, forceful, pacifist, sociopath, well-read]

- id: skill-points-from-level-2
  name: Skill Points at level 1
  topic: Characters
  asks: [do I get 15 or 18 skill points]
  book: ["Every level gives {skill-points-a-level} Skill Points.", "A new character has {starting-skill-points}."]
  ruling: >-
    A level 1 character has only the {starting-skill-points} starting Skill Points. You first gain
    {skill-points-a-level} more at level 2.
  why: Creation states its own budget.
  touches: [levels, making-a-character, skill-point]

- id: points-keep
  name: Unspent points, and the top die
  topic: Characters
  asks: [can I save points for later, refund after raising an attribute]
  book: ["An attribute stops at `d12`. Nothing in the chapter stops a skill there, or says when points must be spent."]
  ruling: >-
    You can save points for later. You cannot spend them to raise a skill above `d12`. Raising an attribute in play
    refunds nothing that you paid for its skills. An Attribute Point left over from creation counts as a starting point,
    so if it raises Body you roll your Health afresh and add no second roll.
  why: Holding a point back should neither cost you nor reward you.
  touches: [improving, step-dice, rules/health]

- id: bought-linguistics-only
  name: Which steps give a language
  topic: Characters
  asks: [does Well Read give a language]
  book: [Choosing to upgrade Linguistics at creation improves a language.]
  ruling: Only steps bought with starting Skill Points count. The free step from Well Read does not.
  why: The rule speaks of choosing the upgrade, under the heading of creation.
  touches: [rules/languages, linguistics, well-read]

- id: parry-uses-sides
  name: Parry is a number
  topic: Fighting
  asks: [do I roll Parry]
  book: ["Parry is given as the Melee die, with a floor of {least-parry}."]
  ruling: >-
    You do not roll Parry. An attack must meet the number of sides on your Melee die, and modifiers to Melee rolls do
    not change it. A [[settings|table setting]] halves the sides.
  why: A floor makes sense for a fixed number. Pace and Perception use half the sides, so some tables will prefer that.
  touches: [rules/parry, melee]

- id: typed-weapons
  name: What an attack costs and does
  topic: Fighting
  asks: [default weapon damage, AP cost of an attack]
  book: ["Extras count in combat. Weapons, armor and the cost of each action are outside the Character chapter."]
  ruling: >-
    A hit deals the weapon's damage and a wound for each Extra. Extras depend only on the total, and not on the number
    that it had to meet. You type in a weapon's damage and cost with your gear, or on the attack itself, where you also
    subtract any armor. Until then a weapon deals {usual-damage}, an attack costs {usual-attack-cost} action points, a
    treatment costs {usual-treatment-cost}, and an enemy has {usual-foe-health} Health.
  why: A fight can start at once, with two attacks to a turn, and a GM who has the other chapters can use their numbers.
  touches: [turns, extra, melee, light-weapons, heavy-weapons, medicine]

- id: aiming-and-drawing
  name: What aiming and drawing cost
  topic: Fighting
  asks: [AP cost to aim, AP cost to draw a weapon]
  book: [Two perks make aiming and drawing cheaper. The costs themselves are outside the Character chapter.]
  ruling: >-
    You type in the cost, and the sheet remembers it. Until then aiming costs {usual-aiming-cost} action points, and
    drawing a hand weapon costs {usual-drawing-cost}. A perk can bring a cost down to 0, and no lower.
  why: A perk that saves an action point needs a cost to take it from.
  touches: [combat-reflexes, gunslinger, turns]

- id: turn-order-ties
  name: Other ties in the turn order
  topic: Fighting
  asks: [two players roll the same initiative]
  book: ["A player character wins a tie with an NPC. We have no rule for other ties, or for a critical failure."]
  ruling: >-
    When two characters on the same side tie, the larger Mind die goes first. If that also ties, they keep their listed
    order. A critical failure goes after everyone else. The order holds for the whole fight.
  why: It needs no further roll.
  touches: [turns, critical-failure]

- id: the-fallen
  name: Kills, and attacks on incapacitated targets
  topic: Fighting
  asks: [what counts as a kill, attack a downed enemy]
  book: [Two perks follow a kill in melee. A Helpless character cannot parry.]
  ruling: >-
    A hit that takes a standing enemy out of the fight counts as a kill. Someone incapacitated has no Parry, so only a
    total under 0 or a critical failure misses. Someone Stunned keeps their Parry.
  why: Few hits take a standing enemy straight to {death-health} Health, so the perks would hardly ever apply.
  touches: [bloodthirsty, cleave, incapacitated, stunned, rules/parry]

- id: coming-round
  name: Getting up again
  topic: Fighting
  asks: [how long am I incapacitated, stabilize a dying ally]
  book:
    - More than {heavy-hit} wounds from one hit incapacitate you. We have no rule for how long.
  ruling: >-
    You are incapacitated until at least one of your wounds is healed, or the GM says so. You stop Dying as soon as your
    Health is above 0. While incapacitated you gain no action points.
  why: It gives a medic something to do, and needs no new roll.
  touches: [wounds, incapacitated, dying]

- id: lowest-health
  name: The lowest Health
  topic: Fighting
  asks: [can health go below the death threshold]
  book: ["You are dead at {death-health} Health. We have no rule for wounds beyond that."]
  ruling: Health stops at {death-health}, however many more wounds you take.
  why: A lower number would change nothing.
  touches: [wounds, dying]

- id: natural-healing-roll
  name: The daily Body roll
  topic: Fighting
  asks: [difficulty of the daily healing roll]
  book: ["A daily Body roll heals {natural-healing} wound."]
  ruling: >-
    Roll against difficulty {default-difficulty}, and only if you are wounded. Extras add nothing.
    You cannot make the roll while you are Dying.
  why: >-
    It is the default difficulty, and only Medicine is said to add Extras. Someone Dying takes a wound each turn, and
    would not last the day.
  touches: [wounds, body]

- id: starting-acquisitions
  name: What you start with
  topic: Acquisitions
  asks: [starting influence and resources]
  book: [The chapter gives maximums and no starting amounts.]
  ruling: >-
    Influence, Resources and Technology start full, and you may spend them on perks and gear at once. Loot and Spare
    Time start at 0.
  why: Creation ends with gear, which Resources pay for. Loot and Spare Time are earned in play.
  touches: [making-a-character, holding-acquisitions, influence, resources, technology]

- id: flat-spare-time
  name: Maximum Spare Time
  topic: Acquisitions
  asks: [does the spare time cap grow with level]
  book: [Levels are said to raise the maximums of Acquisitions., "The formula for Spare Time is a flat {most-spare-time}."]
  ruling: Your maximum Spare Time is {most-spare-time} at every level.
  why: The particular rule beats the general one.
  touches: [spare-time, levels]

- id: upkeep-ends-with-the-item
  name: How long upkeep lasts
  topic: Acquisitions
  asks: [do I get resources back if I sell an item]
  book: [Spending Resources on equipment lowers your maximum temporarily., Using Technology lowers it permanently.]
  ruling: >-
    Your maximum Resources stay down while you own the item, carried or not. When you give up the item, your maximum
    goes back up, but you do not regain the points. Spending Technology uses up the points and does not lower your
    maximum.
  why: Upkeep ends when there is nothing to keep up. A maximum that fell permanently would soon end all research.
  touches: [resources, technology]

- id: typed-gear
  name: Gear is typed in
  topic: Acquisitions
  asks: [where is the equipment list]
  book: ["Weapons, armor, vessels and NPCs have chapters of their own."]
  ruling: You type in each item with its Bulk and its Resources. The ready-made characters, and their gear, are ours.
  why: This site covers the Character chapter.
  touches: [bulk, making-a-character, resources]

- id: measuring-on-the-map
  name: Measuring on the map
  topic: Fighting
  asks: [how do diagonals count, moving diagonally on a grid, do walls block line of sight]
  book:
    - A Move action covers your Pace in meters. We have no rule for its cost, for melee range or for a grid.
  ruling: >-
    On the GM screen's map, a step is {square-meters} meter, and a diagonal step costs the same. Sight runs from the center of one
    square to the center of another. Neither sight nor a step passes through a wall, or between two walls that touch at
    a corner. You may pass an ally or someone who is down, but not an enemy who is standing.
    Melee reaches the next square, and an attack needs a line of sight. A Move action costs {usual-move-cost} action
    point until you type in another cost, and you keep the meters that are left over until your turn ends.
  why: Everyone can then count a distance at a glance, and all eight neighbors are equally close.
  touches: [pace, turns]
