- id: waterlogged
  name: Waterlogged
  summary: You are soaked with heavy tunnel water, which lowers your movement speed and your Dodge.
  effects:
    - {to: [movement], by: -10}
    - {to: [dodge], by: -1}

- replaces: prone
  summary: You are on the ground.
  text: Getting up takes a flash action.
  effects:
    - {to: [movement-halvings], by: 1}
    - {to: [attack-dice], by: -1}
