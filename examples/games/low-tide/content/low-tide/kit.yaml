- {name: Rope, summary: Twenty yards of tarred line., weight: 1}
- name: Lockpicks
  summary: Roll one more die when you Tinker with a lock.
  weight: 0
  adjusts: {to: tinker, by: 1, ask: Opening a lock}
- {name: Crowbar, summary: It opens what the picks cannot., weight: 2}
- name: Flask
  summary: Drink it to clear 2 stress.
  weight: 1
  consumed: true
  then: {change: {stress: -2}}
