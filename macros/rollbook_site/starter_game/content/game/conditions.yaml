# yaml-language-server: $schema=../../.schemas/conditions.json
- name: Rattled
  summary: Take 1 off your rolls for 2 turns.
  turns: 2
  adjusts: {to: [check, attack], by: -1}
