- id: disposition
  name: Disposition
  chapter: Adventuring
  aliases: [reputation, attitude, social rolls, standing]
  asks:
    - does this NPC like me
    - NPC attitude
    - how do social checks work
    - reaction modifier
    - relationship score
    - how much does an attitude shift
    - what is plus 2 disposition called
    - how does my patron affect first impressions
  mentions: [disposition, reputation]
  summary: How a creature feels about you, from −{disposition-limit} to +{disposition-limit}.
  text: Add it to your Cool and Animal Handling checks against that creature.
  sections:
    - id: scale
      name: The scale
      asks: [attitude levels, from hostile to friendly, table of social modifiers]
      figure: dispositions
    - id: which-rolls
      name: Which rolls it changes
      asks: [which checks does attitude affect, does disposition apply to lying, does attitude affect Mettle]
      text: |
        Add a creature's disposition to any of these rolls that you make against it:

        - Cool itself
        - a social skill of Cool, such as Bluff, Flirt, Intimidation or Persuasion
        - Animal Handling

        It never applies to Mettle.
    - id: changing
      name: Changing a disposition
      asks: [make someone like me more, improve an NPC's opinion, win someone over, between two attitudes]
      text: |
        When a skill improves or worsens a disposition without saying how much, change the number by
        {disposition-shift}.

        A number between two named dispositions takes the name that is nearer to Neutral. For example, a creature at +2
        is still Curious, and you add 2 to your checks against it.
    - id: starting-out
      name: Where people start
      asks: [default NPC attitude, how do strangers treat us, first impression, are animals hostile]
      text: |
        | Who | Usual disposition |
        |---|---|
        | Your patron's community | Friendly |
        | Ordinary people | Neutral or Hesitant |
        | Beasts | Wary or Aggressive |
        | The Empire | Aggressive, unless the GM says otherwise |
        | Other [[factions]] | The same as their attitude toward your patron |
    - id: reputation
      name: Reputation
      asks:
        - faction standing
        - how does a group see me
        - raise my rep
        - fame or notoriety
        - renown
        - gain favor with an organization
      text: |
        Reputation is how a whole organization feels about you. It uses the same scale, and sets the disposition of a
        typical member. It rises when you take part in the organization or support its goals, and falls when you oppose
        them.

        Two factions do not always feel the same way about each other. An attitude toward your own patron overrides a
        general one. For example, the Empire is Aggressive toward Dead-Ringers, but only Wary of a Kali-Sudo monk.
  examples:
    - name: A hard sell
      section: scale
      text: You try Persuasion on a Wary shopkeeper.
      roll: {dice: 2, faces: [3, 4], modifier: -3, dc: 6}
  unwritten: The book's account of the scale stops mid-sentence.
  see_also: [dispositions, factions, changing-patron]

- id: gang-roles
  name: Gang roles
  chapter: Adventuring
  aliases: [role, party roles]
  asks:
    - party composition
    - who does what in the group
    - team jobs
    - do we have to use roles
    - positions in the crew
    - which jobs are essential
    - invent my own party role
  summary: An optional rule that gives each player one job in the Gang.
  text: |
    | Role | Job |
    |---|---|
    | [[ace]] | Keeps everyone together |
    | [[lookout]] | Watches and searches |
    | [[mapper]] | Maps the labyrinth |
    | [[note-keeper]] | Records names and leads |
    | [[bruiser]] | Protects and intimidates |
    | [[expert]] | Knows obscure things |
    | [[mechanic]] | Looks after the gear |

    Every Gang should cover the first {gang-core-roles} jobs, even if you do not assign them formally. The rest are for
    a larger Gang, and you may invent your own.

    A Gang that does not use roles may still name an Ace, so that someone can use [[command]].
  ours: The book names only the Ace. The other titles are ours.
  see_also: [roles, settings]

- id: weight
  name: Weight
  chapter: Adventuring
  aliases: [encumbrance, carrying capacity, weight capacity, inventory, carry, overloaded]
  asks:
    - how much can I carry
    - am I encumbered
    - carrying too much
    - inventory limit
    - backpack space
    - do small items count
    - max load
    - how slow am I when overburdened
    - which skills set my carry limit
    - do implants count toward my load
  mentions: [weight capacity, carrying capacity, overloaded]
  summary: >-
    An optional limit on what you can carry. If you go over it, your movement speed drops to {overloaded-movement} ft.
  text: |
    Your weight capacity is **{capacity} lb**. That is twice the highest total that you could roll on those two skills
    together. Dice from gear count, and drained dice do not lower it.

    Count your weapons, your armor, large cybernetics and whatever is in your bags. Up to {weightless-small-items} small
    items do not count.

    Some players enjoy managing an inventory and some do not, so ask the GM whether your table uses this rule.
  sections:
    - id: without-the-rule
      name: Without the rule
      asks: [do we have to track encumbrance, ignore inventory weight, can I carry anything I want]
      text: |
        Keep your load reasonable. For example, Snapper cannot carry a chainsaw, camping supplies, a full DJ rig and a
        .50 caliber minigun in each hand, unless Snapper has the muscle or the cybernetics to explain it.

        The GM may reduce the movement speed of anyone whose load is absurd even for a fantasy game, but should be
        generous and do so only in extreme cases.
  examples:
    - name: A full pack
      given: {stamina: 2, lift: 2}
      text: |
        With Stamina {stamina} and Lift {lift}, you can carry {capacity} lb. At {capacity + 1} lb, your movement speed
        drops to {overloaded-movement} ft.
  unwritten: No item has a listed weight, and the book does not say what counts as small.
  see_also: [movement, equipment, settings]

- id: equipment
  name: Equipment
  chapter: Adventuring
  aliases: [gear, items, shopping, prices, ammunition, vehicles, Legendary equipment]
  asks:
    - what can I buy
    - price list
    - where do I shop
    - how much does gear cost
    - magic items
    - consumables
    - ammo and reloading
    - how do I get legendary items
    - is there an item catalog
  summary: The book lists no gear or prices, so agree on each item with the GM.
  text: |
    Credits buy ordinary gear and upgrades. Legendary equipment costs Shards. Some gear and single-use items heal
    Resolve.

    To describe a weapon or a set of armor, use the traits given under [[weapons]] and [[armor]]. You can shop at Wicker
    Square or in Station.
  draft: true
  unwritten: |
    The contents list an Equipment chapter, covering weapons, armor, body mods and other items. It was never written, so
    there are no items, vehicles, ammunition, upgrades or prices. Our [[rules/starter-kit#what-is-in-it|starter kit]]
    has some gear to pick from, with prices.
  see_also: [body-mods, credits, weight]

- id: body-mods
  name: Body mods
  chapter: Adventuring
  aliases: [body modifications, cybernetics, cyberware, implants]
  asks:
    - get a robot arm
    - augmentations
    - prosthetics
    - bionic upgrades
    - install chrome
    - become a cyborg
    - can I craft my own implants
    - built-in weapon arm
    - replace a limb with metal
  mentions: [body mod, body mods]
  summary: Machinery joined to your body. The book lists none, so agree on each one with the GM.
  text: |
    In this world, bodies merge naturally with machines. You can buy and upgrade body mods with credits, or build them
    with [[fabrication]]. One that works as a weapon has the same traits as other [[weapons]], and a large one counts
    toward your [[weight|weight capacity]].
  draft: true
  unwritten: |
    The contents list a section on body mods, and it was never written. Our
    [[rules/starter-kit#what-is-in-it|starter kit]] has a few to pick from.
  see_also: [equipment]

- id: time
  name: Time
  chapter: Adventuring
  aliases: [duration, how long is a turn, minute]
  asks:
    - how long is a round
    - how many seconds in a turn
    - how many turns in a minute
    - when does an effect wear off
    - how do I count a duration
    - does time magic rewind events
    - do per-turn effects tick on everyone's turn
  summary: A round of combat lasts about {round-seconds} seconds, so a minute is {rounds-per-minute} rounds.
  text: |
    In combat, or any scene where seconds matter, everyone takes one turn in each round.

    An effect that lasts a number of turns counts down **once a round**, on the turn of the creature that it affects.
    For example, an effect on you that lasts 3 turns covers 3 of your own turns. An effect that happens each turn also
    happens once a round. A skill that works differently says so.

    A skill that alters time changes only the turn order. It does not undo anything that has happened, unless it says
    that it does.
  sections:
    - id: outside-a-fight
      name: Outside a fight
      asks: [how does time pass out of combat, skip ahead, time skip, narrative time]
      text: |
        Time passes as fast as the story needs. The GM may have you play a scene moment by moment, or cover a long
        stretch as a montage. See [[downtime]] for the days between sessions, and for a session that
        [[downtime#stopping-mid-encounter|ends mid-encounter]].
  examples:
    - name: A minute's magic
      given: {minutes: 1}
      text: A boon that lasts {minutes} minute covers {rounds-in-minutes} of your turns.
  see_also: [initiative, actions]

- id: downtime
  name: Downtime
  chapter: Adventuring
  aliases: [between sessions, hobbies, real time, pausing, ending a session]
  asks:
    - what can I do between games
    - days off
    - free time
    - what happens between adventures
    - can I work and train at once
    - do we get downtime inside a dungeon
    - forfeit a fight to end the night
    - when do I get my downtime results
  mentions: [downtime]
  summary: >-
    Between sessions, a day passes in the game for each real day. You can spend those days on work, training or hobbies.
  text: |
    - **Work** for {lowest-wage} to {highest-wage} credits a day.
    - **Train** for a tier, a level of Mastery or a fighting tradition. You can train for one at a time, and still work.
    - **Maintain or repair** [[jams-and-ruptures|your weapons]].
    - **Live your life:** shop, make art, take up a craft or get to know the neighbors.

    Tell the GM how you divide your days. The GM gives you the results when the next session starts, and you may play a
    scene or two from them if you both like.
  sections:
    - id: how-long
      name: How long you get
      asks:
        - how much time passes between sessions
        - we missed a few weeks
        - how many days off do I get
        - game time vs real time
      text: |
        If the session ended at home, you get as many days as pass in real life, which is a week for most groups. If it
        ended inside a labyrinth, you get none.

        After a break of many weeks or months, the GM may let more time go by to move things along. The GM should keep
        the pace consistent, so that advancement stays fair and meaningful. Agree on it in session zero.
    - id: stopping-mid-encounter
      name: Stopping mid-encounter
      asks:
        - we ran out of time mid-fight
        - end the session in the middle of combat
        - pause the game until next week
        - we have to stop for the night
      text: |
        If the session has to end before an encounter does, the table picks one:

        - **Pause.** Next session starts at the very same moment. No time passes, so nobody gets any downtime: no work,
          no training and nothing else.
        - **Give up.** The Gang fails the encounter automatically, and everyone respawns at home in City.
  unwritten: |
    The contents promise a section on downtime. The book has only a few paragraphs, under credits and time. It does not
    say whether giving up an encounter costs you credits or maximum Resolve.
  see_also: [credits#wages, mastery, tiers, time]

- id: travel
  name: Travel
  chapter: Adventuring
  aliases: [journeys, distances]
  asks:
    - how do we get to another town
    - overland journey
    - how long does a trip take
    - fast travel
    - is there a world map
    - road trip
    - pay for a ride
    - miles per day
    - which skills for a long trip
  summary: The book has no travel rules, so the GM narrates the journey.
  text: |
    Credits can pay your fare. The skills that fit are [[navigation]], [[survival]], [[pilot]] and [[riding]].
  draft: true
  unwritten: The contents list a section on travel, and it was never written. There is no map, and no distance is given.
  see_also: [places, time]

- id: exploration
  name: Exploration
  chapter: Adventuring
  aliases: [exploring]
  asks:
    - how do we explore
    - scouting an area
    - hex crawl
    - rules for wandering around
    - which skills for checking out ruins
    - dungeon turns procedure
  summary: The book has no exploration rules, so use ordinary skill rolls.
  text: |
    The skills that fit are [[search]], [[perception]], [[investigation]] and [[tracking]].
  draft: true
  unwritten: The contents list a section on exploration, and it was never written.
  see_also: [labyrinths, rolling, gang-roles]
