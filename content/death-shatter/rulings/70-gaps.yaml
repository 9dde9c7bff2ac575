- id: undefined-conditions
  name: Conditions have no set effects
  asks: [why do conditions have no rules]
  topic: Gaps in the book
  book:
    - The contents list a chapter on conditions, and there is none.
    - Skills name several. Only Hypnotic Sway explains what its own does.
  ruling: Write down the condition and how long it lasts. The GM decides what it does.
  why: If we wrote effects, they would be mistaken for the author's.
  touches:
    - tracking-conditions
    - disoriented
    - terrified
    - panicked
    - surprised
    - prone
    - shoved
    - psychosis
    - hidden
    - hypnotized

- id: make-your-own-gear
  name: You describe your own gear
  asks: [invent a custom item]
  topic: Gaps in the book
  book:
    - The contents promise chapters on armor and equipment, and the weapon rules point to a list. None of them exists.
  ruling: >-
    Make up each item with the GM. A weapon has a weight, a complexity, a range and a damage type. Armor has a value and
    a weight, and a speed penalty if it is heavy.
  why: These are the only properties that the rules ever use.
  touches: [equipment, body-mods, weapons, armor]

- id: enemies-use-player-numbers
  name: Enemies use the players' numbers
  asks: [do monsters have attributes]
  topic: Gaps in the book
  book:
    - There are no statistics for any monster or character.
    - Many boons contest or reduce an enemy's attributes.
  ruling: Give an enemy the same attributes, skills, Resolve and armor value that a Dead-Ringer has.
  why: Those boons do not work unless the enemy has attributes.
  touches: [enemies]

- id: missing-chapters
  name: Missing chapters and page numbers
  asks: [what is page XX]
  topic: Gaps in the book
  book:
    - The contents list Travel and Exploration, which never appear, and list Labyrinths and Resources twice.
    - Every page reference is a placeholder. Those for ready-made characters and for the weapon list lead nowhere.
  ruling: >-
    Each topic has one page here, and each reference is a link. Where there is nothing to link to, we say that it is
    unwritten.
  why: You should be able to tell a missing rule from one that you have not found.
  touches: [travel, exploration]

- id: blank-skills
  name: Skills that are only a name
  asks: [can I take a skill with no description]
  topic: Gaps in the book
  book:
    - Ash Cloud Burst, Parry, Ghost in the Network and six Phoenix United boons have no description.
  ruling: You can still take them. They are marked as drafts, and apart from Parry you agree their effects with the GM.
  why: Without them, Phoenix United would have just two boons.
  touches:
    - ash-cloud-burst
    - ghost-in-the-network
    - family-fixer
    - phoenix-dawn
    - black-market-connections
    - counterfeiter
    - fence
    - grease-bunny
    - phoenix-united
    - parry

- id: cut-off-skills
  name: Skills that stop mid-sentence
  asks: [the skill description is cut off]
  topic: Gaps in the book
  book:
    - Fabrication, Security and Combat Telemetry all break off before the end.
  ruling: >-
    You can use Fabrication and Security as they are. For Combat Telemetry, roll and pay the cost, and the GM decides
    the effect.
  why: Only Combat Telemetry has lost the part that matters.
  touches: [fabrication, security, combat-telemetry]

- id: broken-sentences
  name: Broken sentences
  asks: [garbled text in the book]
  topic: Gaps in the book
  book:
    - The disposition scale and the CCTI write-up stop short, and Contests is a heading with nothing under it.
    - A few other passages are garbled, among them the example for Karma and the introduction to Cool.
  ruling: Where the sense is clear, we give it. Where words are lost, we say so.
  why: The ending of a thought is the author's to write.
  touches: [disposition, ccti, rolling]

- id: lost-headings
  name: Lost headings
  asks: [where did the role names come from]
  topic: Gaps in the book
  book:
    - >-
      Six of the seven roles have no title. Nor do the faction write-ups, the damage types or the outcomes at zero
      Resolve.
  ruling: >-
    We worked out which was which from what each passage says. The roles gave no clue to their titles, so those names
    are ours.
  why: A page needs a name before you can look it up.
  touches: [gang-roles]

- id: sheet-additions
  name: What the sheet leaves out
  asks: [no space on the sheet for talents]
  topic: Gaps in the book
  book:
    - >-
      The character sheet has no space for your patron, talents, Mastery, Bad Luck, Shards, credits or several other
      things.
    - It has a space for bonds, which no rule uses.
  ruling: Track the missing things as well. Bonds are yours to fill in freely.
  why: Every one of them comes up in play.
  touches: [character-sheet]
