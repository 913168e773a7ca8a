# English, for any domain. Model-written. Capitals, accents, apostrophes and a final 's or 'd are ignored.
# (a|b) is a choice and [a|b] is optional. Commas and line breaks separate phrases.

# The full form, then single words that stand for it.
shorthand:
  i am: im
  what: whats, wat, wats, wht
  that: thats
  it: its
  how: hows
  where: wheres
  there: theres
  let: lets
  we are: weare
  do not: dont
  does not: doesnt, dosnt, doesent
  did not: didnt
  is not: isnt, aint
  can not: cant, cannot
  will not: wont
  right now: rn
  want to: wanna
  going to: gonna
  got to: gotta
  give me: gimme
  i do not know: idk, dunno
  i do not care: idc
  never mind: nevermind, nvm
  you: u, ya
  your: ur
  please: pls, plz, plse
  and: '&, +'
  at: '@'
  number: '#'
  to: '->, →, >'
  from: frm, fom, fro
  until: till, til, untill
  through: thru
  people: ppl, pax
  as well: aswell
  today: todays, tday, 2day
  tomorrow: tomorrows, tmrw, tmr, tmw, tomo, tomorow, tommorow, tommorrow, tomoz, moro, morrow, 2moro, 2morrow, 2mrw
  this night: tonight, tonights, tonite, 2nite
  night: nite
  nights: nites, nts
  weekend: wknd
  next: nxt
  monday: mon
  tuesday: tue, tues
  wednesday: wed, weds
  thursday: thu, thur, thurs
  friday: fri
  saturday: sat
  september: sept

