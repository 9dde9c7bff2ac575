- name: Mud crab
  summary: As big as a dog.
  values: {vigour: 5, brawn: 6, grace: 4, blades: 4, armour: 1}
  roll: melee
  hurt: d4!
- name: Drowned sexton
  summary: He still wants to ring.
  values: {vigour: 12, brawn: 10, grace: 6, nerve: 8, blades: 8, wading: 6, ringing: 6}
  grants: [boathook, toll, shell-coat]
