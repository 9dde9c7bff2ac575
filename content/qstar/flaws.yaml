- id: blind
  name: Blind
  summary: You cannot see, and take a large penalty whenever sight matters.
  asks:
    - no eyesight
    - blindness penalty
    - sightless character
    - lost both eyes
    - minus 4 to vision rolls
    - visually impaired
  effects: [{to: [rolls, perception], by: -4, ask: Sight matters, origin: sight}]
  automation: applied
  left_to_you: >-
    You say when sight matters, with a switch on the roll. The sheet lists the penalty beside your Perception without
    subtracting it, and the GM screen has a switch for it in a contest.

- id: one-eyed
  name: One-eyed
  summary: You have one eye, and take a penalty whenever sight matters.
  asks: [missing an eye, eyepatch, poor vision, half blind, no depth perception, minus 2 to vision rolls, cyclops]
  effects: [{to: [rolls, perception], by: -2, ask: Sight matters, origin: sight}]
  automation: applied
  left_to_you: >-
    You say when sight matters, with a switch on the roll. The sheet lists the penalty beside your Perception without
    subtracting it, and the GM screen has a switch for it in a contest.

- id: lame
  name: Lame
  summary: Your Pace is lower.
  asks: [limp, injured leg, crippled, bad knee, walks with a cane, permanently slow walker, peg leg]
  effects: [{to: [pace], by: -2}]
  automation: applied

- id: incurious
  name: Incurious
  summary: Your current and maximum Technology are lower.
  asks: [flaw that lowers technology, not curious, luddite, no interest in research, fewer tech points, technophobe]
  acquisitions: {technology: -1}
  automation: applied

- id: poor
  name: Poor
  summary: Your current and maximum Influence are lower.
  asks: [flaw that lowers influence, broke, penniless, poverty, nobody owes me favors, lower class background]
  acquisitions: {influence: -1}
  automation: applied

- id: unimaginative
  name: Unimaginative
  summary: Your current and maximum Resources are lower.
  asks:
    - flaw that lowers resources
    - uncreative
    - bad at improvising
    - fewer crafting materials
    - smaller gear budget
    - dull thinker
  acquisitions: {resources: -1}
  automation: applied
