- id: flash-move-distance
  name: How far you move with a flash action
  asks: [is a flash move 5 or 10 feet]
  topic: Combat
  book:
    - The rules for speeds make a move of under 10 ft a flash action.
    - The combat chapter makes anything over 5 ft a focus action.
    - The character sheet allows a flash action of up to 10 ft.
  ruling: >-
    A flash action moves you up to {flash-move-feet} ft, and a focus action moves you up to your movement speed. A table
    setting shortens the flash move to {short-flash-move-feet} ft.
  why: >-
    Players have the character sheet in front of them, and Eerie Stillness also uses 10 ft. On a grid, the other two
    rules both come to one square, which is why there is a setting.
  touches: [movement, actions, speed]

- id: reactions-spend-a-flash
  name: A reaction spends a flash action
  asks: [can I react after using both actions]
  topic: Combat
  book:
    - The combat chapter counts reactions as flash actions, though they happen outside your turn.
    - It does not say how many you get or when they come back.
  ruling: >-
    A reaction uses a flash action that you did not spend on your turn. You regain your actions when your next turn
    begins.
  why: Some boons grant a free reaction, so the ordinary kind must cost something.
  touches: [actions, attacks, reaction, dodge, parry]

- id: free-actions-once-a-turn
  name: Free actions are once a turn
  asks: [can I repeat a free action until it works]
  topic: Combat
  book:
    - >-
      The combat chapter says that a free action uses no free or focus action, where it must mean flash. It sets no
      limit.
  ruling: >-
    A free action uses neither your flash action nor your focus action. You can take each one once a turn, unless its
    skill allows more.
  why: With no limit, a Tigers Paw monk could roll Stealth until it worked.
  touches: [actions, free-action, tigers-paw]

