- id: point-budget
  name: Skill points
  topic: Characters
  asks: [where does the point budget come from]
  book:
    - Skills have points, but there is no budget and no cap.
  ruling: >-
    You have {skill-points} points, and may put 0 to {skill-cap} in a skill before your profession's bonus. Both are
    table settings.
  why: That is enough to excel at three skills, or to be fair at all seven.
  touches: [making-a-character]

- id: riposte-cooldown
  name: How often you can Riposte
  topic: Characters
  asks: [riposte cooldown, whose turn counts for riposte]
  book:
    - You may Riposte if you did not use it last turn. The book does not say whose turn it means.
  ruling: >-
    Count your own turns. After you Riposte, you cannot do it again until your second turn after that begins. For
    example, if you Riposte between your first and second turns, you can next do it once your third turn starts. The
    attack happens at the end of the attacker's turn.
  why: Counting everyone's turns would make the limit almost nothing in a big fight.
  touches: [riposte]

- id: two-negotiator-abilities
  name: The Negotiator's two abilities
  topic: Characters
  asks: [does the negotiator get both abilities]
  book:
    - The Negotiator has two abilities where every other profession has one.
    - Hopeless goes on "a target", who is not named.
  ruling: >-
    You have both, and each works once per combat. Hopeless applies to the target that you Intimidated, and lasts until
    the end of your next turn.
  why: Each states its own limit, and nothing asks you to choose. Hopeless is triggered by one particular Intimidate.
  touches: [negotiator, bring-em-down, rallying-cry, hopeless]

- id: stacking-after-the-roll
  name: When to Stack the Deck
  topic: Characters
  asks: [can stack the deck cancel a nat 20]
  book:
    - It is a reaction that changes a roll by your Luck.
  ruling: >-
    Use it after you see the dice, and before anything else happens. It changes the total, so it cannot make or undo a
    natural {die-sides}.
  why: A reaction comes after the thing that it answers.
  touches: [stack-the-deck]

- id: second-wind-needs-a-fall
  name: Starting a combat at 0 HP
  topic: Characters
  asks: [does second wind work if I start the fight unconscious]
  book:
    - Second Wind works once per combat, when you are brought to 0 HP.
  ruling: If you are already at 0 HP when a combat starts, Second Wind does not wake you.
  why: Nothing in that combat brought you to 0. Otherwise every beaten Hunk would get up in the next fight.
  touches: [second-wind]

- id: maul-damage
  name: What a Maul does
  topic: Dogs
  asks: [do more dogs deal more damage]
  book:
    - Maul is Wit against Deft. No damage is given.
  ruling: >-
    It is one attack for {attack-damage} damage, however many dogs join in. It can be a critical, and conditions treat it
    like any other attack of yours.
  why: Every other attack does {attack-damage}.
  touches: [maul, attack-dogs]

- id: two-commands
  name: The two Command entries
  topic: Dogs
  asks: [why is Command listed twice]
  book:
    - One entry headed Command repeats the text about Engagement.
    - A second lets you dismiss the dog.
  ruling: We keep only the dismissal. It sends all of your dogs away for the rest of that combat.
  why: The first looks like a copying mistake, and dogs act as one.
  touches: [dismiss, attack-dogs]

- id: consequences
  name: Down and Out, End Companionship and infection
  topic: Dogs
  asks: [rules for consequences]
  book:
    - All three are named, and none has rules.
  ruling: They are the Event Director's call.
  why: They seem to belong to community rules that are not in our copy.
  touches: [down-and-out, end-companionship, infection]
