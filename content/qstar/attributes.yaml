- id: body
  name: Body
  family: Action
  everyday_word: true
  summary: The attribute for Health, Pace, natural healing and the Action skills.
  asks:
    - strength stat
    - constitution
    - resist poison or hazards
    - which attribute covers action skills
    - strength score
    - dexterity or agility
    - fortitude save
    - physical fitness
    - stat that gives HP and speed
  text: |
    Body sets your [[rules/health|Health]], your [[rules/pace|Pace]] and the [[rules/bulk|Bulk]] that you can carry.
    Roll it for [[wounds#natural-healing|natural healing]], and to resist hazards and other effects on your body.

- id: mind
  name: Mind
  family: Knowledge
  everyday_word: true
  summary: The attribute for turn order, Perception and the Knowledge skills.
  asks:
    - intelligence stat
    - which attribute is used for initiative
    - which attribute covers knowledge skills
    - intelligence score
    - how smart am I
    - brains or IQ
    - stat for noticing things
  text: Mind sets your [[rules/perception|Perception]]. Roll it for [[turns#turn-order|turn order]].

- id: soul
  name: Soul
  family: Social
  summary: The attribute for resisting mental effects, and for the Social skills.
  asks:
    - willpower save
    - charisma stat
    - resist alcohol or drugs
    - resist being stunned
    - which attribute covers social skills
    - charisma score
    - wisdom saving throw
    - hold my liquor
    - force of personality
    - mental fortitude
    - resist being drunk
  text: Roll Soul to resist mental effects, such as alcohol, drugs and stuns.
