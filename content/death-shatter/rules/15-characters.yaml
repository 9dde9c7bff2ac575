- id: making-a-dead-ringer
  name: Making a Dead-Ringer
  chapter: Start here
  aliases: [character creation, create a character, new character, sample character, pre-made characters]
  asks:
    - how do I build a character
    - chargen steps
    - roll up a PC
    - generate a character
    - example character
    - pregens
    - does my backstory matter
    - can I change my stats after creation
    - random starting stats variant
    - can I start with Mastery
    - can attribute dice go into skills
    - must I spend all my starting Shards
  mentions: [character creation]
  summary: Pick a patron, place {attribute-dice} attribute dice, choose a Resolve stat and spend your starting Shards.
  text: |
    1. **Decide who you are:** your name, looks, background, personality and quirks. These do not affect the rules.
    2. **[[choosing-a-patron|Choose a patron]].** This decides which boons you can learn.
    3. **Place {attribute-dice} dice** in your attributes, with at least {attribute-minimum} in each.
    4. **Choose your Resolve stat:** Muscle, Cool or Karma.
    5. **Spend {starting-shards} Shards** and {patron-shards} Patron Shard.
    6. **Settle your money and home life** with the GM.

    Once you finish, your stats change only when you [[levelling|level up]] or visit the Great Cave.
  sections:
    - id: attribute-dice
      name: Attribute dice
      asks:
        - how many points for starting stats
        - assign ability scores
        - point buy
        - do I roll for stats
        - minimum in each stat
        - distribute my starting dice
        - can I dump a stat to zero
      text: |
        You have {attribute-dice} dice to share among Intuition, Muscle, Balance, Conduit, Nerd, Cool and Karma. After
        you put {attribute-minimum} in each, {spare-attribute-dice} are left to place in any attributes that you like.
        They cannot go into skills.

        With a [[settings|table setting]], you instead roll {rolled-attribute-dice}d6 to see how many dice you get. A
        roll lower than {fewest-attribute-dice} counts as {fewest-attribute-dice}.
    - id: resolve-stat
      name: Resolve stat
      asks: [which stat should my HP come from, pick my health attribute, starting hit points]
      text: |
        Choose Muscle, Cool or Karma. Your maximum Resolve is {resolve-per-die} for each die in that attribute, so Cool
        3 gives you {max-resolve: resolve-stat=3}. Dice that you buy with Shards count too, so work out your Resolve
        last.
    - id: starting-shards
      name: Starting Shards
      asks:
        - how many skill points do I start with
        - buying skills at creation
        - how many Shards does a new character get
        - pick my first powers
        - starting XP
      text: |
        You start with {starting-shards} Shards and {patron-shards} Patron Shard. A die in any attribute or skill costs
        {die-shards} Shard. Every knack already has {knack-minimum} die. Talents and boons start with none, and most
        have requirements that you must meet first.

        - Spend your {starting-shards} Shards however you like, or save some for later.
        - Spend your Patron Shard now, on a boon that you qualify for. A Kali-Sudo monk spends it on a fighting
          tradition.
        - A new character needs no training time to unlock a tier.
        - You cannot buy Mastery yet, unless your table allows it.

        **Check the odds before you buy a boon.** One die cannot roll more than {die-sides}, and many boons have a
        higher DC than that.
    - id: money-and-home
      name: Money and home
      asks:
        - how much cash do I start with
        - starting gear
        - starting equipment
        - starting gold
        - where does my character live
        - do I have an apartment
      text: |
        Ask the GM what credits, [[equipment]] and body mods you start with. Settle where you live, your weekday job and
        your hobbies too. Until the GM names a sum, you have {starting-credits} credits.

        A typical Dead-Ringer earns minimum wage, shares a decent apartment, and has a little money saved and a little
        to spend. Your situation may differ, depending on your patron.
  examples:
    - name: A finished character
      given:
        intuition: 2
        muscle: 1
        balance: 2
        conduit: 1
        nerd: 1
        cool: 3
        karma: 1
        clairvoyance: 3
        dream-projection: 3
        persuasion: 3
        perception: 1
        speed: 1
        stamina: 1
        lift: 1
        throwing: 1
      text: |
        This seer follows the Omen Pact and takes Cool as her Resolve stat. Knacks that she has not raised are left out.

        | Attribute | Dice | Skills |
        |---|---|---|
        | Intuition | {intuition} | Clairvoyance {clairvoyance}, Dream Projection {dream-projection} |
        | Muscle | {muscle} | |
        | Balance | {balance} | |
        | Conduit | {conduit} | |
        | Nerd | {nerd} | |
        | Cool | {cool} | Persuasion {persuasion} |
        | Karma | {karma} | |

        She has placed {intuition + muscle + balance + conduit + nerd + cool + karma} attribute dice. Her skills cost
        {die-shards * (clairvoyance + dream-projection + persuasion - knack-minimum)} Shards, counting the Patron Shard.

        That gives her {max-resolve: resolve-stat=cool} Resolve, {movement} ft of movement and a passive perception of
        {passive-perception}. She can carry {capacity} lb and throw {thrown-range} ft.
  unwritten: The book promises pre-made characters but has none. It gives no starting money or equipment.
  see_also: [attributes-and-skills, character-sheet, gang-roles]