acts:
  affirm: |
    yes, yeah, yep, yup, yea, yeh, yah, ye, y, yess, aye, ok, okay, okey, k, kk, sure, correct, right, exactly, indeed
    absolutely, definitely, certainly, of course, affirmative, perfect, great, fine, good, cool, alright, all right
    true, agreed, confirm, confirmed, precisely, totally, excellent, awesome, lovely, brilliant, wonderful, nice, bingo
    (that|it|this|all|everything) [is] [all] (right|correct|fine|good|ok|okay|perfect|great|true), that [is] it
    (sounds|looks|seems) (good|great|fine|right|perfect|ok|correct), (that|it) (works|will do|would be great)
    go (ahead|for it|on), (do|book|reserve) it, please do, you (got it|bet|are right), spot on, uh huh, mhm, why not
    no problem, i (agree|think so|guess so|suppose so|confirm|do|would), works for me, sure thing, by all means
    that [is] (the one|what i (said|want|meant|need)), carry on, proceed, roger, got it, understood, i see, si
    (i have|ive got) (another|one more) (question|request), one more thing, (nothing|not) (wrong|bad)
  negate: |
    no, nope, nah, naw, n, nay, negative, wrong, incorrect, false, never, not, no way, neither, none [of (them|these|those)]
    [that|it|this] [is] not (right|correct|it|true|good|ok|okay|quite|really|exactly|that|at all|now|yet|necessary)
    (that|it|this) [is] [all] (wrong|incorrect), [that] [is] not what i (said|want|wanted|meant|asked|need)
    i do not (think so|want (that|it|this)), (absolutely|definitely|certainly|of course) not, (you|you are) (misunderstood|wrong|mistaken)
    you got (it|that) wrong, i did not (say|mean|ask [for]) (that|it|this), i am (good|fine|ok|okay|all set), no need
    i (do|would) not, (that|it) does not work, i [would] rather not, id rather not, please do not
  greet: |
    hi, hello, hey, hiya, howdy, heya, yo, greetings, good (morning|afternoon|evening|day), (hi|hello|hey) there
    how are you [doing|today], how (is it|it) going, what [is] up, (anyone|anybody|are you) there, hola
  thanks: |
    thanks, thank you, thx, thanx, ty, thnx, cheers, ta, many thanks, (thanks|thank you) (a lot|so much|very much|a million)
    [much] appreciated, [i] appreciate (it|that|your help|the help), (thanks|thank you) [so much|very much] for (your|the|all your|all the) (help|info|information|time)
    [you have been|youve been|that was|that is|that] (very|really|so) (helpful|kind), i am grateful, good job, well done
  bye: |
    bye, goodbye, good bye, bye bye, see you [later|soon|around], cya, farewell, ciao, good night, take care, talk [to you] (later|soon)
    that [is|will be|would be|was] (all|everything) [i (need|needed|wanted)] [for (now|today)], thatll be all, that [is] it for (now|today)
    nothing (else|more|further), (i am|we are|were) [all] (done|finished), all done, done, finished, quit, exit, no more questions
    i (have|got|need) to go, have a (good|nice|great|lovely) (day|one|evening|night), end [the] (chat|conversation|dialog)
    maybe later, i do not need anything (else|more), (i have|ive|i) [got] (everything|all|what) i (need|needed|wanted)
  help: |
    help, i need [some] help, what can (you|i) (do|say|ask), what (else|things) can (you|i) (do|say|ask), what do you (do|offer|know)
    what (kind|kinds|sort|sorts|type|types) of (things|questions|stuff), (can|could) (you|i) (help|assist) [me] with, how can you help
    what [are] (my|the) (options|choices), options, menu, how does (this|it) work, what (should|do) i (say|type|do|write|answer)
    i am (lost|confused|stuck|not sure), not sure, i do not (know|understand|get it), no idea, what do you mean, give me an example
    (who|what) are you, what is this, instructions, such as, like what, for example, which [ones] (are there|do you have), what [is] (available|there)
  repeat: |
    repeat, repeat (that|it|yourself|the question), say (that|it) (again|once more|one more time), say again, come again, pardon, pardon me
    what did you [just] (say|ask), what was (that|the question), (show|tell) [me] (that|it|them|those) again, one more time, once more
    i did not (catch|hear|get) (that|it|you), i missed that, huh, eh, sorry what, (tell|show) me again, again
    how much (is|was|are|does) (it|that|they) [cost], what [is|was] the price, which [one] is [the] (cheapest|quickest|fastest|best), how long (does it take|is it)
  back: |
    back, go back, undo, undo (that|it), step back, previous step, take that back, scratch that, back up
  restart: |
    restart, reset, (start|begin) (over|again|afresh|all over [again]|from (scratch|the beginning|the start|the top))
    back to the (start|beginning), cancel, cancel (that|it|everything|this|all), forget (it|that|everything|about it|all that), never mind
    new (search|request), clear everything, something else, main menu, abort

