- name: Gills
  summary: Roll one more die when you Dive in the dark.
  emblem: fish
  adjusts: {to: dive, by: 1, ask: In the dark}
- name: Second wind
  summary: Clear 3 stress, once in each job.
  emblem: weather-windy
  limits: {per: job, uses: 1}
  then: {change: {stress: -3}}
- name: Cold blood
  summary: Your stress track has two more boxes.
  emblem: snowflake
  adjusts: {to: max-stress, by: 2}
