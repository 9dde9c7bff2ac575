# yaml-language-server: $schema=../../.schemas/rules.json
# The rulebook's own pages. Text is Markdown: [[rope]] is a link, and dice such as 2d6 become buttons.
- name: Making a check
  summary: Roll two dice and add a stat. Reach the difficulty to succeed.
  text: |
    When you try something risky, the GM names one of your [[stats]] and a difficulty. Roll 2d6 and add the stat.
    You succeed if the total reaches the difficulty. Two sixes are a critical, and each failure gives you 1 XP.
  sections:
    # A figure is the id of a roll. It shows that roll's outcomes and their exact odds.
    - {id: outcomes, name: Outcomes, figure: check}
- name: Fighting
  summary: Roll against the target's Defense, and deal your weapon's damage.
  text: |
    As a fight starts, everyone rolls a d6 and adds Agility. The highest acts first.

    To attack, roll two dice and add your weapon's stat. If the total reaches the target's Defense, roll the weapon's
    damage. Your Health is {base-health + might}, and at 0 you are down.
