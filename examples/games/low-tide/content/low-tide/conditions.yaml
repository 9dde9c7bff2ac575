- name: Laden
  summary: You carry more than you should, and roll one die fewer.
  when: overloaded
  adjusts: {to: rolls, by: -1}
- name: Badly hurt
  summary: With 3 wounds or more, you roll one die fewer.
  when: wounds >= 3
  adjusts: {to: rolls, by: -1}
