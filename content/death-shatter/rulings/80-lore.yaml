- id: missing-attitudes
  name: Attitudes that the book leaves out
  asks: [a faction has no listed opinion]
  topic: Names and lore
  book:
    - Phoenix United, CCTI and the Violets have no attitudes, and the Black Dragon Ring has none toward the Empire.
    - The Owls are True Neutral, and the Destined Blue Flame is Wary or Aggressive. Neither is a step on the scale.
  ruling: >-
    Where the book gives no attitude, use Neutral. The Owls are Neutral too, and the Destined Blue Flame starts at Wary.
    The GM may change any of them.
  why: Neutral assumes the least.
  touches:
    - phoenix-united
    - ccti
    - ultraviolets-touch
    - black-dragon-ring
    - owls
    - destined-blue-flame
    - congregation-of-the-bear

- id: attitudes-run-one-way
  name: Attitudes run one way
  asks: [are faction feelings mutual]
  topic: Names and lore
  book:
    - The Empire is Aggressive to Dead-Ringers, but only Wary of Kali-Sudo.
    - >-
      Kali-Sudo is Friendly to the Omen Pact, which is Neutral in return. Nothing says whether these feelings extend to
      you.
  ruling: >-
    Two groups need not feel the same way about each other. An attitude toward a named group overrides a general one.
    Your patron starts Friendly toward you, and every other group starts with its attitude toward your patron.
  why: This puts every listed attitude to use.
  touches: [disposition, empire, kali-sudo, omen-pact]

- id: skill-spellings
  name: Skills with two spellings
  asks: [is Endurance the same as Stamina]
  topic: Names and lore
  book:
    - >-
      The examples and the sheet have Clairvoicance, Street-sense, Intimidate, Speach, Track, Gamble, Climb, Jump, Ride
      and Throw.
    - Other rules say Lifting and Endurance for Lift and Stamina.
  ruling: We use the names in the skill list. Searching for the others finds the same pages.
  why: You should get there whichever one you remember.
  touches:
    - clairvoyance
    - street-sense
    - intimidation
    - speaking
    - tracking
    - gambling
    - climbing
    - jumping
    - riding
    - throwing
    - lift
    - stamina
    - avatar-of-the-grand-master

- id: misspelt-requirements
  name: Requirements with the wrong name
  asks: [a prerequisite names a skill that does not exist]
  topic: Names and lore
  book:
    - Three boons require Bloodfire Tongue, Shadows Embrace and Regenerate, none of which is quite a skill's name.
  ruling: They mean Blood Fire Tongue, Shadow's Embrace and Regeneration.
  why: In each case only one skill comes close.
  touches: [blood-fire-ancestry, death-leap, sunder]

- id: one-name-for-each
  name: Names that vary
  asks: [Jon or John, how is the title spelled]
  topic: Names and lore
  book:
    - >-
      The title is styled four ways. Kali-Sudo sometimes loses its hyphen, the GM is sometimes the DM, and Jon is once
      John.
    - The River of Roots is once the Rooted River. Koriast has two titles, and the cult two names.
  ruling: We write Death:Shatter, Kali-Sudo, GM, Jon and River of Roots. Koriast and the cult keep both of theirs.
  why: We took whichever form the book uses most, or uses as the heading.
  touches: [gm, river-of-roots, loyal-jons-leap, koriast]

- id: where-the-rivers-meet
  name: Where the rivers meet
  asks: [which way do the rivers flow]
  topic: Names and lore
  book:
    - >-
      The river entries join them at City, and send them on west in one place and southwest in another. The marsh's
      entry joins them there.
    - Loyal Jon's Leap is half of the Mountain of Man, yet Hell's Gate lies between the two.
  ruling: >-
    The rivers meet in the marsh on City's southern edge, and run southwest. Hell's Gate is the split in the mountain.
  why: This map agrees with as much of the book as any can.
  touches: [forked-river, river-of-roots, pale-buffalo-marsh, hells-gate, mountain-of-man, loyal-jons-leap]

- id: whose-side-the-flame-is-on
  name: Whose side the Blue Flame is on
  asks: [is the Blue Flame good or evil]
  topic: Names and lore
  book:
    - The opening makes the Blue Flame the rot that you are fighting.
    - The Great Cave chapter has it rescue you from True Death.
  ruling: It is both. The Flame lets nothing die, and that includes you.
  why: A world that cannot die is the whole problem.
  touches: [blue-flame-of-rot, great-cave]
