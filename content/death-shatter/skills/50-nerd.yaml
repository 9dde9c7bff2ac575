- id: medicine
  name: Medicine
  summary: Give first aid, diagnose an illness or perform surgery.
  asks:
    - bandage a wound
    - doctor or medic skill
    - diagnose a disease
    - perform surgery
    - stitch up a cut
    - set a broken bone
    - what is making them sick
    - CPR
    - nurse or paramedic
  kind: knack
  attribute: nerd
  speed: [focus]
  everyday_word: true
  text: |
    Roll this to treat an injury, to work out what illness someone has, or to operate. It covers knowing a medical
    procedure as well as carrying it out.
  checks:
    - gm_dc: true

- id: navigation
  name: Navigation
  summary: Find the way, or draw a map of it.
  asks:
    - we are lost
    - read a map
    - find directions
    - cartography
    - which way is north
    - plot a route
    - steer by the stars
    - orienteering
    - get our bearings
  kind: knack
  attribute: nerd
  speed: [focus]
  everyday_word: true
  text: Roll this to find the right course from landmarks, a map or the stars. You also roll it to make a map.
  checks:
    - gm_dc: true

- id: literacy
  name: Literacy
  summary: Read, write, forge documents and spot forgeries.
  asks:
    - fake an ID
    - forge papers
    - decipher writing
    - write a letter
    - can my character read
    - falsify a permit
    - copy a signature
    - is this document genuine
    - make out an inscription
  kind: knack
  attribute: nerd
  speed: [passive]
  everyday_word: true
  text: |
    Roll this to understand any kind of writing, or to write something of your own. You also roll it to forge papers or
    to recognize a forgery.
  checks:
    - gm_dc: true
  see_also: [speaking]

- id: scholar
  name: Scholar
  summary: Recall history, lore and anything else that no other skill covers.
  asks:
    - knowledge check
    - remember a legend
    - what does my character know
    - history check
    - arcana or religion check
    - have I heard of this
    - academic specialty
    - general trivia
    - recall facts about a famous person
  kind: knack
  attribute: nerd
  speed: [passive]
  everyday_word: true
  text: |
    Roll this to remember what you have learned about a subject, such as its important people, theories, legends, tales
    and rumors.

    Your knowledge can be general, or you can specialize in one field. The narrower your field, the more detail you
    remember.
  checks:
    - gm_dc: true

- id: economics
  name: Economics
  summary: Know what things are worth and how to turn a profit.
  asks:
    - appraise an item
    - how much is this worth
    - run a business
    - estimate market value
    - am I being ripped off
    - finance and accounting
    - monetize my skills
    - good investment
  kind: knack
  attribute: nerd
  speed: [passive]
  everyday_word: true
  text: |
    Roll this to put a price on goods or on an opportunity, or to know how business, barter, sales and exchange rates
    work. It can also show you a way to earn from one of your other skills.
  checks:
    - gm_dc: true

- id: tech
  name: Tech
  summary: Operate, program and design complex machines and electronics.
  asks:
    - use a computer
    - write code
    - operate a radio
    - design a gadget
    - software programming
    - work a control panel
    - draw up a schematic
    - tinker with electronics
    - IT skills
  kind: talent
  attribute: nerd
  speed: [focus]
  everyday_word: true
  text: |
    Roll this to run or program a computer, to use or alter communication devices, or to work any other complicated
    machine or electronics.

    You can design such equipment too, but building it takes Fabrication.
  checks:
    - gm_dc: true
  automation: narrative

- id: fabrication
  name: Fabrication
  summary: Build complex devices in a trade of your choice.
  asks:
    - crafting
    - build a vehicle or cybernetics
    - make an item
    - learn a new trade
    - blacksmithing or welding
    - assemble a gadget
    - manufacture implants
    - crafting bench and materials
    - construct a robot
    - craft my own cyberware
  kind: talent
  attribute: nerd
  speed: [ritual]
  use_requires: {gear: "A workshop, tools and materials"}
  everyday_word: true
  text: |
    Roll this to build a complex device. Designing one uses Tech.

    Name your trade when you learn this talent. Vehicles, cybernetic body mods, computers and netrunner interfaces are
    all trades, and you can invent another if the GM agrees.

    To add a trade, spend {trade-shards} Shard and train for a number of weeks equal to
    {training-weeks: attribute=nerd}.
  checks:
    - gm_dc: true
  draft: true
  unwritten: The entry breaks off just as it points to a rule for learning new trades. The book has no such rule.
  automation: narrative

- id: security
  name: Security
  summary: Install, alter or bypass locks and security devices, and identify traps.
  asks:
    - disarm a trap
    - bypass an alarm
    - open an electronic lock or keypad
    - guess a password
    - disable cameras
    - check for booby traps
    - get past a keycard reader
    - set up a burglar alarm
    - heist break-in specialist
  kind: talent
  attribute: nerd
  speed: [focus]
  everyday_word: true
  text: |
    Roll this to identify a trap, or to install, alter or bypass a security device or a locked door. You use
    conventional methods, such as picking a lock or guessing a password.

    It opens both mechanical and digital locks. Lockpicking opens only mechanical ones.
  checks:
    - gm_dc: true
  draft: true
  unwritten: The entry breaks off in the middle of its list of methods.
  automation: narrative