markers:
  # The user has no preference.
  any: |
    (does not|do not|will not) [really] (matter|care|mind), no (preference|matter), whatever, whichever, whenever, wherever
    (any|anything|either) [one|of them] (is fine|is ok|is okay|is good|will do|works|goes|would do), up to you, you (choose|pick|decide), surprise me
    all the same, not (important|fussy|bothered|picky|fussed), no difference, i am (easy|flexible), anytime, anywhere, do not have a preference, skip
  # The same, before a slot's name or on its own.
  any_of: any, anything, either, all, every, any (kind|type|sort) of, anyone, cheapest, (forget|forget about|ignore|remove|drop) the
  # What follows is turned down.
  not: |
    not, instead of, rather than, (do|did) not (want|need|say|mean|ask for), never said, except, forget [about], other than, no longer
    (change|switch|replace|swap), without
  # Between two values, it prefers the first.
  than: than, [is] better than
  correction: i (mean|meant|said), sorry, wait, actually, rather, oops, make (that|it), correction
  # May lead to a second request.
  also: and, then, also, plus, as well as, after that, afterwards, later, next, too, second
  # A task's keyword after these is background.
  aside: |
    my, our, i am, we are, were, (i will|ill|we will|well) be, already [have|booked|got], (i|we) (have|booked|got), (ive|weve|have) (got|booked), arriving by, coming by
    (near|beside|next to|close to|opposite), {date} as, do not have, have no, (i am|we are|were) (going|off) to
  # So is one before these.
  dismissed: (is|was) (fine|ok|okay|good|great|booked|sorted|done), (looks|sounds) (fine|good|great)
  # A task's keyword soon after these is what the user asks for.
  wants: |
    need, needs, want, (would|i|id|we) (like|love), (looking|look|search|searching) for, find, show me, get (me|us), give me, tell me, check, look up, fancy
    (is|are) there, any, what, which, how, where, will it, is it, suggest, recommend, help (me|with), finding, locate, interested in, book me, rent me
  # Beside a slot's name, these ask to give it anew. A slot may have a comparison among its names.
  change: |
    change, different, another, other, later, earlier, sooner, cheaper, faster, quicker, bigger, smaller, less expensive
    too (early|late|expensive|slow|long|small|big|dear|pricey)
  # Two slots that must differ change places.
  swap: |
    [the] other way (round|around), [the] opposite [direction|way], swap, swap (them|the cities), reverse, reversed, vice versa, backwards, wrong way (round|around)
    (and|way|flight|flights|trip|train|bus|fly|get|coming|come) back, the return, return (flight|flights|trip|journey)
  # Ends the dialog, unless a question is open.
  enough: that [is] it, i am (good|fine|all set), that will do
  since: from, starting [from], between, beginning, as of
  until: to, until, through, up to, ending
  # Between a name and its region.
  inside: in
  article: the, a, an, some, my, our, this, that
  # A no that objects to something, and so never means "nothing else".
  complaint: wrong, incorrect, mistake, misunderstood, not (right|correct|what|that|it), i did not
  # As a whole message, these ask to hear the last one again.
  puzzled: what, sorry, excuse me, say what
  # An ordinary word after these is seldom a name.
  loose: for, of, visit, visiting, at, (want|wants|need|like|love|wish|have|hoping|looking|trying|planning|plan|able|how|me|where|what|things|something|place|somewhere|got) to

# Words that add nothing to a message.
filler: |
  i, me, we, us, you, your, it, they, them, he, she, am, is, are, was, were, be, been, will, would, could, can, should, shall, may, might
  do, does, did, have, has, had, id, ill, ive, weve, itll, want, wanted, need, needed, like, love, prefer, wish, get, got, give, make, let, take
  please, kindly, just, only, also, too, then, so, well, oh, ah, um, uh, hmm, er, and, or, but, if, of, to, for, in, on, at, by, with, from, about
  what, how, which, there, here, now, instead, actually, really, very, much, maybe, perhaps, probably, think, guess, say, said, mean, meant
  go, going, one, ones, option, try, use, look, looking, find, show, tell, see, know, check, search, sorry, these, those, as, up, still, already
  thing, rather, better, best, possible, ideally, preferably, course, mate, man, sir, lol, around, told, put, pick, choose, all, everything, day
  something, some, stuff, kind, sort, bit, again, change, switch, set, until, after, before, that, would, else, any
  needs, must, available, possibly, under, near

# Words that may stand between a cue and its value.
glue: the, a, an, on, at, is, be, will, of, it, around, about, this, for, by, should, would, that, them

not_values: |
  wed (like|love|need|want|prefer|rather), (i|we|just) sat, sat (down|nav), (free|spare) (morning|afternoon|evening)
  good (morning|afternoon|evening|night), (is|are|was|be|hi|hello|hey|anyone|anybody|out) there, there (is|are|will|was), one way, to be
  first of all, at first, (one|a) (second|moment|minute), one more time, (per|a|each) night for, per night, (which|no|any|that|this|either) one, may (i|we)
  a (good|nice|great|lovely) (day|one|evening|night), for (now|today) (thanks|thank you|bye), (all|it|everything) for (now|today), how are you today

numbers:
  {0: zero, 1: one, 2: 'two, a couple of, a pair of', 3: three, 4: four, 5: five, 6: six, 7: seven, 8: eight, 9: nine, 10: ten,
   11: eleven, 12: 'twelve, a dozen', 13: thirteen, 14: fourteen, 15: fifteen, 16: sixteen, 17: seventeen, 18: eighteen,
   19: nineteen, 20: twenty, 30: thirty, 40: 'forty, fourty', 50: fifty, 60: sixty, 70: seventy, 80: eighty, 90: ninety,
   100: (a|one) hundred}
