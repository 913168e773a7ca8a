# How people talk to a car's navigation in English. Model-written. docs/understanding.md explains the format.
tasks:
  place:
    keywords: |
      {place}, landmark, (point|place) of interest, poi, (a|another) (place|sight), by name, (a|new|another|set|enter|change) destination, (add|make|new) [a|another] (stop|waypoint), (somewhere|someplace) (new|else)
    examples: |
      (take|drive|get|bring|guide) (me|us) to the (airport|zoo|stadium|Old Lighthouse|hospital) [please|now|right away]
      (go|navigate|drive|head|directions|route) to [the] (Central Station|beach|museum|Opera House)
      I (want|need|would like|have) to (go|get|drive) to the (library|university|Town Hall|mall)
      (how do I get|what is the way|show me the way|show me how to get) to the (aquarium|castle|Golf Club)
      (set|make|use) the (airport|observatory|Ferry Terminal) [as] (my|the|our) destination
      (set|change) [the|my] destination to the (zoo|Convention Centre)
      (stop by|stop at|swing by|pass by|drop by|go via|call at) the (library|hospital|Botanic Garden) [on the way|first|on my way home|on the way to work]
      (add|put|include) the (museum|station|beach) (as a stop|as a waypoint|to my route|to the trip)
      (we need to|can we|let's) (make a stop|make a detour|stop off) at the (mall|aquarium)
      (save|bookmark|remember|store) the (lighthouse|Castle Ruins|opera) [for later|for next time|as a favourite]
      (add|save) the (zoo|stadium) to my (favourites|saved places|bookmarks)
      (show me|show|display|let me see) the (airport|Heron Beach|campus) [on the map]
      (where is|whereabouts is|how far is|how far away is|how long does it take to get to|how long to) the (stadium|observatory|hospital)
      (find|search for|look up|I am looking for|locate) [the] (Maritime Museum|Riverside Mall|zoo)
      (take me to|find|save) the (zoo|aquarium|library) in (Brackenby|Hartsea)
      (find|search for|look up|I am looking for|go to|save|show me|stop at) (a place|a landmark|a sight|a point of interest|a place by its name)
      (set|enter|change|choose) [a|a new] destination
      (take me|I want to go|let's drive|navigate) somewhere [new|else]
      (add|make|I need|I want to add) (a stop|a waypoint|another stop)
      (take me to|navigate to|go to|stop by|where is) (the Eiffel Tower|Disneyland|the Grand Bazaar|Wembley)
      (take me to|drive me to|get me to|I want to go to|directions to) (the pier|the cathedral|Ikea|Marsh End|the racecourse)
  address:
    keywords: |
      {street}, (an|new|another|street|this|by|enter) address, house number, postcode, a street
    examples: |
      (take me to|go to|navigate to|drive to|directions to|get us to) (12 Mill Lane|140 Harbour Way|7 Kiln Street) [in Corvane|, Dunmere|Galdon]
      (3 Chapel Lane|85 Larch Avenue|Orchard Street 9|Quarry Road) [in Fenwyck|, Hartsea|Eastwold]
      (Corvane|Kestwick|in Brackenby), (Bridge Street|Meadow Road) [21|number 4]
      I (need|want|have) to (get|go) to (number 30|house 6|18) [on|in] Willow Avenue [in Ivelmouth]
      (stop by|stop at|swing by|go via) (44 Tanner Street|5 Acacia Road) [in Aldmoor] [on the way|first]
      (add|set) (61 Mill Lane|Harbour Way) [in Galdon] (as a stop|as my destination|to my route)
      (save|bookmark|remember) [the address] (9 Bridge Street|210 Quarry Road) [, Dunmere] [for later]
      (show me|where is|how far is|find) (77 Meadow Road|Chapel Lane) [in Kestwick] [on the map]
      (enter|type in|put in|find|look up|search for|I have|let me give you) (an address|a new address|a street address)
      (go to|take me to|stop at|save|show me|navigate to) (an address|a street|this address) [in Corvane|in Hartsea] [on the map]
      (a friend|my client|she) lives (at 15 Orchard Street|on Kiln Street) [in Eastwold]
      the address is 23 Larch Avenue [in Fenwyck]
      (go to|take me to|find) (10 Downing Street|221 Baker Street|5 Elm Road) [in Corvane]
      address
  town_center:
    keywords: |
      {town}, (town|city|village) (centre|center), (centre|center|middle|heart) of, downtown, (a|another) (town|city|village)
    examples: |
      (take me|drive|go|navigate|head|get us|directions) to (Corvane|Dunmere|Hartsea) [town centre|city center|centre]
      (take me|drive|go|navigate) to (the centre of|the center of|the middle of|downtown|central) (Galdon|Eastwold)
      I (want|need|would like) to (go|get|drive) (to|into) (Fenwyck|Kestwick)
      (set|make) (Ivelmouth|the centre of Brackenby) [as] my destination
      (stop in|stop at|go through|go via|pass through|swing by) (Aldmoor|the centre of Dunmere) [on the way|first]
      add (Corvane|Galdon town centre) (as a stop|to my route)
      (save|bookmark|remember) (Hartsea|the centre of Kestwick|downtown Eastwold) [for later]
      (show me|where is|how far is|how long to|how far is it to) (Fenwyck|the centre of Ivelmouth) [on the map]
      (find|look up|search for|I am looking for) (Brackenby|the centre of Corvane|a town|a city centre|a village)
      (go to|take me to|stop in|save|show me) (a town|the town centre|the city center|downtown|the centre of a town) [on the map]
      (Aldmoor|Brackenby|Corvane|Dunmere)
      (Eastwold|Fenwyck|Galdon|Hartsea)
      (Ivelmouth|Kestwick) [please]
      (Dunmere|Galdon|Hartsea) [centre|town centre|please]
      (drive to|take me to) (the centre of|downtown) (Paris|London|Springfield)
  nearby:
    keywords: |
      petrol, gas, fuel, diesel, gasoline, refuel, fill up, (petrol|gas|service|filling|fuel|charging) (station|stations), charger, chargers, charging, charge, recharge, battery
      parking, park, car parks, carpark, restaurant, restaurants, diner, food, eat, hungry, starving, lunch, dinner, cafe, cafes, coffee, espresso, supermarket, supermarkets, groceries, grocery
      pharmacy, pharmacies, chemist, chemists, drugstore, drug store, medicine, hotel, hotels, motel, motels, accommodation, to (sleep|stay), atm, atms, cash, cashpoint, bank
      (bakery|bakeries|florist|toilet|toilets|restroom|bathroom|dentist|doctor|post office|mechanic|pub|pubs|cinema|police station|hairdresser|campsite|rest area)
      plug, ev, leave (the|my) car, the tank, a (bite|meal|room|bed), cappuccino, latte, painkillers, aspirin, prescription, withdraw
      wash, washes, washed, carwash, nearby, near (me|here|us), (search|look) (near|along|around), (a|another) place (near|along|around|close|to (eat|park)), around (here|me|us), close by, nearest, closest, (something|anything|places|what is) (near|along|around|on the way|on my way)
    examples: |
      (find|search for|look for|I need|is there|I am looking for) (a petrol station|a gas station|a pharmacy|an ATM|a car wash|a hotel) [nearby|near me|around here|close by]
      (where is|find|take me to|go to|navigate to) the (nearest|closest) (supermarket|charging point|car park|cash machine|chemist)
      (any|are there any|list|show me|show me some) (restaurants|cafes|chargers|hotels|petrol stations) [near my destination|along the route|on the way|in the area]
      (stop by|stop at|add|swing by) (a|the nearest) (cafe|gas station|supermarket|pharmacy) [on the way|on my way home|along my route|on the way to work|on the way to the airport]
      (I need|we need|I have) to (fill up|get petrol|charge the car|get some cash|buy groceries|wash the car|park) [soon|on the way|when we get there]
      I am (hungry|starving|low on fuel|running out of gas|almost out of battery|dying for a coffee)
      where can (I|we) (park|eat|get a coffee|charge|get cash|stay the night|refuel) [near the destination|around here|when I arrive|en route]
      (somewhere|a place) to (eat|park|sleep|stay|charge) [nearby|at my destination|along the way]
      (parking|coffee|fuel|food|pharmacy|car wash) [near me|at the destination|on my route|please]
      (save|bookmark|remember) (a hotel|a restaurant|a car park) (near my destination|nearby|on the route) [for later]
      (show|show me|I want to see) (a pharmacy|a charger|the nearest cafe) [near me|along the way] on the map
      (set|make) (a supermarket|the nearest car park) [as] my destination
      (what is|anything|find something|search|what is there|look for places) (nearby|around here|near me|near my destination|along the route|on the way)
      (go to|stop at|save|take me to) (something|somewhere|a place) (nearby|close by|along the route|near the destination)
      (a hotel|parking|a restaurant) (in Corvane|near the airport|near work|near home|by the stadium)
      (find|where is) the nearest (bakery|florist|toilet|dentist|post office)
  saved_place:
    keywords: |
      home, work, office, workplace, gym, school, parents, folks, mum, mom, dad, my (house|place), (saved|stored|favourite|favorite|usual) (place|places|location|locations|address|addresses|destination|destinations)
      favourites, favorites, address book
    examples: |
      (take me|drive me|get us|go|drive|head|navigate|let's go) [back] home [please|now]
      (take me|drive|go|navigate|directions|I need to get) to (work|the office|the gym|school|my parents|my house|my mum's)
      (home|work|the gym|my parents' house|the school) [please]
      I (want|need|would like) to (go home|get to work|visit my parents|go to the gym)
      (set|make) (home|work|the school) [as] my destination
      (stop by|stop at|swing by|drop by|go via) (home|work|the gym|the school|my parents' place) [on the way|first|on my way home]
      add (the gym|my office|home) (as a stop|to the route)
      I (have to|need to) (drop the kids at|pick up my son from) school [on the way]
      (save|bookmark) (home|my work|the gym|my parents' house) [for later]
      (show me|where is|how far is|how long to) (home|my office|the school|my parents' house) [on the map]
      (open|list|show|find|look up|use) [one of] my (saved places|favourites|saved addresses|address book)
      (go to|take me to|stop at|save|show me) (a saved place|one of my favourites|one of my saved places|a stored location) [on the map]
      (what is|find|look up) my (home|work) address
  recent_place:
    keywords: |
      recent, recents, recently, history, lately, where (i|we) (drove|went|have been), (previous|past|last|latest|earlier) (destination|destinations|place|places|trips|searches|location|locations)
      (went|been|was|were|visited|drove) [to] (before|earlier|yesterday|last week|this week|last time|the other day)
    examples: |
      (show|open|list|bring up|pull up|show me) [my] (recent destinations|recent places|history|previous destinations|recents)
      (recent|previous|past|last) (destinations|places|trips|searches) [please]
      where (have I been|did I go|did we drive) (recently|lately|last week)
      (take me to|go to|navigate to|go back to|drive to) (a recent place|one of my recent destinations|a place from my history|somewhere I went before|my last destination)
      (stop by|stop at|add) (a recent destination|one of the places I visited recently|something from the history) [as a stop|on the way]
      (save|bookmark|remember) (one of my recent places|a previous destination|the place I went to yesterday) [for later]
      (show|show me|I want to see) (a recent place|one of my past destinations) on the map
      (go to|save|stop at|show me) (the second|the third|number 4|the first) (of my recent places|in my history|recent destination)
      I (was there|went there|have been there) (the other day|recently|before)
      (find|look up|I need) (a recent place|a place I have been to before|something in my history)
  forget_place:
    keywords: |
      (delete|remove|erase|clear|drop|wipe|unsave|get rid of|forget) [the|my|a|an|one of my|my old|the old] (home|house|work|office|workplace|gym|school|parents|saved|stored|favourite|favorite|address|entry|place)
      (from|off|out of) [my|the] (saved|favourites|favorites|address book), delete, erase, unsave, (remove|get rid of) it
    examples: |
      (delete|remove|erase|clear|get rid of) (home|work|the gym|the school|my parents' house|my old office) [from my saved places|from my favourites|from the address book]
      forget (home|my work|the gym|the school|my parents' address)
      (delete|remove|erase|forget) my (home|work|gym) address
      (delete|remove|erase|forget) (a saved place|one of my saved places|a favourite|an entry|a stored address|a place)
      I (want|need|would like) to (delete|remove) (a saved place|the gym|one of my favourites|school)
      take (the gym|work|the school) (off|out of) my (favourites|saved places)
      I (changed jobs|left the gym|moved), (delete|remove) (work|the gym|home|it from my saved places)
      (remove|delete|take) (something|one|a place) from my (saved places|favourites)
  route_option:
    keywords: |
      avoid, avoiding, toll, tolls, motorway, motorways, highway, highways, freeway, freeways, interstate, ferries, ferry, boats, back roads, fastest, quickest, faster, quicker, shortest, shorter
      eco, economical, greenest, greener, efficient, save [on] (fuel|petrol|gas|energy|battery), (less|least) (fuel|petrol|gas|energy), reroute, recalculate
      (least|less|fewest|fewer) (time|distance|kilometres|miles), most direct, in a (hurry|rush), (side|country|local) roads, fuel (efficient|saving)
      (route|routing) (option|options|settings|preference|preferences|type), (different|another|alternative|other|better) (route|way), change [the|my|our] route, (kind|type) of route
    examples: |
      (avoid|no|skip|without|stay off|keep off|keep me off) [the|all] (tolls|toll roads|motorways|highways|ferries|freeway) [please]
      I (do not want to|would rather not|never want to) (pay tolls|take the motorway|use the ferry|drive on highways)
      (find|give me|I want|is there) a (route|way) (without tolls|that avoids the highway|with no ferries|that is toll free)
      (take|use|switch to|give me|I want|I prefer|find) the (fastest|quickest|shortest|most economical|eco|greenest) (route|way|one)
      (is there|find|can we take) a (faster|quicker|shorter|more efficient) (route|way)
      (get me there|I need to arrive) as (fast|quickly|soon) as possible
      (I want to|help me|pick a route to) (save fuel|use less petrol|save energy)
      (eco mode|fastest|shortest route|back roads only|toll free)
      (change|open|show|edit|adjust) [the|my] (route options|route settings|routing preferences|route type)
      (I want|find|take|give me|can we try) (a different|another|an alternative) (route|way)
      (change the route|reroute|recalculate)
  route_info:
    keywords: |
      eta, arrival, arrive, arriving, how (long|far|much longer|much further|much farther|much time|many minutes), distance, kilometres, kilometers, km, miles, (time|minutes) (left|remaining|to go)
      (when|what time) (will|do|are|am|should|would) (i|we), there yet, traffic, congestion, jam, jams, delay, delays, roadworks, accident, accidents, hold up, turn, turning, exit, which way
      (nearly|almost) there, be late, so slow, queue, queues, road (works|conditions), next (manoeuvre|maneuver|instruction|step|direction), left or right
      (route|trip|journey) (info|information|details|status|summary|overview), about (the|my|our|this) (route|trip|journey|drive), check (the|my) route
    examples: |
      (how long|how much longer|how many minutes) (until we arrive|till I get there|to go|is left|will it take|is the drive)
      (when|what time) (will|do) (I|we) (arrive|get there|get in|reach the destination)
      (what is|tell me|give me|check) (my|the|our) (ETA|arrival time|time of arrival|remaining time)
      are we (there yet|nearly there|going to be late)
      (how far|how much further|how many kilometres|how many miles) (is it|to go|is left|do we have left|to the destination)
      (what is|tell me) the (distance|remaining distance|distance left)
      (how is|what about|check|tell me about) the traffic [ahead|on my route|on the way|like]
      (any|are there any|is there) (delays|jams|accidents|roadworks|congestion|traffic) [ahead|on the way|along the route]
      why (are we so slow|is the traffic so bad|is there a hold up)
      (what is|where is|when is|tell me) (the|my) next (turn|exit|manoeuvre|instruction)
      (where|when) (do|should) (I|we) turn [next|off]
      (which way|left or right) [now|next|do I go]
      (traffic|ETA|distance|next turn) [please|update]
      (tell me|I have a question|I want to know|something) about (the route|my trip|our journey)
      (route|trip) (info|details|status|overview)
  cancel:
    keywords: |
      (cancel|stop|end|quit|exit|abort|clear|delete|turn off|kill) [the|my|this|(the|my) (whole|entire|current)] (route|navigation|navigating|guidance|guiding|trip|journey|directions|destination)
      (cancel|remove|delete|skip|drop|clear|forget|scrap|get rid of) [the|my|this|that|a|next|(the|my) (next|last)] (stop|waypoint|waypoints|stopover|detour), cancel (something|part|one)
      (cancel|remove|delete|skip|drop|end) [the|my] (stop|route|trip) (at|in|to) [the] ({place}|{town}|home|work|gym|school)
      (do not|no longer) (need|want) [the|that|to] (stop|waypoint|directions|guidance|navigation)
    examples: |
      (cancel|stop|end|quit|abort|clear|turn off) [the|my] (route|navigation|guidance|trip|directions)
      (cancel|delete|clear) (the whole route|the entire trip|my destination|the current route)
      stop (navigating|guiding me)
      I (know the way|am not going any more), (stop the guidance|cancel the route|end navigation)
      I (do not|no longer) need (directions|the navigation|the stop|to stop|that waypoint)
      (cancel|remove|delete|skip|drop|forget|scrap) (the|my|that) [next] (stop|waypoint|stopover|detour) [from the route]
      (cancel|remove|skip) the stop at (the zoo|the gym|the petrol station|Corvane)
      (cancel|end) the (route|trip) to (the airport|work|Dunmere)
      I (want|need|would like) to cancel (something|the route|a stop|part of the trip|one thing)
      cancel something

slots:
  purpose: |
    ({place}|{town}|{street}|centre|center|home|work|office|gym|school|house|parents|it|that|there) _
    (add|set|put|make|go|drive|take|show) ... _, _ [straight] home
  place: place, (me|us|go|drive|navigate|head|get|directions|route) to _, (stop|swing|drop) (by|at) _, where is _, place called _
  town: town, city, in _, (centre|center|middle) of _, downtown _, town called _
  street: street, street called _, _ (street|road|avenue|lane|drive|boulevard), {number} _
  number: house number, (number|house|no) _, _ [on|in|of] {street}, {street} _
  category: kind, type, (nearest|closest) _
  area: area, where, (station|stations|hotel|hotels|parking|park|restaurant|restaurants|cafe|cafes|eat|stay|charger|chargers|pharmacy|supermarket) _
  part: |
    (cancel|stop|end|quit|exit|abort|clear|delete|turn off|kill|remove|skip|drop|scrap|get rid of) [my|our|the] [whole|entire|current|last] _
  item: (number|option|item|entry|no) _

not_values: |
  number, one of, go back, (what|where|when) [is] (the|my|our) next stop, [let] go (with|for|ahead|on), (change|switch) [the|my|our] route, (does|did|will|would) not work, (does|will|would) (this|it|that) work, go back to the (start|beginning), (from|off|of) (the|my|our) (route|trip)
  (show|list) [me] (a|an|some|all|any|what|places|options|one of), show [me] (that|it|them) again, show [me] the list
  show [me] [my|the|all my] (nearest|closest|recent|recents|history|previous|past|last|saved|favourites|favorites)
  (use|take|allow|prefer|via) [the] (motorway|motorways|highway|highways|freeway|ferry|tolls|toll roads)
  (from|off|out of) [my|the] (saved places|favourites|favorites), (recent|previous|past|saved|stored) destination

types:
  purpose:
    doubtful: |
      (on|along) (the|my|our) way [home|to work|there], en route, directions, first, go, drive, head, start, via, see, look, view, later, keep, favourite, favorite, favourites, favorites
    phrases:
      destination: |
        (take|drive|bring|get|guide|lead|direct|navigate|route|send) (me|us) [back] [to|there|over], (go|going|drive|driving|head|heading|get|travel) [back|straight|over] (to|there|into)
        navigate, (directions|route|guidance) to, [show me] the way to, go, drive, head, start, let go, (start|begin) [the] (guidance|navigation|navigating|route|driving)
        (as|is) [my|the|our|a] [new|final] destination, visit, where (i am|we are) (going|heading), directions
      waypoint: |
        stop (by|at|in|off|over), stopping, (swing|drop|pass|call|pop|come) (by|in|into|past|through), call at, (go|drive) (via|through|past|by), via, detour, add, first
        as [a|an|my|the] [extra|next|quick] (stop|waypoint), (to|into) (my|the|our) (route|trip|journey), (on|along) (the|my|our) way [home|to work|there], en route, via point, way point
      save: |
        remember, store, keep, register, memorise, memorize, later, for (later|next time|another day), favourite, favorite, favourites, favorites
        (to|in|as) [a|my|the] (favourite|favorite|favourites|favorites|bookmarks|saved places)
      show: |
        show, display, see, look, view, (let me|want to|like to) (see|look at|view), on (the|a) (map|screen), whereabouts, where it is
        where is, how far [away] is [it to], how far to, how long [does it take|will it take|is it] to [get to|drive to]
  town:
    places: true
    others: London, Paris, Madrid, Barcelona, Rome, Berlin, Lisbon, Dublin, Edinburgh, Manchester, Amsterdam, New York, Boston, Chicago, Los Angeles, San Francisco, Tokyo
  category:
    others: (bakery|bakeries|florist|toilet|toilets|restroom|bathroom|dentist|doctor|post office|mechanic|pub|pubs|cinema|police station|hairdresser|campsite|rest area)
    phrases:
      gas_station: |
        [show [me] [the]] (petrol|gas|fuel|service|filling) (station|stations), refuel, fill [it|her] up, fill the tank, top up the tank
      charging_point: |
        [show [me] [the]] (chargers|(charging|charge) (point|points|station|stations|spot|spots)), charge, recharge, battery, plug, ev
      parking: show [me] [the] (parking|car parks), park, parking (lot|lots|garage|space|spaces|spot), leave (the|my) car
      restaurant: show [me] [the] restaurants, eat, hungry, starving, a bite, a meal
      cafe: show [me] [the] cafes, [show [me] [the]] coffee (shop|shops|place), cappuccino, latte
      supermarket: show [me] [the] supermarkets, grocery (store|stores|shop), food (shopping|shop|store)
      pharmacy: show [me] [the] (pharmacies|chemists), painkillers, aspirin, prescription
      hotel: show [me] [the] hotels, to (sleep|stay), stay the night, a (room|bed)
      atm: '[show [me] [the]] cash (machine|machines), show [me] [the] atms, cash point, (withdraw|some) money'
      car_wash: show [me] [the] car washes, (wash|clean) (the|my) car, car (washed|cleaned)
  area:
    doubtful: there
    phrases:
      here: |
        (near|around|close to|next to|by) (me|us|here|where i am|my (location|position)), (nearest|closest) to (me|us|here), here, close by, near by, in (the|this) area, current (location|position)
      destination: |
        (near|around|at|by|close to|next to|nearest to|closest to) [my|the|our] destination, (when|once|after) (i|we) (arrive|get there), at the (end|other end)
        (near|around|close to) where (i am|we are) (going|heading|headed), (near|around) there, there
      route: |
        (on|along) (the|my|our|your) way [home|to work|there], (on|along) [the|my|our|this] (route|road|journey|trip), up ahead, enroute
  position:
    doubtful: (nearest|closest|top) [one]
    phrases:
      1: (nearest|closest|top) [one], the first [one], (most recent|latest) (one|place|destination), (my|the) last destination
      2: '[the] second (nearest|closest|recent|most recent) [one], the second [one]'
      3: '[the] third (nearest|closest|recent|most recent) [one], the third [one]'
      4: '[the] fourth (nearest|closest|recent|most recent) [one], the fourth [one]'
      5: '[the] fifth (nearest|closest|recent|most recent) [one], the fifth [one], (furthest|farthest) [one]'
  favorite:
    phrases:
      home: my (house|place|flat), where i live
      work: my job
      school: (kids|children) school
      parents: |
        [my] (parents|folks|mum|mom|dad|mother|father|mums|moms|mum and dad|mom and dad) [house|home|place]
  preference:
    phrases:
      fastest: as (fast|quickly|soon) as possible, least time, in a (hurry|rush)
      shortest: (least|fewest|fewer|less) (distance|kilometres|miles), shortest distance, most direct
      eco: (save [on]|less|least) (fuel|petrol|gas|energy|battery), fuel (efficient|saving), eco friendly, economy, green
      no_tolls: |
        (no|without [paying]|not [want [to]] [pay|take|use]) [any|the|a] (toll|tolls), toll free
      no_highways: |
        (no|without|not [want [to]] [take|use|drive on|go on]) [any|the|a] (motorway|motorways|highway|highways|freeway|freeways), (back|side|country|local) roads
      no_ferries: |
        (no|without|not [want [to]] [take|use|go on]) [any|the|a] (ferry|ferries|boat|boats)
  topic:
    phrases:
      arrival_time: |
        how (long|much longer|much time|many minutes), (when|what time) (will|do|are|am|should|would) (i|we) [going to] (arrive|get there|get in|be there|reach|get)
        how long [does it take|will it take|is it] to [get to|drive to], arrive, arriving, time, minutes, there yet, (nearly|almost) there, be late
      distance: how (far|much further|much farther), how far [away] is, how far to
      traffic: hold up, so slow, queue, queues, road (works|conditions), busy, how are the roads
      next_turn: turn, turning, next (exit|manoeuvre|maneuver|instruction|step|direction), which (way|exit), left or right
  route_part:
    # On their own these must not cancel anything.
    doubtful: |
      route, guidance, navigation, trip, journey, directions, destination, everything, all of it, whole thing
      stop, stops, next stop, stop (at|in|by), waypoint, waypoints, stopover, detour
    phrases:
      route: |
        (stop|end) [the|my] (route|navigation|navigating|guidance|guiding|trip|directions), destination, everything, all of it, whole thing
        (not|no longer) (need|want) [the] (directions|guidance|navigation)
      waypoint: stop, stops, next stop, stop (at|in|by), (forget|(not|no longer) (need|want)) [the|that|my|to] [next] (stop|waypoint)

answers: |
  (go there|take me there|drive there|navigate|let's go|start guidance|set it as my destination|as the destination) [please|now]
  (add it as a stop|stop there|make it a stop|as a waypoint|on the way|just a stop|stop by|add it to the route) [please]
  (save it|bookmark it|remember it|keep it for later|add it to my favourites|just save it) [please]
  (show it|show it on the map|on the map|let me see it|just show me|where is it) [please]
  (number 2|the third one|option 4|the first|the last one|5|the closest one) [please|, go there|, as a stop|, save it|on the map]
  (take me to|stop at|save|show me|add) (number 3|the second one|the fourth|that one)
  (house number|number|it is number|at) (12|48|230)
  (no|actually|sorry), (as a stop|save it instead|number 1|go there|the other one)
  (near my destination|along the route|on the way|near me) instead

out_of_scope:
  keywords: call (my|home|work|the), text, weather, radio, music, window, speed limit, tyre, tire, (turn|switch) (on|up|down), air conditioning, zoom
  examples: |
    (turn on|turn off|turn up|turn down) the (air conditioning|heater|wipers|headlights|radio|music|seat heating)
    (open|close|lock|unlock) the (window|sunroof|boot|doors)
    (what is|check) (the tyre pressure|the oil level|my speed|the speed limit|the weather|the temperature outside)
    (book|buy|reserve) (a flight|a train ticket|cinema tickets|a taxi)
    (call|text|phone) (my mum|home|work|the office|my parents)
    will it (rain|snow) [today|tomorrow]
    (zoom in|zoom out|mute the voice|make the screen brighter)
