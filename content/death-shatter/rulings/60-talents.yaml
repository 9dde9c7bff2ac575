- id: slickshot-requirement
  name: Learning Slickshot
  topic: Knacks and talents
  asks: [how can I master Balance for Slickshot]
  book:
    - Slickshot requires Mastery in Balance.
    - The training chapter says that attributes cannot be mastered.
  ruling: >-
    You need Mastery 1 in any one Balance skill. Using Slickshot is a flash action, and each 1 or 2 is re-rolled only
    once.
  why: As printed, nobody could ever learn it.
  touches: [slickshot]

- id: movement-freedom-requirement
  name: Learning Movement Freedom
  topic: Knacks and talents
  asks: [Mastery 1 in which skill for Movement Freedom]
  book:
    - Its requirement lists Armorless and Mastery 1 with a comma between, as if they were separate.
  ruling: The Mastery must be in Armorless.
  why: Everywhere else, a Mastery requirement belongs to the skill named beside it.
  touches: [movement-freedom]

- id: requirements-already-met
  name: Requirements that you always meet
  topic: Knacks and talents
  asks: [redundant prerequisite]
  book:
    - Sleight of Hand requires Stealth, which everyone has.
    - >-
      Redirect Animosity requires Freshwater Song, which Wild Allegiance already requires, and some boons repeat their
      patron.
  ruling: They stand as written, and cost you nothing extra.
  why: They do no harm, and making them stricter would be a new rule.
  touches: [sleight-of-hand, redirect-animosity]

- id: command-without-roles
  name: Command without roles
  topic: Knacks and talents
  asks: [use Command if we don't use roles]
  book:
    - Only the Ace may use Command.
    - The chapter on roles makes them optional.
  ruling: Any Gang may name an Ace, even one that uses no other role.
  why: Cool would otherwise have no talent at all at such a table.
  touches: [command, ace, gang-roles]

- id: locks-and-machines
  name: Skills that overlap
  topic: Knacks and talents
  asks: [Lockpicking versus Security, difference between Tech and Fabrication]
  book:
    - Lockpicking opens mechanical locks but not digital ones. Security also mentions picking locks.
    - Tech designs machines without making them. Fabrication mentions both designing and making.
  ruling: >-
    Either Lockpicking or Security opens a mechanical lock, and a digital one needs Security. Design with Tech and build
    with Fabrication.
  why: Each skill keeps the limit that its entry states.
  touches: [lockpicking, security, tech, fabrication]

- id: disposition-scale
  name: Disposition between the named levels
  topic: Knacks and talents
  asks: [what is a disposition of +2 or −4 called, how much does disposition change by]
  book:
    - >-
      The disposition chapter names seven levels, with gaps between some of their numbers, and applies them to Cool
      checks.
    - Several skills improve or worsen a disposition without saying how much.
  ruling: >-
    Disposition is a whole number from −{disposition-limit} to +{disposition-limit}. A number between two levels takes
    the name of the one nearer Neutral, so +2 is Curious. A skill changes it by {disposition-shift}. It applies to Cool,
    its social skills and Animal Handling, but not to Mettle.
  why: Mettle is about holding out against someone, so their liking for you should not help.
  touches: [disposition, cool, animal-handling, flirt, bluff, intimidation, persuasion, mettle]

- id: conduit-for-everyone
  name: Everyone has Conduit
  topic: Knacks and talents
  asks: [do I need Conduit if I am not a Violet]
  book:
    - Character creation puts at least one die in every attribute.
    - Conduit has no knacks, and its skills are closed to all patrons but one.
  ruling: >-
    You must put at least one die in Conduit, whoever your patron is. All the Conduit skills are boons of Ultraviolet's
    Touch.
  why: The minimum makes no exceptions.
  touches: [conduit, ultraviolets-touch]