ordinals:
  {1: first, 2: second, 3: third, 4: fourth, 5: fifth, 6: sixth, 7: seventh, 8: eighth, 9: ninth, 10: tenth, 11: eleventh,
   12: twelfth, 13: thirteenth, 14: fourteenth, 15: fifteenth, 16: sixteenth, 17: seventeenth, 18: eighteenth,
   19: nineteenth, 20: twentieth, 30: thirtieth}
ordinal_endings: st, nd, rd, th
# A full stop after these is no pause.
abbreviations: jan, feb, mar, apr, jun, jul, aug, sep, oct, nov, dec, a, p
# Articles that count as 1 before a unit: "a room".
one: a, an
# The chance that 3/4 is in March, and that "next Friday" skips the Friday of this week.
month_first: 0.5
next_skips: 0.25
# Letters that bad spellers confuse.
sound_alike: a e i o u y, c k q, c s z, m n, g j

# The words of each placeholder, by the number that they stand for. Babel supplies month and weekday.
words:
  relative:
    -1: yesterday
    0: today, right now, right away, asap, as soon as (possible|you can|i can), at the moment, currently
    1: tomorrow
    2: '[the] day after tomorrow, overmorrow'
  week: {0: 'this week, the week ahead, the rest of the week, all week', 1: '(next|the coming|the following) week', 2: '[the] week after next'}
  weekend: {0: '[this|the|this coming|the coming] weekend', 1: next weekend}
  next: {0: 'this, this coming, coming', 1: 'next, following', 2: after next}
  this_month: {0: '(this|the) month', 1: next month}
  same_dates:
    1: (that|same|that same) (day|date|night|evening), (day|when) (i|we) (arrive|land|get there)
    2: (same|those|these|those same) (dates|days|nights|period)
  nights: {1: 'night, nights'}
  weeks: {7: 'week, weeks', 14: fortnight}
  short_weekday: {6: sun}
  after_that: {1: after that}
  # The month times 100, plus the day.
  holiday: {101: new (year|years) day, 214: '(valentine|valentines) day', 1031: halloween, 1224: christmas eve, 1225: christmas day, 1231: new (year|years) eve}
  # 1 if it is exact.
  month_end: {0: end, 1: last day}
  pairs: {2: couples}
  early: {6: early}
  few: {3: few}
  ditto: {2: same}
  unit: {1: 'day, days, night, nights', 7: 'week, weeks', 14: fortnight, 30: 'month, months'}
  part: {6: 'morning, mornings', 12: 'afternoon, lunchtime', 14: after lunch, 18: evening, 20: night}
  half: {0: 'am, a m', 12: 'pm, p m'}
  named_hour: {0: midnight, 12: 'noon, midday'}
  fraction: {15: '[a] quarter', 30: half}
  less: {1: 'past, after', -1: to}
  shift: {1: 'later, next, following', -1: 'earlier, sooner, previous'}
  now: {0: now}
  next_day: {1: day after, -1: day before}
  more: {1: 'more, extra, another, longer', -1: 'less, fewer'}
  from_end: {-1: 'last, bottom, final', -2: 'penultimate, next to last'}
  # 1 for those who may include the speaker.
  heads: {1: 'adult, adults, grown ups', 0: 'child, children, kid, kids, baby, infant, infants, toddler, teenager, teenagers'}
  company:
    1: |
      wife, husband, partner, girlfriend, boyfriend, spouse, fiance, fiancee, friend, colleague, coworker, boss, son, daughter
      grandma, grandpa, granny, aunt, uncle, mother, father, mum, mom, dad, brother, sister, cousin, buddy
    2: parents, grandparents, friends, colleagues, coworkers, sons, daughters, brothers, sisters, others, other people

