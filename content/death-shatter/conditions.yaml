- id: disoriented
  name: Disoriented
  asks: [confused, dazed, dizzy, stunned after a psychic backfire, groggy, head is spinning, lost my bearings]
  summary: A condition that you can get when a psychic boon fails, or when a trance is broken.
  everyday_word: true
  mentions: [Disoriented, disoriented]
  text: The skill that causes it says how long it lasts. The GM decides what it does.
  unwritten: The book names this condition and leaves it undefined.

- id: terrified
  name: Terrified
  asks:
    - frightened
    - scared
    - afraid
    - fear effect
    - horrified by a kill
    - cowering in fear
    - scared stiff
    - enemy morale breaks
  summary: A condition that enemies can get when they see you kill with Death Leap.
  everyday_word: true
  text: The skill that causes it says how long it lasts. The GM decides what it does.
  unwritten: The book names this condition and leaves it undefined.

- id: panicked
  name: Panicked
  asks:
    - panic
    - freaking out
    - spooked
    - jumpy and paranoid
    - rattled by an unseen stalker
    - enemy loses its nerve
    - hysterical
  summary: A condition that an enemy can get when it knows that you are near but cannot find you.
  everyday_word: true
  text: The skill that causes it says how long it lasts. The GM decides what it does.
  unwritten: The book names this condition and leaves it undefined.

- id: surprised
  name: Surprised
  asks:
    - ambush
    - surprise round
    - caught off guard
    - flat-footed
    - we got jumped
    - get the drop on someone
    - caught unaware
    - startled
  summary: A condition that the book mentions only as something to be immune to.
  everyday_word: true
  text: The GM decides when it applies, what it does and how long it lasts.
  unwritten: The book names this condition and leaves it undefined. No skill causes it, and combat has no surprise rule.

- id: prone
  name: Prone
  asks:
    - knocked down
    - tripped
    - lying on the ground
    - stand back up
    - fell over
    - flat on my back
    - knockdown status
    - swept off my feet
  summary: Knocked to the ground. The book mentions it only as something that a boon prevents.
  everyday_word: true
  mentions: [Prone, knocked prone]
  text: The GM decides when it applies, what it does and how you get up.
  unwritten: The book gives no rule for being knocked prone, and no skill causes it.
  ours: The book does not call this a condition. We list it as one so that you can track it.

- id: shoved
  name: Shoved
  asks:
    - pushed
    - knockback
    - forced movement
    - push someone off a ledge
    - bull rush
    - thrown backward
    - bumped out of position
  summary: Pushed by another creature. The book mentions it only as something that a boon prevents.
  everyday_word: true
  mentions: [Shoved, shoved]
  text: The GM decides when it applies and what it does.
  unwritten: The book gives no rule for being shoved, and no skill causes it.
  ours: The book does not call this a condition. We list it as one so that you can track it.

- id: psychosis
  name: Psychosis
  asks:
    - going insane
    - madness
    - sanity
    - losing my mind
    - mental breakdown
    - go crazy
    - hallucinations and delusions
    - insanity from a botched dream
  summary: What you risk if you fail a Dream Projection roll that you made with Bad Luck.
  everyday_word: true
  mentions: [Psychosis, psychosis]
  text: The GM decides whether it develops, what it does and how long it lasts.
  unwritten: The book speaks of a risk and of early stages, but gives no odds, no effects and no cure.
  ours: The book does not call this a condition. We list it as one so that you can track it.

- id: hidden
  name: Hidden
  asks:
    - unseen
    - invisible
    - concealed
    - what does being undetected do
    - stealthed
    - they can't see me
    - out of sight status
    - when is my cover blown
  summary: An enemy cannot find you, because you succeeded on a Stealth check.
  everyday_word: true
  text: Some boons work only while you are hidden. The GM decides what else it does, and when you are found.
  unwritten: The book gives no general rule for being hidden.
  ours: The book does not call this a condition. We list it as one so that you can track it.
  see_also: [shroud-claw, shadows-embrace]

- id: hypnotized
  name: Hypnotized
  asks:
    - charmed
    - mesmerized
    - entranced
    - under a monk's spell
    - enthralled
    - taunted status
    - can't look away from the monk
  summary: The creature is fixated on the monk who used Hypnotic Sway, and cannot attack anyone else.
  everyday_word: true
  mentions: [Hypnotized, hypnotized]
  text: See Hypnotic Sway for everything that the boon does to its target, and for how it ends.
  unwritten: The book describes being hypnotized only in that one boon.
  ours: The book does not call this a condition. We list it as one so that you can track it.
