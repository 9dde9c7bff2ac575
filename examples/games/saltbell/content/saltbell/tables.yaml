- name: The tide brings
  summary: Roll at dusk, adding your rank.
  table:
    dice: 2d6
    rows:
      - {roll: 6-, text: Only weed.}
      - {roll: 7-9, text: Something shiny., then: flotsam}
      - {roll: 10-11, text: "1d4 [[foes/mud-crab|mud crabs]]."}
      - {roll: 12+, text: "The [[foes/drowned-sexton]]."}
- name: Flotsam
  summary: What lies on the sand.
  table:
    rows:
      - {text: A purse of 2d6 pence.}
      - {text: A cracked bell.}