# A kind, then a template. Earlier lines win. What stands before < or after > is only context,
# ^ and $ are the ends of the message, and a comma is any punctuation.
# The kinds: date, time, length, ahead (days from today on), range (of bare numbers), month (without a day),
# pick, party (a total), heads (a group), company.
patterns: |
  ahead: [the] (next|coming) {count} {unit}
  ahead: [the] (next|coming) {few} {unit}
  length: for < {count} {unit} > (from|on)
  length: {count} {nights} > from
  length: for < {number2} (to|-|or) {count} {unit}
  date: {count} {unit} from (now|{relative}|[this|next] {weekday})
  date: {count} {weeks} (on {weekday}|{relative})
  date: {weekday} {weeks} > (,|$|at|in|for|please)
  date: in {count} {unit} [time]
  date: {count} {unit} {shift}
  length: {count} [{more}|whole|full] {unit} [{more}]
  length: {more} {unit}
  length: overnight
  length: for ({relative}|{weekday}) < {nights} [only] > (,|$|in|for)
  length: the {nights} > of [{weekday}] [the] ({day}|{month})
  length: and ({weekday}|{relative}|[{weekday}] [the] {nth}) < {nights}
  time: {early} > ({relative}|[on] {weekday})
  time: ({relative}|{weekday}) [,] < {early} > (,|$|please)
  party: {number} p > (,|$|{day}|in|and|from)
  party: [a] single (person|traveller|traveler|guest|adult)
  heads: {number} {pairs}
  party: {number} (people|persons|person|guests|guest|travellers|travelers|passengers|of us|of you|in total)
  party: (people|persons|guests) {number}
  party: (party|group|family) of {number}
  party: (just|only) [for] (me|myself)
  party: ^ (me|myself) $
  party: (alone|solo|by myself|on my own|for myself)
  heads: {count} [small|young|little] {heads}
  heads: (my|our) {heads}
  company: (with|and|me|i|plus|bringing|taking) [,] < (my|our) [best] {company}
  company: (my|our|the) [best] {company} > ([,] (my|our)|and (i|me|myself|my|our|the|{count})|is coming)
  company: (with|and|plus|me|bringing|taking) [,] [my|our] < {count} {company}
  company: {count} {company} > and (i|me|myself)
  date: [the] ({rank}|{from_end}) ({weekday}|{weekend}) (of|in) ({month}|{this_month})
  date: {weekend} of [the] {day} [of] [{month}]
  date: {weekend} of {month} {day}
  date: [{weekday}] [,] ({numeric}|{odd_clock})
  date: on < {dotted}
  date: {holiday}
  date: {short_weekday} [the] {day} [[of] {month}]
  date: [at] [the] {month_end} of ({month}|{this_month})
  time: (from|between) < {hour} (to|-|and|until) {hour2} {half}
  time: (at|after|by|before) < {military} [hours|hrs|h]
  time: at {minute} [minutes] {less} {hour} > (,|$|{half}|in the)
  date: [{weekday} [,]] [the] {day} [of] {month} > {hour} (in the|at) {part}
  date: [{weekday} [,]] {month} [the] {day} > (in the|at) {part}
  time: [at] {clock} [,] ({half}|[in the|at|this] {part})
  time: [at] {clock} [hours|hrs|h]
  time: [at] {fraction} {less} {hour} [{half}|(in the|at) {part}]
  time: [at] {minute} [minutes] past {hour} [{half}|(in the|at) {part}]
  time: [at] half {hour}
  time: at {hour} {minute} ({half}|(in the|at) {part})
  time: [at] {hour} [oclock|o clock] {half}
  time: [at] {hour} [oclock|o clock] (in the|at) {part}
  time: [at] {hour} (oclock|o clock|h|hrs)
  time: [at] [12] {named_hour}
  date: [{weekday} [,]] {month} {day} (to|-|until|through) [{weekday2} [,]] [the] {day2} [of] {month2}
  date: [{weekday} [,]] [the] {day} [of] [{month}] (to|-|until|through) [{weekday2} [,]] [the] {day2} [of] {month2} [[,] {year}]
  date: {month} {nth} {nth2}
  date: {nth} {nth2} [of] {month2}
  date: [{weekday} [,]] [the] {day} [of] {month} [{weekday2}] [the] {day2} [of] {month2}
  date: [{weekday} [,]] {month} {day} [{weekday2}] {month2} {day2}
  date: between < [{weekday}] [the] {day} [of] [{month}] and [{weekday2}] [the] {day2} [of] [{month2}]
  date: between < {month} {day} and [{month2}] [the] {day2}
  date: [{weekday} [,]] {month} {day} (to|-|until|through) [{weekday2} [,]] [{month2}] [the] {day2} [[,] {year}]
  date: [{weekday} [,]] [the] ({nth} [day] [of]|{day} of) {month} [[,] {year}]
  date: [{weekday} [,]] {month} [the] {nth} [[,] {year}]
  date: for {number2} < {month} {day}
  date: [{weekday} [,]] [the] {day} {month} [[,] {year}]
  date: [{weekday} [,]] {month} [the] {day} [[,] {year}]
  date: [the] {day} [of] {this_month}
  date: [the] {nth} (to|-|until|through) [the] {day2}
  date: {weekday} [,] (the {day}|{nth})
  date: {plain_day} - {padded_month}
  range: {plain_day} (to|-|until|through) {plain_day2}
  date: (on|to|until|next|this|from|{weekday2}) < {short_weekday}
  date: [the] {weekday} {after_that}
  pick: [the] {from_end} (one|option|result)
  pick: the {from_end}
  pick: [the] {nth} (1|option|result|choice|row)
  pick: (number|option|choice|row) {number}
  pick: the top (1|option|result)
  date: (on|from|until|for) < the {plain_day}
  date: (on|from|until) < the {nth}
  date: {weekday} [of] ({week}|{weekend})
  date: {week} [,] [on] {weekday}
  date: [the] {weekday} {next} > (,|$|at|in|for|from|to|please)
  date: [{next}] {weekday}
  date: {weekend}
  date: {week}
  date: {relative}
  date: ^ [for] {now} [please] $
  date: [the] {same_dates}
  date: [the] {shift} (day|night|evening)
  date: ^ [the] {ditto} $
  date: [the] {next_day}
  date: this {part}
  time: (at|around|after|by|before|about) < {hour} [{minute}]
  time: [in the|at] {part}
  month: (in|for|during|this|next) < {month}
  month: {this_month}

