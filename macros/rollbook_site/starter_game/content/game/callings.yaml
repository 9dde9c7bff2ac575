# yaml-language-server: $schema=../../.schemas/callings.json
- name: Soldier
  summary: You have stood in a line, and held it.
  # Any Material Design icon.
  emblem: shield
  # What comes with it.
  grants: [sword]
  # What it changes for as long as you have it.
  adjusts: {to: max-health, by: 2}
- name: Scout
  summary: You know the paths that no map shows.
  emblem: compass
  grants: [bow, rope]
