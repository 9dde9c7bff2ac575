- id: aggressive
  name: Aggressive
  aliases: [Agressive, hostile]
  asks:
    - they hate me
    - attacks on sight
    - worst attitude
    - minus 5 disposition
    - kill on sight
    - enemy wants me dead
    - lowest reputation rank
    - hated
    - picks a fight in town
  mentions: [Aggressive]
  everyday_word: true
  modifier: -5
  summary: The creature attacks you on sight outside City, and makes a scene inside it.
  text: |
    This is the bottom of the scale. Most beasts are either Aggressive or Wary, and the Empire usually starts here.
  sections: [{id: scale, name: The whole scale, figure: dispositions}]
  see_also: [disposition]

- id: wary
  name: Wary
  asks:
    - distrustful
    - suspicious of me
    - unfriendly
    - minus 3 disposition
    - they don't trust me
    - steers clear of me
    - attacks only if provoked
    - they dislike me
  everyday_word: true
  modifier: -3
  summary: The creature avoids you if it can. It attacks or makes a scene only if you confront it.
  text: Most beasts are either Wary or Aggressive.
  sections: [{id: scale, name: The whole scale, figure: dispositions}]
  see_also: [disposition]

- id: hesitant
  name: Hesitant
  asks:
    - cautious or shy
    - unsure about me
    - minus 1 disposition
    - standoffish
    - nervous around me
    - timid but harmless
    - reluctant to come close
    - keeps their distance but will not attack
  everyday_word: true
  modifier: -1
  summary: The creature keeps its distance, but does not attack or make a scene if you confront it.
  text: Most ordinary people are either Hesitant or Neutral.
  sections: [{id: scale, name: The whole scale, figure: dispositions}]
  see_also: [disposition]

- id: neutral
  name: Neutral
  asks:
    - indifferent
    - ignores me
    - zero disposition
    - doesn't care about me
    - no opinion either way
    - no social modifier
    - apathetic bystander
  everyday_word: true
  modifier: 0
  summary: The creature neither greets you nor avoids you. It mostly ignores you unless you confront it.
  text: |
    Your rolls get no bonus and no penalty. Most ordinary people are either Neutral or Hesitant. You need at least this
    reputation to [[changing-patron|join a new patron]].
  sections: [{id: scale, name: The whole scale, figure: dispositions}]
  see_also: [disposition]

- id: curious
  name: Curious
  asks:
    - interested in me
    - intrigued
    - plus 1 disposition
    - tags along when bored
    - mildly positive attitude
    - lowest attitude for flirting
    - nosy onlooker
  everyday_word: true
  modifier: 1
  summary: The creature does not approach or confront you, but often follows you if it has nothing else to do.
  text: You can use [[flirt]] only on someone whose disposition is Curious or better.
  sections: [{id: scale, name: The whole scale, figure: dispositions}]
  see_also: [disposition]

- id: friendly
  name: Friendly
  asks:
    - they like me
    - happy to see me
    - plus 3 disposition
    - on good terms
    - warm welcome
    - NPC is my buddy
    - comes over to say hello
  everyday_word: true
  modifier: 3
  summary: The creature is glad to see you, and often approaches you.
  text: Your own patron and its community start out Friendly toward you.
  sections: [{id: scale, name: The whole scale, figure: dispositions}]
  see_also: [disposition]

- id: fawning
  name: Fawning
  asks:
    - they adore me
    - devoted fan
    - best attitude
    - plus 5 disposition
    - worships the ground I walk on
    - max reputation rank
    - exalted
    - obsessed admirer
    - drops everything to follow me
  everyday_word: true
  modifier: 5
  summary: The creature often stops what it is doing to come to you or follow you, unless you talk it out of that.
  text: This is the top of the scale. The Destined Blue Flame treats anyone who might join it this way.
  sections: [{id: scale, name: The whole scale, figure: dispositions}]
  see_also: [disposition]
