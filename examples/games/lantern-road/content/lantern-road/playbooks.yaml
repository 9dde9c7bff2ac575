- name: Warden
  summary: You guard the lantern with your body.
  emblem: shield
  grants: hold-the-line
  adjusts: {to: max-harm, by: 1}
- name: Scout
  summary: You walk ahead of the light.
  emblem: compass
  grants: find-the-way
- name: Keeper
  summary: You tend the flame, and those who follow it.
  emblem: lamp
  grants: tend-wounds
  adjusts: {to: max-oil, by: 2}