# What training puts before any example, so that these words point to no task.
openers: |
  (hi|hello|hey)[ there],
  (ok|okay|right|well|so|great|thanks|yes|no),
  (please|now|also|actually|and|next)
  (can|could|would) you (help me|tell me|check),
  I (need|want) (some help|to know|your help),
  (good morning|excuse me|sorry|one more thing|quick question),
  I am (planning a trip|going away|busy) (soon|with a friend),
  my (sister|boss|client|friend) (lives abroad|has invited me|is getting married|asked me).
  (work ends early|it is my birthday|the kids are off school|we have a free afternoon|I just got paid), so
  (sorry to bother you|this may sound silly|I have been thinking|I am new here), but
# Frames for a keyword, and for a value.
requests: |
  I (need|want|would like|am looking for) [a|some] _
  (find|show|get|give) me [a|the|some] _
  (can|could) you (find|look up|check|search for|help with) _
  (what|how) about _
  _ (please|info|options)
  [a|the] _ (tomorrow|for Friday|on 3 May|at 8 pm)
  I am interested in [a|some|finding a|getting a|seeing a] _
  (help me|assist me in|I need help|I would like assistance) (finding|locating|choosing|booking|getting) [a|some] _
  (is there|are there) (a|any) [good|upcoming|cheap|free] _ [in the area|near me|coming up|available]
  (what|which) _ (is there|are there|do you have|can I get) [in Fairview|around here]
  (what is|when is|tell me) the (current|next|local|nearest) _ [in Fairview]
