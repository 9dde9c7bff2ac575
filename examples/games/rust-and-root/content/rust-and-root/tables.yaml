- name: Salvage
  summary: What a searched room holds.
  table:
    dice: d6
    rows:
      - {roll: 1-2, text: Nothing but roots.}
      - {roll: 3-4, text: 2d6 cogs.}
      - {roll: 5, text: "A [[hard-hat]]."}
      - {roll: 6, text: Someone got here first., then: company}
- name: Company
  summary: Who else is in the building.
  table:
    - A [[scrap-thief]], who has not seen you.
    - Two [[bramble-hound|bramble hounds]].
    - A child who knows a short cut.
    - A machine that still thinks it is at work.