- id: choosing-a-patron
  name: Choosing a patron
  chapter: Start here
  aliases: [patron, class, classes, patrons explained]
  asks:
    - what classes are there
    - which class should I pick
    - list of character classes
    - what is a patron
    - compare the patrons
    - archetypes to play
    - does my class give a stat bonus
    - which class goes with which attribute
    - boon any class can learn
  mentions: [patron]
  summary: Your patron takes the place of a class. You have one at a time, and it decides which boons you can learn.
  text: |
    | Patron | Attribute | Known for |
    |---|---|---|
    | [[omen-pact]] | Intuition | Dreams and secrets |
    | [[black-dragon-ring]] | Muscle | Fire and rage |
    | [[kali-sudo]] | Balance | Martial arts |
    | [[ultraviolets-touch]] | Conduit | Warping reality |
    | [[ccti]] | Nerd | Hacking and invention |
    | [[phoenix-united]] | Cool | The resistance |

    You choose a patron when you make your character. Its boons are listed under the attribute shown, but you get no
    bonus or penalty to that attribute.
  sections:
    - id: what-you-get
      name: What you get
      asks: [what does my patron give me, class features, benefits of a patron, can I take another patron's powers]
      text: |
        - **Boons.** You may learn only your own patron's boons. [[netrunning]] is the one exception.
        - **{patron-shards} Patron Shard**, to spend on your first boon.
        - **A community.** It starts out Friendly toward you, and you can look there for a teacher or a safe place to
          sleep.

        A patron is also your lineage and your benefactor. It shapes what you are good and bad at, who will help you,
        what technology you can get and what strangers think of you.
    - id: what-you-owe
      name: What you owe
      asks: [what if I betray my patron, disobey my order, can I get kicked out, break my oath, anger my patron]
      text: |
        If you act against your patron's morals or interests, you risk a warning, a punishment, demotion or exile. A
        major act against its members or its goals also gives you a Bad Luck point.
  see_also: [changing-patron, patrons, disposition]

- id: attributes-and-skills
  name: Attributes and skills
  chapter: Start here
  aliases: [stats, abilities, skill types, kinds of skill]
  asks:
    - difference between a stat and a skill
    - does raising an attribute raise its skills
    - how do stats work
    - are skills tied to attributes
    - do I add my attribute to skill rolls
    - why raise an attribute at all
    - do skills go up when I raise their attribute
  summary: Attributes are broad qualities and skills are specific ones. Each has its own pool of dice.
  text: The number of dice in a pool is its modifier. Every skill belongs to an attribute, but they level up separately.
  sections:
    - id: the-attributes
      name: The attributes
      asks: [what are the seven stats, list of ability scores, what does each stat do, what are attributes for]
      text: |
        | Attribute | Covers |
        |---|---|
        | [[intuition]] | Awareness, flow and emotional clarity |
        | [[muscle]] | Strength and endurance |
        | [[balance]] | Coordination of mind and body |
        | [[conduit]] | Touching time, physics and the unseen |
        | [[nerd]] | Logic and technical knowledge |
        | [[cool]] | Social presence and composure |
        | [[karma]] | Luck, which you spend on re-rolls |

        When you use a skill, you roll only the skill's dice. Its attribute still matters: it often lowers the skill's
        DC or strengthens its effect, and it shortens training for Mastery. Adding a die to an attribute adds none to
        its skills, and the reverse is also true.
    - id: kinds-of-skill
      name: Kinds of skill
      asks:
        - "difference between knacks, talents and boons"
        - knack vs talent
        - talent vs boon
        - skill categories
        - what do skills start at
      text: |
        | Kind | What it is | Starting dice |
        |---|---|---|
        | Knack | Something nearly anyone can do, like swimming or hiding | {knack-minimum} |
        | Talent | Something that takes training or a background | None |
        | Boon | A power that you learn from your patron | None |

        You raise all three kinds with Shards. Some talents and boons unlock further ones, called tiers.
    - id: reading-a-skill
      name: Reading a skill
      asks: [how do I read a skill entry, what does the stat line mean, what does DC 14 minus Balance mean]
      text: |
        The page for each of the [[skills]] starts with its [[skill-speeds|speed]], its requirements and its
        [[costs|cost]].

        Where a formula names an attribute or a skill, use your modifier in it. For example, if the DC is 14 − Balance
        and you have 3 dice in Balance, the DC is 11. Many skills also use a number called X, and each says how to work
        it out.
  examples:
    - name: A modifier
      given: {muscle: 3}
      text: With {muscle} dice in Muscle, your Muscle modifier is {muscle}. To roll it, you roll {muscle}d6.
  see_also: [rolling, levelling]

- id: character-sheet
  name: Character sheet
  chapter: Start here
  aliases: [sheet, bonds, background, portrait]
  asks:
    - what goes on my sheet
    - blank sheet fields
    - record sheet
    - what are bonds for
    - where do I write my backstory
    - where do I note age and gender
    - what is the printed sheet missing
  summary: What to write down about your Dead-Ringer, and what to keep track of in play.
  text: |
    The book's sheet has these fields.

    | Part | Fields |
    |---|---|
    | Who you are | Name, role, Gang, gender, age, build, personality, portrait |
    | Resolve | Maximum and current |
    | Attributes | Karma, Intuition, Muscle, Balance, Conduit, Nerd, Cool |
    | Skills | Your boons, and every knack with its speed |
    | What you own | Inventory, equipment, body modifications |
    | Your story | Background, bonds, notes |
  sections:
    - id: also-track
      name: Also track
      asks: [what do I need to keep track of, bookkeeping during play, what else should I write down]
      text: |
        The rules use several things that the book's sheet has no space for. Write these down too:

        - your patron and your Resolve stat
        - your talents, and your Mastery level in each skill
        - the dice drained from each pool
        - your Bad Luck points, and how many times you have respawned
        - your unspent Shards and your credits
        - your armor value and your [[movement|movement speed]]
        - your reputation with each faction
  unwritten: The sheet has a space for bonds, and no rule mentions them. Write what you like there.
  see_also: [making-a-dead-ringer]
