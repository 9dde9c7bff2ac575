- id: empire
  name: Empire
  aliases: [The Empire, Imperial]
  asks:
    - the government
    - the bad guys
    - fascist regime
    - who are the authorities
    - evil overlords
    - invading army
    - the oppressors
    - the state and its military
    - totalitarian occupation
  mentions: [Empire]
  summary: The techno-fascist occupier from the west, with a shaky grip on the land.
  text: |
    Expect the Empire to be Aggressive toward you, unless the GM decides otherwise.

    It governs from the Seet, a golden dome. Its ruler is Grand Marshal Jon Roy, who has replaced most of his body and
    mind with living metal. Little humanity remains in him, or in those who serve him: the Black Knights, his cybernetic
    elite, and the LoMen, who are lazy but violent.
  attitudes:
    - {towards: congregation-of-the-bear, stance: friendly}
    - {towards: owls, stance: wary}
    - {towards: destined-blue-flame, stance: wary}
    - {towards: kali-sudo, stance: wary}
    - {towards: dead-ringers, stance: aggressive, note: As a rule; the GM may make exceptions.}
  see_also: [phoenix-united, domain-of-damascus]

- id: owls
  name: Owls
  aliases: [The Owls]
  asks:
    - secret society
    - the watchers
    - angels or demons
    - illuminati
    - shadowy cabal
    - all-seeing observers
    - who is spying on everyone
    - true neutral faction
    - elder beings who never interfere
  mentions: [Owls]
  summary: A secret council of ancient beings who watch everything and almost never step in.
  text: |
    Some call them angels and some call them demons, but they are certainly ancient and powerful. They watch everything
    that happens in the Domain of Damascus, which makes many people paranoid. They rarely take part in human affairs
    themselves.

    Only one name is known to be linked to them, Ansof the Eye. Who it belongs to is a mystery.
  attitudes:
    - {towards: everyone, stance: neutral, note: The book calls them True Neutral.}

- id: congregation-of-the-bear
  name: Congregation of the Bear
  aliases: [Bear Totem, Bear worshippers]
  asks:
    - main religion
    - the church
    - bear cult
    - pilgrims in burgundy
    - gladiator arena
    - gas huffing zealots
    - sports fanatic religion
    - faith allied with the Empire
    - totem worship
  summary: City's oldest and largest religion, given to pilgrimage, propane and blood sport.
  text: |
    Its members worship the Bear Totem and dress in burgundy and silver. They make pilgrimages up the Mountain of Man.
    At the summit, those garments are said to turn the wearer into a great athlete and hunter.

    At the foot of the mountain, the pilgrims work themselves into a frenzy on propane fumes and debauchery. Their
    church stands nearby, and is a huge arena for blood sports.
  attitudes:
    - {towards: empire, stance: friendly}
    - {towards: phoenix-united, stance: wary}
    - {towards: black-dragon-ring, stance: aggressive}
  see_also: [mountain-of-man, loyal-jons-leap]

- id: destined-blue-flame
  name: Destined Blue Flame
  aliases: [The Destined Blue Flame, Destiny Cult]
  asks:
    - mutant cultists
    - rot worshipers
    - street preachers
    - who wants Death to stay asleep
    - body horror cult
    - anti-doomsday cult
    - who sews on animal parts
    - fanatics who want immortality
    - gene splicers seeking converts
  mentions: [Destined Blue Flame, Destiny Cult]
  summary: A cult of mutants who want Death to stay asleep and the rot to go on forever.
  flavour: They do not shout that the end is coming. They preach that it never will.
  text: |
    Most people call them the Destiny Cult. Lady Death cannot wake while the Blue Flame of Rot burns, and they want to
    keep it that way. They preach the Stagnant Forever: life without end, with its corruption and mutation sped up.

    They are paranoid, revolting and desperately hopeful, and they experiment on themselves and on new members. They
    graft on the limbs and organs of beasts, splice genes illegally, swallow strange chemicals, and install cybernetics
    that even the richest experimenters find extreme.

    Few in City like them, but they have missionaries in every major district. Their numbers slowly grow as the World
    Soul grows weary.
  attitudes:
    - {towards: everyone, stance: wary, ours: true, note: The book says Wary or Aggressive. We start at the milder one.}
    - {towards: recruits, stance: fawning, note: Anyone who might join.}