answers: |
  _ please
  make it _
  I said _
  no, _
  what about _
  it is _
  I would like _
  change it to _
  in _
  for _
  let's say _
  _ instead
# Frames that mention a keyword and ask for no task.
trivia: |
  (who|which company|which country) (invented|makes|owns|designed|founded|sells) the (first|biggest|original|most) _
  why (do|does|is|are) (a|the|my|some) _ (smell|cost so much|so loud|called that|make me sneeze|keep breaking)
  (when|where|what year) (was|did) the (first|oldest|last) _ (built|made|invented|come out|appear|discovered)
  what (does|do) (the word|a|the term) _ (mean|stand for|symbolise|weigh|consist of)
  how (do I|can I|to|do you) (clean|fix|paint|draw|spell|sell|build|repair|wash|decorate|remove|pronounce) (a|my|the|an old) _
  how many _ (exist|are sold each year|were made last year|are there in the world|does the average person own)
  (tell me|give me|I want) (a fact|some trivia|a joke|a poem|an article|a quote|the definition) (about|on|of) _
  what is the (biggest|oldest|longest|fastest|most expensive|safest|average|highest rated) _ (in the world|ever made|on earth|of all time|on record)
  (add|put|delete|remove|note) [the] _ (to|on|from|in) my (list|notes|diary|budget|favourites)
  (email|text|message|tell) (my boss|mum|Peter|the team) about the _
  (what are|explain|list) the (benefits|causes|rules|risks|parts|effects|laws) of [a] _
  what is the difference between a _ and a (boat|loan|virus|planet)
  (is|are) [a] _ (bad for my health|tax deductible|a good investment|legal|safe for dogs)
  I (hate|lost|broke|sold|dreamt about|paid too much for) (my|the|a) _

