/** What search knows of everyday English and table talk. A game's own words are in its `game/search.yaml`. */

const list = (text: string) => text.trim().split(/\s+/);
const groups = (text: string) => text.trim().split(/\s*[;\n]\s*/).map((group) => group.split(/\s*,\s*/));

/** Words that say nothing of the subject. */
export const FILLERS = new Set(
  list(`a about actually again also am an and any anyone anything are as at be because been being but by can could did do does
  doing exactly explain explained for from had has have having he her here hers him his how hows i id if ill im in into is it its
  ive just me might mine must my of on or our please really s shall she should so some something such tell than that thats the
  their them then there theres these they this those to us very was we were what whats whatever which whom whose why will with
  would you your youre yours`),
);

/** Words that questions are built from. They tip a close call, and never choose a page alone. */
export const WEAK_WORDS = new Set(
  list(`able after all allowed already always another around back before both cannot cant come define definition didnt doesnt dont
  during each else even ever every get give go good guy happen happens info isnt keep kind know let like long make many mean meaning
  more much need new no not now off often once one only other out over own people per person player possible put rule rules same
  someone somebody still stuff take thing too try trying type up use used using want way when where while who without work`),
);

/** A word with a prefix, such as "unequip", is about what its root is about. */
export const PREFIXED = /^(?:over|under|multi|un|re|de)(.{4,})$/;

/** Forms that a stemmer cannot join, with the form that stands for them. */
export const IRREGULAR = new Map(
  groups(`armor, armour; armored, armoured; defense, defence, defences; favor, favour, favours; flavor, flavour; color, colour
  gray, grey; meter, metre, metres; license, licence; maneuver, manoeuvre; neighbor, neighbour, neighbours; paralyze, paralyse, paralysed, paralysis
  bite, bitten; break, broke, broken; bring, brought; build, built; burn, burnt; buy, bought; catch, caught; choose, chose, chosen
  deal, dealt; death, died, dying, dies; draw, drew, drawn; drink, drank; drive, drove, driven; eat, ate, eaten; fall, fell, fallen
  fight, fought; find, found; flee, fled; fly, flew, flown; freeze, froze, frozen; get, got, gotten; give, gave, given; go, went, gone, goes
  hear, heard; hide, hid, hidden; hold, held; keep, kept; know, knew, known; learn, learnt; lie, lying; lose, lost, loss; make, made
  pay, paid; ride, rode, ridden; run, ran; see, saw, seen; sell, sold; send, sent; shoot, shot, shots; sleep, slept, asleep; sneak, snuck
  speak, spoke, spoken; spend, spent; steal, stole, stolen; strike, struck; swim, swam; take, took, taken; teach, taught; think, thought
  throw, threw, thrown; wake, woke, woken; wear, wore, worn; win, won; write, wrote, written; tie, tied, tying
  foot, feet, ft; man, men; knife, knives; thief, thieves; half, halve, halved, halves, halving; fail, failure, failures
  succeed, success, successes, successful, successfully; create, creation; recover, recovery; move, movement; maximum, max; minimum, min
  damage, dmg; level, lvl; critical, crit, crits, critting; 0, zero; 2, two; 3, three; 4, four; 5, five; 6, six; 7, seven; 8, eight; 9, nine; 10, ten; 20, twenty`).flatMap(
    ([base = "", ...forms]) => forms.map((form) => [form, base] as const),
  ),
);

/** Each phrase of a group also finds the others. */
export const SYNONYMS = groups(`
  calculate, work out, figure out, compute, formula
  hp, health, hit points, hitpoints, life
  heal, recover, restore, regain, cure, get back, recharge, replenish, refresh, reset, regenerate, regen, come back, refill
  cost, price, pay, spend, expensive
  need, require, prerequisite, prereq, req, reqs, qualify
  xp, exp, experience
  level up, leveling, levelling, advancement, progression
  raise, increase, improve, upgrade, boost
  lower, reduce, decrease, lessen
  bonus, buff, boost, plus
  penalty, debuff, minus, drawback, downside, malus
  modifier, mod
  maximum, cap, limit, highest, at most
  minimum, lowest, at least
  dc, difficulty, target number, tn
  roll, check, test
  dice, die
  contest, opposed, contested, versus, vs
  tie, draw, equal, same number, same roll
  fail, miss, botch, fumble
  succeed, pass
  automatic, auto, guaranteed
  natural, nat
  reroll, roll again, redo, retry
  chance, odds, probability, percent, likely
  turn, round
  turn order, initiative, init, goes first, acts first
  combat, fight, battle, encounter
  attack, hit, strike, swing
  enemy, foe, opponent, monster, hostile, mob
  ally, friend, teammate, party member, companion, buddy
  party, group, team
  gm, dm, game master, dungeon master, referee, narrator
  character, pc, char, toon
  creature, npc
  attribute, stat, ability score
  condition, status, status effect, ailment
  range, distance, reach, radius, far
  duration, last, expire, wear off, end
  area, aoe, radius, splash
  adjacent, next to, beside, nearby
  move, walk, run
  start, begin, initial, creation
  create, make, build
  change, switch, swap, replace
  choose, pick, select
  learn, unlock, acquire
  gain, earn, receive, obtain, award
  buy, purchase, shop
  remove, clear, get rid, cleanse
  retry, try again
  stop, prevent, cancel, interrupt, negate
  avoid, evade
  leave, quit, abandon, exit
  escape, flee, run away, break free, break out, get out, get away, retreat
  repair, fix, mend
  money, cash, currency, gold, coin, funds
  gear, equipment, item
  gun, firearm, pistol, rifle
  shoot, fire, ranged
  melee, close combat, hand to hand
  unarmed, fist, punch, barehanded, bare hands
  sword, blade, knife
  bomb, grenade, explosive
  explode, blow up, explosion
  grapple, grab, wrestle, restrain, pin, tackle
  sleep, rest, long rest, nap
  die, death, dead, killed
  unconscious, downed, knocked out, ko, incapacitated, passed out
  revive, resurrect, rez, res, bring back
  wounded, injured, hurt, bloodied
  hide, sneak, stealth
  spot, notice, detect, perceive, see, sense
  find, search, look for, locate
  lie, bluff, deceive, deception, trick
  persuade, convince, persuasion, negotiate, diplomacy
  intimidate, threaten, scare, frighten
  fear, afraid, scared, frightened, terrified
  jump, leap
  carry, lift, haul
  weight, encumbrance, load, encumbered, overloaded
  vehicle, car, bike, motorcycle, truck
  ship, vessel, spaceship
  animal, beast, pet
  ghost, spirit
  fire, flame, burn
  cold, ice, frost, freeze
  electric, lightning, shock, electricity
  poison, toxin, venom, toxic
  drunk, alcohol, booze
  teach, teacher, trainer, mentor, tutor
  job, work, employment, wage, salary
  home, house, apartment
  talk, speak, communicate
  resist, withstand, save, saving throw
  immune, immunity
  weak, weakness, vulnerable
  double, twice
  several, multiple, more than one
  extra, additional, another, second
  fast, quick
  day, daily
  list, all
  no, not, without, dont, doesnt
  cant, cannot, unable
`);

/** How a question opens, and the words that its answer is likely to hold. They only choose the sentence. */
export const ANSWER_WORDS = groups(`
  how long, turn, minute, hour, day, week, until, last
  how far, foot, tile, meter, mile, range, within
  range, foot, tile, meter, mile, within
  radius, foot, tile, meter, within
  duration, turn, minute, hour, until
  how often, once, day, combat, turn, uses
  how to get, need
  unlock, need
  learn, need
`);
