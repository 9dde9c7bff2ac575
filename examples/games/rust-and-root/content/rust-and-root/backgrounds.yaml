- name: Bridge guard
  summary: You took tolls until nobody crossed.
  emblem: bridge
  grants: [pipe-spear, door-plate, rations]
- name: Forager
  summary: You know which of the new plants bite.
  emblem: sprout
  grants: [sling, poultice, poultice, rations]
- name: Linewalker
  summary: You followed the dead cables for their copper.
  emblem: transmission-tower
  grants: [machete, hard-hat, cable]
