- name: Breaking point
  summary: What happens when your stress track fills.
  table:
    - You freeze until a friend drags you away.
    - You run, and leave your kit behind.
    - You lash out at whoever is nearest.
    - You dive, and surface somewhere far away.
