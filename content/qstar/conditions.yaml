- id: drunk
  name: Drunk
  summary: You take a penalty on every roll, and a larger one when speed or balance matters.
  asks: [intoxicated, alcohol penalty, had too much to drink, wasted, tipsy, hammered at the bar, booze makes me clumsy]
  effects:
    - {to: [rolls], by: -1}
    - {to: [rolls], by: -2, ask: Speed or balance matters}
  automation: applied
  left_to_you: You say when speed or balance matters, with a switch on the roll.

- id: fatigued
  name: Fatigued
  summary: You are tired, and take a penalty on every roll.
  asks: [tired penalty, lack of sleep, mild exhaustion, sleepy, pulled an all-nighter, weary, minus 1 from tiredness]
  effects: [{to: [rolls], by: -1, origin: fatigue}]
  automation: applied

- id: exhausted
  name: Exhausted
  summary: You are worn out, and take a larger penalty on every roll than when Fatigued.
  asks:
    - very tired
    - severe fatigue
    - do fatigue and exhaustion stack
    - dead on my feet
    - completely spent
    - second level of exhaustion
    - minus 2 from tiredness
  effects: [{to: [rolls], by: -2, origin: fatigue}]
  automation: applied

- id: slowed
  name: Slowed
  summary: Your Pace is halved.
  asks: [half speed, reduced movement, hindered, snared, movement cut in half, speed debuff, sluggish]
  halves: [pace]
  automation: applied

- id: stunned
  name: Stunned
  summary: You cannot take actions or reactions, and you gain no action points.
  asks:
    - lose my turn
    - dazed
    - can I react while stunned
    - paralyzed
    - no AP this turn
    - shocked and unable to act
    - do I keep saved AP while dazed
  stops_actions: true
  zeroes: [action-point-gain]
  ours: The sheet lets you keep the action points that you had saved, though you cannot spend them.
  automation: applied

- id: helpless
  name: Helpless
  summary: You can neither parry nor dodge.
  asks:
    - cannot defend myself
    - tied up or restrained
    - defenseless target
    - sitting duck
    - parry drops to zero
    - bound and at their mercy
    - coup de grace target
  zeroes: [parry]
  automation: applied
  left_to_you: Your Parry becomes 0. We have no rule for dodging, so the GM says what else you cannot avoid.

- id: dying
  name: Dying
  summary: At 0 Health or less, you take {dying-wounds} wound each turn.
  asks:
    - bleeding out
    - how long until I die
    - death saves
    - losing health every round
    - negative hit points
    - mortally wounded
    - at death's door
  automatic: dying
  wounds_a_turn: dying-wounds
  text: You are also incapacitated. At {death-health} Health you are dead.
  see_also: [wounds]
  automation: applied
  left_to_you: The wound comes as each of your turns starts. Outside a fight, the GM says when a turn has passed.

- id: kneeling
  name: Kneeling
  summary: You shoot better and are harder to shoot, but you are easier to hit in melee.
  asks:
    - crouching
    - take a knee to aim
    - crouch bonus
    - squat down
    - on one knee
    - hunker down for plus 1 to shoot
    - low stance counts as light cover
  effects: [{to: [shots], by: 1, origin: stance}]
  attackers:
    - {to: [shots], by: -cover, origin: cover}
    - {to: [melee-attacks], by: melee-at-kneeling, origin: their stance}
  text: You count as in light [[cover]] (−{cover} to shoot you). Melee attacks on you get +{melee-at-kneeling}.
  automation: applied
  left_to_you: >-
    The GM screen changes attacks on you by itself. Someone who attacks you from their own sheet turns on the switch for
    cover or for a kneeling target.

- id: prone
  name: Prone
  summary: You lie flat. You shoot better and are much harder to shoot, but much easier to hit in melee.
  asks:
    - lying down
    - knocked to the ground
    - shooting from the floor
    - hit the deck
    - flat on my belly
    - tripped and fell
    - sniper position for plus 2
  effects: [{to: [shots], by: 2, origin: stance}]
  attackers:
    - {to: [shots], by: -heavy-cover, origin: cover}
    - {to: [melee-attacks], by: melee-at-prone, origin: their stance}
  text: You count as in heavy [[cover]] (−{heavy-cover} to shoot you). Melee attacks on you get +{melee-at-prone}.
  automation: applied
  left_to_you: >-
    The GM screen changes attacks on you by itself. Someone who attacks you from their own sheet turns on the switch for
    heavy cover or for a prone target.
