- name: On the road
  summary: What the party meets between two towns.
  table:
    dice: 2d6
    rows:
      - {roll: 2-4, text: "A [[hollow-walker]] follows at the edge of the light."}
      - {roll: 5-6, text: The bridge is down.}
      - {roll: 7, text: Rain sets in.}
      - {roll: 8-9, text: A stranger asks to share the light.}
      - {roll: 10-12, text: "A [[moth-swarm]] finds the flame."}
