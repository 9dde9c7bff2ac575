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

- id: one-eyed
  name: One-eyed
  summary: You have one eye, and take a penalty whenever sight matters.
  asks: [missing an eye, eyepatch, poor vision, half blind, no depth perception, minus 2 to vision rolls, cyclops]
  effects: [{to: [rolls, perception], by: -2, ask: Sight matters, origin: sight}]

- id: lame
  name: Lame
  summary: Your Pace is lower.
  asks: [limp, injured leg, crippled, bad knee, walks with a cane, permanently slow walker, peg leg]
  effects: [{to: [pace], by: -2}]

- id: incurious
  name: Incurious
  summary: Your current and maximum Technology are lower.
  asks: [flaw that lowers technology, not curious, luddite, no interest in research, fewer tech points, technophobe]
  acquisitions: {technology: -1}

- id: poor
  name: Poor
  summary: Your current and maximum Influence are lower.
  asks: [flaw that lowers influence, broke, penniless, poverty, nobody owes me favors, lower class background]
  acquisitions: {influence: -1}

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
