# yaml-language-server: $schema=../../.schemas/stats.json
# An entry needs a name and a summary. Its id is its name in lower case, with hyphens for spaces.
- name: Might
  summary: Lifting, smashing and enduring.
- name: Agility
  summary: Running, climbing and aiming.
- name: Wits
  summary: Noticing, knowing and persuading.
