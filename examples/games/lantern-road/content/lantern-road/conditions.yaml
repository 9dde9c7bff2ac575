- name: Shaken
  summary: Take 1 off your rolls until you make camp.
  adjusts: {to: move, by: -1}
  until: camp