- id: a-turn-is-a-round
  name: Durations count rounds
  asks: [does each turn mean mine or everyone's]
  topic: Combat
  book:
    - The time chapter makes a turn about 10 seconds, and a minute six turns.
    - That could mean one creature's turn or a turn for everyone, and many effects happen each turn.
  ruling: >-
    A whole round takes {round-seconds} seconds. An effect happens and counts down once a round, on the turn of the
    creature that it affects. Dominate Time counts every creature's turn instead, and Mind Prison is rolled twice a
    round.
  why: Otherwise the length of a minute would depend on how many creatures are in the fight.
  touches: [time, round, initiative, tracking-conditions, damage-types, draconic-rage, dominate-time]

- id: initiative-is-set-once
  name: Initiative is set once
  asks: [does turn order change when Balance is drained]
  topic: Combat
  book:
    - The combat chapter orders turns by Balance. It does not say what happens when Balance is drained.
  ruling: Use the Balance dice that you have when combat begins, and keep that order until it ends.
  why: So many boons drain Balance that the order would change constantly.
  touches: [initiative]

- id: which-pool-attacks
  name: Which pool you attack with
  asks: [Intuition or Throwing for a thrown weapon]
  topic: Combat
  book:
    - The combat chapter tells you to roll a skill, and then names attributes.
    - The weapons chapter aims thrown weapons with Intuition. The Throwing skill says to use Throwing.
  ruling: >-
    Roll Balance for a slashing weapon, Muscle for a blunt one, Intuition for a piercing one and Throwing for a thrown
    one.
  why: Throwing's entry is explicit, while the line about thrown weapons repeats the one about guns.
  touches: [attacks, weapons, throwing, intuition]

- id: one-armor-value
  name: Armor is one number
  asks: [is Armor Class the same as Armor]
  topic: Combat
  book:
    - The combat chapter uses Armor as a DC, and Guarded Mantis speaks of Armor Class and AC. None is defined.
  ruling: >-
    Armor, Armor Class and AC are all the same number. The GM gives one to every creature, whether or not it wears
    armor.
  why: The book has no value for us to start from.
  touches: [armor, attacks, guarded-mantis, hypnotic-sway]

- id: reacting-replaces-armor
  name: Reacting can be worse than standing still
  asks: [does armor still count if my Dodge fails]
  topic: Combat
  book:
    - The combat chapter uses your armor only when you make no contest, so a weak Dodge gives up good armor.
  ruling: >-
    Your reaction roll replaces your armor, as written, so compare the two before you react. A table setting uses
    whichever is higher.
  why: The rule is plain, and it is only a trap if nobody warns you.
  touches: [attacks, armor, dodge, parry]

- id: parry-and-block
  name: Parry and block
  asks: [can I parry bullets, is there a Block skill]
  topic: Combat
  book:
    - The combat chapter lets you defend with a dodge, a parry or a block.
    - The entry for Parry is empty, and there is no Block skill.
  ruling: Parry is a flash reaction that you roll in a contest against a melee attack. To block, roll Parry.
  why: Guarded Mantis depends on Parry, and this is the least that makes it work.
  touches: [parry, attacks]

- id: attack-speed-and-fists
  name: Attack speed and bare hands
  asks: [which weapons count as flash weapons]
  topic: Combat
  book:
    - The combat chapter says that the weapon makes an attack flash or focus. Speed is not among a weapon's traits.
    - Kali-Sudo monks fight with their hands, and there is no rule for that.
  ruling: >-
    An attack takes a focus action unless the GM makes the weapon a flash weapon. Bare hands count as a conventional
    blunt weapon.
  why: If most weapons took a flash action, everyone would attack twice a turn.
  touches: [weapons, attacks, actions]

- id: movement-order
  name: Adding up movement
  asks: [round my speed before or after halving]
  topic: Combat
  book:
    - Speed rounds your movement down to a multiple of 5. Unstoppable Momentum rounds half of it up.
    - Nothing gives an order for bonuses, penalties and doubling.
  ruling: >-
    Apply bonuses and penalties first, then halve or double, then round down to a multiple of {square-feet}. If you are
    over your weight capacity, you move {overloaded-movement} ft at most.
  why: Rounding only once keeps the sum simple.
  touches: [movement, unstoppable-momentum, movement-freedom]

- id: heavy-armor-penalty
  name: How much heavy armor slows you
  asks: [can armor reduce my speed to zero]
  topic: Combat
  book:
    - Heavy Armor reduces a speed penalty on a success, but no penalty or DC is given.
    - On a failure you lose the armor's weight in speed, which could stop you altogether.
  ruling: >-
    The GM gives each set of heavy armor a speed penalty and a DC. On a success, subtract your Heavy Armor modifier from
    the penalty. On a failure, you lose 1 ft of speed for each pound that the armor weighs. Armor never slows you below
    {slowest-in-heavy-armor} ft.
  why: A Drunken Turtle monk has to be able to move.
  touches: [armor, heavy-armor]

- id: carrying-skills
  name: Which skills carry weight
  asks: [Endurance and Lifting are not on my sheet]
  topic: Combat
  book:
    - The inventory rules use Endurance and Lifting. The skill list has Stamina and Lift.
    - Ten small items are free, and small is not defined.
  ruling: >-
    You can carry {capacity} lb. You may call up to {weightless-small-items} items small, and they do not count toward
    that.
  why: This gives the same answer as the book's example.
  touches: [weight, stamina, lift]

- id: measuring-on-the-map
  name: Measuring on the map
  topic: Combat
  asks: [how do diagonals count, moving diagonally on a grid, do walls block line of sight]
  book:
    - One boon counts a square as {square-feet} feet. Diagonals, walls and line of sight are not explained.
  ruling: >-
    On the GM screen's map, a step is {square-feet} feet, and a diagonal step costs the same. Sight runs from the center of one
    square to the center of another. Neither sight nor a step passes through a wall, or between two walls that touch at
    a corner. You may pass an ally or someone who is down, but not an enemy who is standing.
    An attack needs a line of sight. You may split your movement, and all of it together spends as few actions
    as it can.
  why: Everyone can then count a distance at a glance, and all eight neighbors are equally close.
  touches: [rules/movement, attacks]