# Requests that most domains cannot serve. One that holds a keyword of the domain is left out.
out_of_scope: |
  tell me (a joke|a story|something funny|a fun fact|about yourself|the news)
  what is (your name|the meaning of life|your favourite colour|love|the capital of Peru|the square root of 81)
  (who|what) (made|built|owns|programmed) you
  are you (a robot|human|real|married|listening|stupid)
  do you (like|have|own|believe in) (pets|music|ghosts|children|hobbies)
  how old (are you|is the universe|is the president)
  where (are you from|were you born|do you live|is my phone|did I leave my keys|is my parcel)
  (set|cancel|change|delete|snooze) (an|the|my) (alarm|timer|reminder) [for 7 am|for tomorrow|for ten minutes]
  wake me up (at six|tomorrow|in an hour|on Monday at 8)
  remind me to (call mum|buy milk|pay the rent|water the plants|take my pills) [tomorrow|at 5 pm|on Friday|tonight]
  what (reminders|alarms|meetings|appointments) do I have [today|tomorrow|this week|on March 3rd]
  what is on my (calendar|list|agenda|schedule|to do list) [today|for Friday|this weekend]
  (add|put|remove) (eggs|the dentist|laundry|this event|lunch with Ann) (to|on|from) my (list|calendar|diary) [for Monday|on the 5th]
  (schedule|arrange|move|cancel) (a|my|the) (meeting|call|appointment|event) [with Tom] [tomorrow|at 3|for next Tuesday]
  (play|skip|pause|shuffle|put on) (some jazz|this song|my playlist|the radio|the next track|a podcast|my audiobook|a game)
  (what|which) (song|band|album|station) is (this|playing|that)
  turn (on|off|up|down) the (lights|volume|heating|oven|fan|tv|plug)
  (dim|brighten|switch off) the (lamp|lights) in the (kitchen|bedroom|living room)
  (set|lower|raise) the thermostat [to 20]
  (start|run) the (vacuum|dishwasher|coffee machine)
  (call|text|email|message|phone) (my brother|Susan|the office|the doctor) [and say I am late]
  (read|check|send|answer) my (email|emails|messages|mail) [from today]
  (post|tweet|share) (this|a complaint|my photo|my location) [on social media|with Dan]
  (what is|check|show me) my (balance|credit score|credit limit|salary|pin|bill|interest rate|routing number|order status)
  (transfer|send|move|pay) (money|fifty dollars|200 euros) (to|from) (savings|my account|my landlord)
  (when|how much) is my (phone|water|electricity|insurance|card) (bill|payment) [due]
  my (card|account|password|phone|wallet|laptop) (was stolen|is blocked|is broken|got lost|does not work|was declined|expires soon)
  I (want|need|would like) to (open an account|get a new card|change my password|file my taxes|report a fraud|buy insurance|apply for a loan|order checks)
  how much (did I spend|do I owe|tax do I pay|money do I have|do I earn) [this month|last week|on food]
  how (many|much) (days off|holiday|vacation days|points|sick leave) (do I have|have I used|is left)
  I (need|want) to (request|take|ask for) (time off|leave|a day off|vacation) [from March 3 to March 7|next week|on Friday]
  how do I (cook|make|bake|prepare) (rice|pancakes|a cake|lasagne|chicken|soup)
  (find|give|show) me a recipe for (dinner|bread|curry|cookies)
  how (many calories|much protein|much sugar) (is|are) in (an apple|pizza|a burger)
  how long (do I boil an egg|does milk keep|should I roast it|will my order take|until Christmas)
  can I (use|substitute|swap) (butter|honey|oil) (for|instead of) (sugar|flour|cream)
  (order|get me|I want|I would like) (a pizza|a coffee|sushi|some takeaway|groceries|a sandwich|new shoes)
  (book|reserve|find|get me) a table (for two|for 4 people|at a restaurant) [tonight|at 8 pm|on Saturday]
  (recommend|suggest|find|is there) a [good|cheap] (restaurant|bar|cafe|pub|place to eat) [nearby|around here|for dinner]
  (does|is) (that restaurant|the diner|the steakhouse) (take reservations|busy at seven|have good reviews)
  what should I (eat|cook|read|buy|name my dog) [tonight|today]
  what time is it [now|in China|over there]
  what (day|date|year|time zone) is it [today|tomorrow|in five days]
  when is (my birthday|the next holiday|payday|Easter|the election)
  how do (you|I) (say|spell|pronounce|write) (hello|thank you|necessary|dog) [in French|in German]
  (translate|define|explain) (this sentence|the word entropy|gravity|inflation)
  what does (serendipity|this word|that acronym) mean
  (convert|change|how much is) (ten dollars|5 miles|two cups|100 pounds) (to|in|into) (euros|kilometres|grams|yen)
  what is (7 times 8|12 plus 30|15 percent of 80|the exchange rate|the stock price of that company)
  (flip a coin|roll a die|pick a random number|sing a song|write a poem|count to ten)
  who (won the game|is the prime minister|wrote that book|invented the telephone|is the richest man|sang this) [yesterday|last night]
  (what is|give me|any) [the] (latest news|headlines|football score|lottery result) [today]
  how (tall|big|deep|heavy|fast|far away) is (the moon|a whale|the ocean|Everest|light)
  why (is the sky blue|do cats purr|is my internet slow|do we dream)
  (I feel|I am|I am feeling) (sick|sad|tired|hungry|lonely|angry) [today]
  I (have a headache|hate this|love you|lost my job|like turtles)
  (speak|talk) (slower|faster|louder|in a whisper|in Italian|with another accent)
  (change|reset) your (name|voice|language|settings)
  (call me|my name is) (Bob|Alice|captain)
  (connect|pair|sync) (to|with) my (phone|speaker|watch)
  (how do I|can you help me|I need to) (fix a leak|lose weight|learn guitar|clean a carpet|write an essay|install a printer|get a job|get rid of ants)
  where can I (buy|get|find|sell) (stamps|a laptop|a haircut|a plumber|furniture|a pharmacy)
  (this is|you are) (useless|rubbish|slow|annoying|weird)
  (asdf|qwerty|blah blah|lorem ipsum|test|banana|the quick brown fox)
