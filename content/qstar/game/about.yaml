id: qstar
name: Q*
authors: [n0la, johannes-z]
summary: A science-fiction game of single exploding dice, where favors, parts and free time are all currency.
credit: >-
  Q* is published at github.com/ehrpg/qstar under CC BY-NC-SA 4.0. These pages retell its Character chapter, with
  figures from other chapters, under the same license.

start_here: [rolling, making-a-character, holding-acquisitions]

collections:
  rules: {name: Rules, singular: Rule, summary: "How to play, one topic to a page."}
  skills: {name: Skills, singular: Skill, summary: "What you roll: eight skills under each attribute."}
  attributes: {name: Attributes, singular: Attribute, summary: The three dice that your skills and stats depend on.}
  races: {name: Races, singular: Race, summary: What you are born as. The book lists one.}
  traits: {name: Traits, singular: Trait, summary: "Chosen at character creation, each with an advantage and a disadvantage."}
  perks: {name: Perks, singular: Perk, summary: Advantages that you buy with Influence.}
  flaws: {name: Flaws, singular: Flaw, summary: Lasting disadvantages.}
  conditions: {name: Conditions, singular: Condition, summary: Temporary states that change your rolls or what you can do.}
  acquisitions: {name: Acquisitions, singular: Acquisition, summary: The five kinds of resource that take the place of money.}
  gear: {name: Gear, singular: Gear, summary: Ready to add to a sheet. The Character chapter lists none of its own.}
  foes: {name: Foes, singular: Foe, summary: Ready to add to the GM screen. The Character chapter lists none of its own.}
  encounters: {name: Encounters, singular: Encounter, summary: Fights that are ready to start on the GM screen. The Character chapter lists none of its own.}
  terms: {name: Terms, singular: Term, summary: The game's own words.}

sheet_fields:
  player: {name: Player}
  concept: {name: Concept}
  vessel: {name: Vessel type for Operate}
  background: {name: Background, lines: 3}
  notes: {name: Notes, lines: 3}

# Ours, for random characters.
names: [Anouk Ferro, Bastian Oyelaran, Cass Imbrie, Dov Takeda, Esme Varga, Farid Lune, Greer Okonkwo, Halcyon Pike,
  Ines Brandt, Joss Maravich, Kiri Solano, Lev Adeyemi, Mirren Quill, Noor Halloran, Oswin Tam, Petra Zhou]

look: {page_hue: 255, accent_hue: 285, corners: round}
