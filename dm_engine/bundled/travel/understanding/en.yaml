# How people ask for travel tasks in English. Model-written. docs/understanding.md explains the format.
tasks:
  city_approaches:
    keywords: |
      (get|getting) (to|from|into) {city}, (i|we|you) get (to|there), how to get (to|there|from|into), getting to a city, (get|getting) [from] there, get from here, (reach|reaching) {city}, directions, route, routes, (way|ways) (to (get (to|there|from)|go|travel|reach)|into|of getting), way (to|from) {city}
      how (do|can|could|should|would|to) [i|we|you|one] (go (to|from|there)|travel), train, trains, bus, buses, busses, coach, coaches, rail, railway, eurostar, by (car|road)
      (drive|driving) (to|from|there), transport, transportation, connections, (travel|transport) options, approaches, how far [away] [is it] (to|from), how far [away] is {city}, journey (to|from|time), how long (does it take|is it|will it take) (to (get|go|drive|travel|reach|{city})|from)
    examples: |
      how (do|can|would) (I|we) get to (Madrid|Lisbon|Kendal) [from Granada|from here]
      how (do I|to|can we) (get|go|travel) from Seville to Malaga [by train|by bus|by car|by plane]
      what is the (best|quickest|cheapest|easiest) way to (get to|reach|travel to|go to) Bilbao
      (ways|options) (of getting|to get) (to Porto|there|into Rome)
      I (want|need|would like|have) to (go|get|travel) to (Valencia|Berlin) [from Paris] [by train|by bus|by car]
      I (want|need|would like) to (go|travel) (from Madrid to Paris|there|to Rome)
      (directions|route|the road) (to Zaragoza|from Lyon to Geneva)
      is there a (train|bus|coach|direct train) (to Cordoba|from London to Edinburgh|that goes there)
      (I need|find me|I am looking for|get me|can you find) a (bus|train|coach) [ticket] [to Seattle|for Friday|leaving at 6 pm]
      I (want|would like|need) to (take|catch|book|ride) (a|the) (bus|train) [to Boston|somewhere|out of town]
      (buy|reserve|book|purchase) (two|some|3) (bus|train) (tickets|seats) [to Vienna|for tomorrow|for my trip]
      (search for|look up|show me) (buses|trains|coaches) [leaving from Milan|going to Prague|on the 4th]
      I am (going|travelling|heading) (away|to Munich) and (need a seat on a bus|want to go by train)
      how (long does it take|far is it) (to drive to Alicante|from Madrid to Bilbao|to get there|to Lisbon by train)
      (can I|I want to|I would rather) drive (to Barcelona|there|from Paris to Brussels)
      (public transport|transport options|connections|travel options) (to Salamanca|between Rome and Naples)
      how (do I|can I|to) (reach|arrive in|make it to|get into) Florence
      (Madrid to Granada|to Venice|Porto Lisbon) by (train|bus|car|coach|rail)
      (get to Amsterdam|how can I get there|what is the best way to go) by (plane|air)
      (what|which) (trains|buses) (go|run|leave) (to Hamburg|from Zurich)
      take me to Dublin
      how (do I|can we|would one|does one) (travel|get|go) between Lisbon and Porto
      [from] (Valencia|Berlin|Oslo) to (Porto|Milan|Madrid)
      how (do I|can we|to) (get|go|travel) (to Vienna|from Rome to Paris|there) by (plane|air)
      (find|I need|look for) (a bus|a train|bus tickets) (in economy class|with an economy fare|that departs at 4 pm) [on the 9th]
      (buy|get|book) (tickets|2 tickets) (to|for) (Porto|Boston) [by bus|on the train]
      how (do I|can I|do we|to) get there [by train|by bus|from Berlin|instead]
      (tell me|show me|I want to know) how to get (to Milan|there|to a city|from Oslo to Hamburg)
  flight_schedules:
    keywords: |
      flight, flights, fly, flying, flies, plane, planes, airplane, aeroplane, airline, airlines, airfare, airfares, (air|plane) (ticket|tickets|travel|fare)
      by air, one way, oneway, round trip, roundtrip, {number} way, departures, departure times, nonstop, fares
    ignore: (returning|return date|(and|will|then) return|(come|coming|and|then|be) back) ... _, (return|back) _
    examples: |
      I (need|want|would like|am looking for) a flight [to Paris|from Madrid to Rome|to Tulsa] [on Friday|tomorrow morning|on March 3rd]
      (book|find|get|reserve) me a (flight|plane ticket|seat on a plane) [to Berlin|out of Boston] [for next Monday]
      (show|list|search|check|look for) [the] flights [from London|to Tokyo|between Lima and Bogota] [tomorrow|after 5 pm]
      I (want|need|have|would like) to fly (to Lisbon|from Dublin to Oslo|there|home|out on the 12th|somewhere)
      (are there|do you have) any (flights|planes) (to Vienna|leaving Chicago) [tonight|on Sunday]
      (when|what time) (is|does) the (next|first|last) (flight|plane) (to Milan|leave for Athens)
      flight (schedules|times|timetable|options|prices) [Madrid Paris|for tomorrow]
      (can you|please|help me) (find|book|search for) (a one way|a round trip|return|one-way) (flight|flights|ticket|tickets)
      (business class|economy|first class) [ticket|seat] to (Miami|New York) [on the 9th]
      (what|which) airlines (fly|go) to Sydney
      how much is (a flight|the airfare|it to fly) to Istanbul
      I am (planning|taking|going on) a (trip|holiday|business trip) and (need|want) (flights|plane tickets|to book a flight)
      I have to (be in|arrive in|land in) Zurich by (9 am|noon) [on Tuesday], (which flights are there|find me a flight)
      (cheap|direct|nonstop|early) flights [for two people|with any airline]
      I am flying to (Rome|Prague) (on Friday|next week), what are (the times|my options)
      I (need|want) (a ticket|tickets) for (a short trip|my holiday), (returning|coming back) on (the 12th|Sunday)
      (my client is|my sister lives|there is a conference) in Berlin (so I need|and I want) (a flight|to fly there)
      (there are three of us|I have a big group|it is for my family) and (we|I) need (a flight|flights), can you (do a search|look)
      (buy|get|book) (tickets|2 tickets) (to|for) (Paris|Miami) (by plane|on a flight|with any airline)
      I am (going on|planning) a (vacation|trip|holiday) [soon], (find me|help me with|I need) (a ticket|the tickets)
      I (need|want|have) to (go|get|travel) (to Oslo|from Lima to Miami) by (plane|air) [on March 3rd|tomorrow|next Friday]
      (can you help me|I need to|we have to) get (from Rome to Oslo|to Miami) by plane (on May 4|tomorrow)
      (Madrid to Rome|from Paris to Boston|to Berlin) (on Friday|tomorrow|on the 20th) [in] (business|economy|first class)
      (book|get me|I need) a (flight|ticket) from (Springfield|Paris) to (Riverton|Miami) (on|with) (Skyline|Blue Air) [for under 300 dollars]
      (I need|find|book) (an economy|a business class|a first class) (seat|ticket) [for Friday]
      (we want to leave|I am departing from|I set off from) (Madrid|Chicago) (on May 4|next Monday) [for Tokyo]
      a plane (to Warsaw|from Malaga) (tomorrow|on Saturday at 10:00)
  weather_forecast:
    keywords: |
      weather, wether, forecast, forecasts, rain, raining, rainy, rains, snow, snowing, snowy, sunny, sunshine, cloudy, clouds, overcast, windy, wind, winds
      temperature, temperatures, temp, humid, humidity, storm, storms, stormy, thunderstorm, thunderstorms, fog, foggy, hail, hailing, drizzle, showers, precipitation
      umbrella, raincoat, sunscreen, sunblock, sunglasses, coat, jacket, sweater, jumper, scarf, gloves, boots, shorts, (should|do|can) i wear, to wear, climate
      (how|be|it|is|get|very|too|feel) (hot|cold|warm|chilly|freezing|wet|dry), hotter, colder, warmer, cooler, (hot|cold|warm|chilly|like|nice|it|feel) (outside|out), outside {date}
      degrees, celsius, fahrenheit, heatwave, frost*, freezing, (it|to) freeze, meteorolog*, atmospheric, sun, uv, tornado*, hurricane*, blizzard*, sleet, thunder, lightning, breezy, muggy
      (be|it) (nice|fine|clear) [on] {date}, (be|it) nice in {city}, (the|what are the) conditions, sunrise, sunset
      (stay|stays|keep|remain) (dry|warm|fine|clear), (light|sky|skies) be, (clear|blue|grey) (sky|skies), wet, mild, scorching, downpour, pouring, poncho
    examples: |
      what is the weather [like|going to be like|doing] [in Granada|in Fresno|there] [today|tomorrow|on Friday|this weekend]
      (how is|how will be|check|tell me|give me|look up) the (weather|forecast) [for Paris|in London] [on the 5th|for the next three days]
      weather [forecast|report|conditions] [Madrid|in Oslo|here] [tomorrow]
      (will it|is it going to|is it supposed to|might it) (rain|snow|be sunny|be windy|be hot|be cold|be nice) [in Bilbao|there] [tomorrow|on Saturday|later]
      is it (raining|snowing|sunny|cold|hot|warm|cloudy|foggy) [in Berlin|outside] [now|today]
      how (hot|cold|warm|humid|windy) (is it|will it be|does it get) [in Seville|outside] [today|on Monday]
      (what is|tell me) the (temperature|high|low|chance of rain|humidity|wind speed) (in Rome|for tomorrow|outside|today)
      (do I need|should I take|should I pack|will I need) (an umbrella|a coat|a jacket|sunscreen|boots) [in Dublin|today|tomorrow]
      what (should I wear|is it like outside|are the conditions) (in Helsinki|today|tomorrow)
      (I want to know|I wonder|I am curious) (whether|if) it will (rain|be warm|stay dry) [in Lyon] [on Sunday]
      (any|is there a chance of|are we expecting) (rain|snow|storms|sun) [in Munich] [this week|tonight]
      I am (going to|visiting|travelling to) Lisbon (tomorrow|on Thursday), what is the weather like
      (five day|weekend|3 day) (forecast|outlook) [for Chicago]
      (what is|what will be|check) the temperature [in Tulsa|right now|for Friday]
      (what is|what will be) the (high|low) (today|tomorrow|for Sunday|in Boston)
      (what is the status of|give me an update on) the (weather|storm|rain)
      (will it|is it going to) be (nice|fine|good|clear|bad) (tomorrow|this weekend|at the beach|in Lisbon)
      (should I|do I need to) (wear|bring|put on) (a hat|something warm|long sleeves|sandals) [today|tonight]
      how much (snow|rain) (fell|will fall|are we getting) (yesterday|this week)
      (we are having a picnic|the match is outdoors|I am walking to work|I planned a barbecue) (on Sunday|tomorrow|later), (will it stay dry|do I need a coat|is rain likely|how warm will it get)
      (is there any|do they expect|should I worry about|will there be much) (snow|fog|wind|frost) (on the roads|in the mountains|where my parents live|during my commute)
      (does it look|does it feel|is it) (cold|warm|sunny) enough (for a swim|to ski|to hang the washing out|for a bike ride)
      how (is it looking|does it look|are things looking) (in Dublin|outside) (tomorrow|today|on Friday)
      what (is it going to|will it) be like (in Granada|there) (tomorrow|on Friday)
      (will it|is it going to) be (nice|fine|lovely) in (Porto|Oslo)
      (what is|what's|tell me) the temperature
      the whether in (Paris|Madrid) [tomorrow]
  car_rental:
    keywords: |
      rent, renting, rental, rentals, hire, hiring, (rent|hire|renting|hiring|lease|borrow|book|reserve|need|want|get|find|like|for|me) [a|an] [small|compact|family|luxury|electric|cheap] (car|vehicle|van|suv|automobile)
      (car|cars|vehicle) (rental|rentals|hire|reservation|available), car, cars, suv, van, 4x4, ev, jeep, {company}, (an|a) (electric|compact), wheels, people carrier, minivan, sedan, hatchback, convertible
      (a|an|this|the|compact|small|family|luxury|electric|sized|size|standard|intermediate|large|big|cheap|automatic|end) (car|vehicle)
    examples: |
      I (want|need|would like|am looking) to (rent|hire) a (car|vehicle|van|small car|SUV) [in Malaga|in Tucson|there|at the airport] [from Friday to Monday|for three days]
      (car rental|car hire|rental cars|rent a car) [in Lisbon|at the airport|Madrid] [tomorrow|next week]
      (find|get|book|reserve) me a (rental car|hire car|car|compact|rental) [in Porto|for the weekend|until the 9th]
      I (need|want|will need) a (car|vehicle|set of wheels) [in Seville|there|for a week|to get around|to drive while I am there]
      (are there|do you have|show me) any cars (available|for rent|to hire) [in Munich|on March 3rd]
      (can I|where can I|how do I|is it possible to) (rent|hire|get) a car [in Rome|downtown]
      I would like to (pick up|collect) a car (at the station|in Milan|on Tuesday at 10 am) [and return it on Sunday]
      (an electric car|a luxury car|a family car|a minivan|an SUV) (in Berlin|for five days|from the 3rd to the 8th) [with Rodavia]
      how much (is it|does it cost) to (rent|hire) a (car|van) [for two days]
      (search for|look for|help me find|I need to reserve) a (car|rental) [to pick up tomorrow|for my trip]
      [a] car [please]
      (how do I go about|what are my options for|I am thinking of) (renting|hiring) a car [in Oslo]
      (I want to|can I|please) (book|reserve) (this|that|the) car [until Friday]
      (a van|a 4x4|an electric|a compact) (from the 3rd to the 8th|until Sunday|for a week), (I am 40|driver aged 33)
      (I am searching for|is there|find) a car (for rent|for hire|to rent) [near the bus station]
      I (need|want) to (hire|rent|get) a car at the (airport|station)
      a car (in Valencia|for Friday|from Monday to Thursday) [I am 30]
  hotel_booking:
    keywords: |
      hotel, hotels, motel, motels, hostel, hostels, inn, accommodation, accommodations, accomodation, lodging, lodgings, room, rooms, doubles, suite, bed and breakfast, guesthouse
      (place|places|somewhere|where|house|home|apartment) [i can|can i|to|should i] (stay|sleep), a stay, (a|an|some) (house|houses|apartment), airbnb, resort
      (rent|hire|renting) [out] (a|an) (room|house|apartment|place|hotel|home), (house|home|apartment|vacation|holiday) (rental|rentals), {number} (star|stars)
      houses, suites, (book|reserve) a (place|bed|home), (need|want) (a bed|beds), (house|place|apartment|flat) (to|for) rent, stay somewhere, {hotel}, to stay (in|at), place to crash, vacancy, vacancies, entire house
    examples: |
      I (need|want|would like|am looking for) a (hotel|room|hotel room|place to stay) [in Paris|in Reno|there] [for three nights|from Friday to Sunday|for two people]
      (book|reserve|find|get) [me|us] (a hotel|a room|two rooms|a double room|accommodation) [in Rome] [for tonight|from March 3 to March 7|for 4 guests]
      (hotel|hotels|accommodation|lodging) [in London|Madrid|near the centre] [tomorrow|next weekend]
      (where can|where should) (I|we) (stay|sleep|spend the night) [in Lisbon]
      (I need|we need|find me) somewhere to (stay|sleep|crash) [in Berlin] [on Saturday]
      I (want|would like|need) to (make|get) a (hotel|room) (reservation|booking)
      (are there|do you have|show me) any (rooms|hotels|vacancies) [available|free] [in Vienna] [on the 12th]
      a (four star|3 star|cheap|nice|five-star) hotel [in Prague] [for a week]
      (we are|I will be) staying in Seville (for two nights|from Monday until Thursday) [and need a room]
      a place in (Lima|Oslo) for (three|me and my wife) from (May 2 to May 6|Friday to Sunday)
      (three nights|2 nights|a night) in (Porto|Venice) [from Friday|for two adults]
      (check in|checking in) (on Friday|tomorrow) and (check out|checking out) (on Monday|on the 9th)
      (book|a room at|I want to stay at) (the Hotel Duna|Hotel Mirlo) [in Granada]
      (help me find|search for|I want to book|I need) a (house|apartment|motel|hostel|home) [to stay in|for my trip|with a laundry]
      (is anything|is something|what is) (available|free) in (Paris|Denver) from (June 2 to June 6|Monday to Friday)
      (make|I need|I would like) a (reservation|booking) in (Rome|Austin) (from May 4 to May 9|for two nights)
      I (have a meeting|am going to a wedding|have a conference) in Munich (and need|, so find me) a (hotel|room) [near the museum|close to the train station]
      I (want|need|would like) to stay (in Milan|overnight|there) [for 2 nights]
      I am (going|travelling|heading) to Boston (next week|on Friday) and (need|want) (a hotel|a place to stay|a bed)
  sightseeing:
    keywords: |
      sightseeing, sight seeing, sights, sightsee, attraction, attractions, landmark, landmarks, museum, museums, monument, monuments, viewpoint, viewpoints, galleries
      (things|thing|what|what else|something|anything|stuff|places|place|spots|somewhere|sites) [is there|there is|there|cool|fun|interesting|nice|good] to (see|visit|explore), worth (seeing|visiting|a visit)
      (things|what|stuff) [is there|there] to do, what [else] (can|should|could|must) (i|we) (see|visit), (points|places) of interest, tourist, touristy, tourism, must see, explore, tour, parks, markets, interesting (places|spots|sites)
      (historic|historical|scenic|famous) (spot|spots|site|sites|place|places), place of interest, (fun|cool|nice|good|interesting) to (see|visit), (a|theme|amusement) park, zoo, aquarium, (what|where|which) to visit, (something|anything) [fun|interesting|cool] to do, nature, (nice|cool) places
      show me around, lookout, lookouts, skyline, castles, wildlife, the sites, view point, playground, (a|any|which|what|some|new|nice) (park|market|garden|gardens|gallery|cathedral|castle), (best|good|nice|great) views, art and history
    examples: |
      what (is there to|can I|should we) (see|visit|do) in (Granada|Rome|Anaheim)
      what (can|could|should) (I|we) do (this afternoon|today|tomorrow morning)
      (things|places|stuff) to (see|do|visit) [in Paris|there|around here|while I am in town]
      (show me|find|list|recommend|suggest) [some|the main|the best|good] (sights|attractions|landmarks|tourist attractions|places of interest) [in London]
      I (want|would like|am planning) to (go sightseeing|see the sights|explore|look around|do some tourism) [in Lisbon]
      (are there|do you know) any (museums|parks|monuments|markets|viewpoints|gardens) [in Madrid|nearby|there]
      (museums|monuments|parks|markets|viewpoints) [in] (Berlin|Vienna)
      I (want|would like) to (visit|see|find|go to) a (museum|park|market|cathedral|castle|historical landmark|gallery) [in Prague]
      what (are the|is a) (highlights|must-sees|top spots|must) (in|of) Florence
      (what is|anything|is there something) (worth seeing|worth a visit|interesting to see|cool to visit) [in Porto]
      I am (visiting|going to be in|spending a day in) Seville, (what should I see|any tips on what to visit|what attractions are there)
      (find|I am looking for|I need) (a free|a child-friendly|a fun|an interesting|an) (attraction|place to visit|spot) [for the family]
      where (can I get|are) the best views (in|of) Barcelona
      (is there|find me|show me) (something|anything) to do in (Lisbon|Toronto) [that is free|while I am visiting]
      (I want|I am looking for) something [fun] to do, (find me|maybe|such as) (an attraction|some sights|a museum|a park)
      (I love|we are into|I am keen on) (art|history|architecture|photography), what (do|would) you (recommend|suggest) [in Vienna]
      (I have a day to kill|I am spending the weekend|I have never been) in (Brussels|Oslo), [any] (ideas|suggestions)
      (what do you recommend|any recommendations|any tips|where should I go) (in|for) (Prague|Lima)
      I (want|would like) to visit (Athens|some places|somewhere nice)
      (find|I am looking for) (somewhere|some place) (fun|nice|free|for the kids) [to go] in (Sydney|Toronto)
  movie_showtimes:
    keywords: movie, movies, film, films, cinema, cinemas, showtimes, show times, screening, screenings, flick, flicks, directed by, genre, (rent|stream) (a|the) (movie|film), (movie|film) (theater|theatre|theaters|theatres), the pictures, imax, documentary, thriller, thrillers, romcom, horror, cartoon, science fiction, blockbuster, to watch, what [is] playing, showing, {movie}, {cinema}
    ignore: before _
    usual_time: "18:30"
    examples: |
      what (movies|films) are (on|playing|showing|out) [in Madrid|in Oakland|there] [tonight|tomorrow|on Saturday]
      what is (on|playing|showing) at the (cinema|movies|movie theater|Cinema Aurora) [in Granada] [today|this evening]
      I (want|would like|feel like going) to (see|watch|catch) a (movie|film|comedy film|horror movie|documentary) [in London] [tonight|after 8 pm]
      (movie|cinema|film) (times|showtimes|listings|schedule|tickets) [in Paris|Berlin] [for Friday]
      (find|show|recommend|search for) [me] (a movie|some films|a good film) [to watch|nearby|at a theater near me|in 3D]
      (when|where|what time) is (Iron Tide|The Glass Orchard) (on|showing|playing) [in Rome]
      (are there|is there) any (action|animated|sci-fi|romantic|scary) (movies|films) [on|playing] [in Lisbon|tomorrow]
      (let's go|I want to go|take the kids) to the (cinema|movies|pictures) [on Sunday]
      I (want|would like) to (see|watch) (Orbit of Ashes|something scary|a cartoon|some science fiction)
      I am (bored|free tonight) and (want|would like) to watch (a movie|something on the big screen)
      I (want|would like) to (see|watch|find) a (movie|film) at (the theater|a theatre nearby|the Plaza Theater|the Roxy)
      (find|which) (a theater|theatre) (to watch|is showing|that has) (a movie|that film|movies)
      (I need something to do tonight|I am bored|any show time is fine), find me a (movie|film)
      (find|look for|I feel like) a (drama|thriller|fantasy|biography|mystery) [to watch] [in Seattle]
      (find|I want|recommend) (a movie|films|a comedy|something) (directed by|starring|with) (Nina Vale|Marco Duran)
      (two tickets|showtimes) for Penguins on Strike
  theater_listings:
    keywords: |
      theater, theaters, theatre, theatres, theatrical, (a|any|what|which|some|good|funny|children|childrens|kids) (play|plays), plays, musical, musicals, opera, operas, ballet, on stage, broadway, west end
      (a|the|any|what|which|some|live|stage|dance|comedy|kids|children|family) (show|shows), shows (in|on|are|for), performance, performances, concert, concerts, event, events, gig, gigs, {show}, {theater}
      (something|anything) [fun|interesting|cool|exciting] (to do|going on|happening), performing, live music, festival, festivals, tickets (for|to) [a|the] (band|comedian|singer), do something (fun|interesting|exciting|cool), for (me|us) to do, tickets to see, entertainment, (fun|some|any|interesting) activities, stand up
      vs, versus, (a|any|some|upcoming|ball|sports|baseball|football|basketball|soccer|hockey) (game|games|match|matches), (something|anything) to attend, (watch|see) (baseball|football|basketball|soccer|hockey), cultural, happenings, what [is] (on|happening|going on) (in|around|near|{date})
      (find|need|check|know|get|me) [the|some|a] dates, (the|a) (game|match) (on|in), (what|which) games, (for|an|interesting|fun) (activity|activities), outing, to do something (in|around|on), go out, taking place, something (fun|interesting|exciting|entertaining), (band|comedian|singer|orchestra), playing (in|near|somewhere)
    ignore: before _
    usual_time: "18:30"
    examples: |
      what is (on|playing|showing) at the (theatre|theater|Alameda Theatre|opera) [in Madrid|in Tacoma] [tonight|on Friday]
      (what|which) (plays|shows|musicals|performances) are (on|there|running) [in London|there] [tomorrow|this weekend]
      I (want|would like) to (see|watch|catch|go to) (a play|a musical|a show|an opera|the ballet|a dance show|a live performance) [in Paris] [on Saturday]
      (theatre|theater) (listings|tickets|programme|shows|times) [in Vienna|Berlin] [for tomorrow]
      (are there|is there) any (plays|musicals|operas|comedy shows|children's shows) [on] [in Rome|tonight]
      (let's go|I want to go|I would like to go) to the (theatre|theater|opera) [on Sunday evening]
      (when|where|what time) is (The Salt Queen|Lanterns) (on|playing|being performed)
      (find|show me|I am looking for|search for) [some|a] (events|concert|concerts|live music|stage shows|cultural events) [in Chicago|near me|on the 8th]
      I (want|need|would like) to (buy|get|book) tickets (for|to) (a play|an event|a concert|a show|the theatre)
      (what is|anything|is there anything) (on stage|going on|happening) [in Milan|around here] [tonight|this weekend]
      (a comedy|a drama|something for children) (at the theatre|on stage) [in Dublin]
      (what are|find|check) the dates (of|for) (an event|the show|some events)
      I (want|need|would like) (tickets|two tickets|to buy tickets|seats) (for|to see) (a band|a singer|my favourite comedian|the game|a match) [in Boston|on Friday]
      (I need|I want to buy|can I get|please reserve|book me) [some|two|3|four] tickets [please|for Friday|for Harlow Drive|to Nina Vale on the 8th]
      (I want|I would like|we are hoping) to (see|go and see|catch) (Nina Vale|the Copper Kings|Marco Duran live) (in Chicago|in Toronto|on Saturday)
      (find|when is|I want to go to|get me seats for) [the] (Otters vs Hawks|Rovers versus City) [game] [in Boston]
      (I would like to go to|is there|look for|help me find) (a game|a football match|a live gig) (in Seattle|on the 14th|near me)
      (I want|I need|find me) (something|things) to do, (such as|maybe|ideally) (a concert|an event|a game|some live music) [in Miami]
      I am looking for (things|something fun|something interesting) to do [in Boston]. I (enjoy|am keen on|prefer) (jazz concerts|sports events|live shows)
      (what events are|is anything|which concerts are) (coming up|scheduled|on the calendar|taking place) [in the area|in Dublin]
      (is there|find|I am after) something to do (on Friday|tonight|on the 6th) [in Chicago]
      I am bored, (find me|I want|I am looking for) something (interesting|fun|exciting) to (do|attend)

slots:
  destination: |
    destination, to _, into _, towards _, for _, (reach|reaching|visit|visiting) _, (arrive|arriving|land|landing|to be|must be) (in|at) _
    (going|go|heading|headed|fly|flying|travel|travelling|traveling|get) to _
  origin: |
    origin, departure city, starting point, from _, form _, out of _, between _, (leave|leaving|depart|departing|start|starting) [from|in] _
    (i am|we are|you are|will be|ill be|live|living|based|currently|now|stuck) in _, _ to {city}, _ {city}
  city: city, town, location, in _, for _, near _, around _, of _, to _, (visit|visiting) _
  transport: transport, means of transport, mode, way, by _, faster, quicker, cheaper, too (slow|long|expensive)
  date: date, dates, day, departure date, (leave|leaving|depart|departing|departs|leaves|fly|flying) ... _
  time: time, hour, departure time, (leave|leaving|depart|departing|departs|leaves|take off|taking off) ... _, (after|from) _, later, earlier, sooner, too (early|late), (not|nothing|none|never) before _, (no|not|nothing) earlier than _, not [want to] (leave|go|fly|make it|come|free) (before|until) _
  arrival_date: arrival date, (arrive|arriving|arrives|arrival|land|landing|lands|get there|getting there|be there) ... _
  arrival_time: arrival time, (arrive|arriving|arrives|arrival|land|landing|lands|get there|getting there|be there|be in|get in|getting in) ... _, (by|before|(no|not) later than) _, not [want to] (arrive|land) (after|later than) _
  ticket_class: class, cabin, seat, cheaper, less expensive, too (expensive|dear|pricey), (in|fly|flying|travel) _
  end_date: end date, last day
  pickup_date: pickup date, pick up date, date, dates, (pick|picking|pickup|collect|collecting|collection) ... _
  dropoff_date: (return|drop off|dropoff) date, (return|returning|drop|dropping|dropoff|back) ... _
  car_type: car, type, size, kind, model, (type|kind) of car, car type, vehicle, cheaper, bigger, smaller, too (small|big|expensive)
  driver_age: age, driver, (i am|aged|he is|she is|driver is|turned|i am only) _, _ (years|year|yrs|yo|y o)
  company: company, agency, brand, provider, firm
  office: office, branch, pickup (place|point|location)
  check_in: check in date, date, dates, (check in|checking in|checkin|arrive|arriving|arrival) ... _
  check_out: check out date, (check out|checking out|checkout|leave|leaving|depart|departing|departure|out) ... _
  people: people, guests, _ (students|friends|colleagues|tourists|women|men|girls|boys|of them), rooms for _, number of (people|guests), for _, (we are|were|there are|there will be|we will be|sleeps|guests|people|adults) _
  rooms: rooms, number of rooms, _ [hotel|single|double|twin|separate|triple|family] (room|rooms|rm|rms|bedroom|bedrooms), _ (single|double|twin|suite|doubles|singles|suites)
  category: category, stars, rating, star rating, _ (star|stars|*|★), cheaper, less expensive, too (expensive|dear|pricey)
  name: hotel, name, hotel (called|named) _
  kind: kind, type, sort, category
  genre: genre, kind, type
  cinema: cinema, venue, cinema called _, at _
  movie: movie, film, title, (movie|film) (called|named) _
  show_genre: genre, kind, type
  theater: theater, theatre, venue, at _
  show: show, play, title, (show|play) (called|named) _

party: people
last_days: end_date
not_values: |
  (my|our) car (is|in|broke|has), (do not have|have no) [a] car, business (trip|meeting|travel|traveller), (on|for) business, (my|the|our|with|whole) family, car park, to park, (rental|hire) car, rent a car, train of thought
  (is|that|how|so|very) funny, la la, shopping (centre|center), stock market

types:
  hour:
    phrases: {'06:00': first thing}
  ticket_class:
    doubtful: first
    phrases: {economy: 'coach, econ, cheapest class, basic economy'}
  car_type:
    phrases: {family: family, compact: medium, small: 'smallest, economy', van: '(7|8|9|seven|eight|nine) seater', suv: jeep}
    doubtful: family, economy
  people:
    phrases: {2: 'a couple, couple, both of us, me and (him|her)'}
  rooms:
    phrases:
      1: single, double, twin, share, sharing
      2: (a|one|1) (single|double|twin) [room] and (a|one|1) (single|double|twin) [room]
    doubtful: single, double, twin, share, sharing
    each: (one|1|a room|one room|1 room) (each|per person|for each of us), (separate|individual|our own) rooms
  sight:
    phrases: {museum: art and history, monument: 'castles, cathedrals, palaces', viewpoint: skyline}
  transport:
    phrases: {train: eurostar}
  movie_genre:
    phrases: {romance: 'romcom, rom com'}
  show_genre:
    phrases: {children: '(children|childrens|kids|family) (play|plays|shows|theatre|theater), for (the|my) (kids|children), kids, children'}
  city:
    places: true
    regions:
      (Spain|Andalusia|Andalucia|Catalonia|Galicia): Madrid, Barcelona, Granada, Seville, Valencia, Bilbao, Malaga, Zaragoza, Alicante, Palma, Santiago de Compostela, Salamanca, Cordoba
      Portugal: Lisbon, Porto
      (UK|United Kingdom|Britain|England|Scotland): London, Manchester, Edinburgh
      Ireland: Dublin
      France: Paris, Lyon, Marseille
      Belgium: Brussels
      (Netherlands|the Netherlands|Holland): Amsterdam
      Germany: Berlin, Munich, Frankfurt, Hamburg
      Switzerland: Zurich, Geneva
      Austria: Vienna
      (Czechia|Czech Republic): Prague
      Hungary: Budapest
      Poland: Warsaw
      Denmark: Copenhagen
      Sweden: Stockholm
      Norway: Oslo
      Finland: Helsinki
      Italy: Rome, Milan, Venice, Florence, Naples
      Greece: Athens
      (Turkey|Türkiye): Istanbul
      (USA|United States): New York, Boston, Washington, Chicago, Miami, Los Angeles, San Francisco, Seattle
      California: Los Angeles, San Francisco
      Florida: Miami
      Illinois: Chicago
      Massachusetts: Boston
      (Canada|Ontario): Toronto
      Mexico: Mexico City
      Colombia: Bogota
      Peru: Lima
      Argentina: Buenos Aires
      Japan: Tokyo
      Australia: Sydney
      (Texas|TX|Ohio|Tennessee|Kentucky|Alabama|Oregon|Idaho|Maine|Virginia|New Hampshire|New Jersey): ''
    same: there, (same|that|this|that same) (city|place|town|destination)
    profile:
      position: here, home, my (city|town|location|area), where i (am|live), near me, nearby, current location
    others: |
      Aberdeen, Abu Dhabi, Adelaide, Albacete, Algiers, Almeria, Anaheim, Anchorage, Ankara, Antwerp, Asuncion, Atlanta, Auckland, Austin, Avila
      Badajoz, Baltimore, Bangkok, Bari, Basel, Beijing, Beirut, Belfast, Belgrade, Benidorm, Bergen, Berkeley, Bern, Birmingham, Bologna, Bolton, Bonn
      Bordeaux, Braga, Brasilia, Bratislava, Bremen, Brighton, Brisbane, Bristol, Bruges, Bucharest, Burgos, Caceres, Cadiz, Cairo, Calgary, Cambridge
      Cancun, Cannes, Cape Town, Caracas, Cardiff, Cartagena, Casablanca, Charlotte, Cincinnati, Cleveland, Coimbra, Cologne, Cuenca, Cusco, Dallas
      Delhi, Denver, Detroit, Doha, Dresden, Dubai, Dubrovnik, Dusseldorf, Faro, Fresno, Gdansk, Genoa, Genova, Ghent, Gijon, Girona, Glasgow, Gothenburg
      Guadalajara, Hanoi, Hanover, Havana, Hong Kong, Honolulu, Houston, Huelva, Ibiza, Indianapolis, Innsbruck, Jaen, Jakarta, Jerusalem, Johannesburg
      Kansas City, Kiev, Krakow, Kuala Lumpur, Kyiv, Kyoto, La Paz, Lagos, Las Palmas, Las Vegas, Vegas, Leeds, Leipzig, Leon, Lille, Liverpool, Ljubljana
      Long Beach, Manila, Marbella, Marrakech, Medellin, Melbourne, Memphis, Menorca, Milwaukee, Minneapolis, Montevideo, Montreal, Moscow, Mumbai, Murcia
      Nairobi, Nantes, Nashville, New Delhi, New Orleans, Newcastle, Oakland, Orlando, Osaka, Ottawa, Oviedo, Oxford, Palencia, Palermo, Pamplona, Parma
      Perth, Philadelphia, Philly, Phoenix, Pisa, Pittsburgh, Portland, Porto Alegre, Quebec, Quito, Reykjavik, Riga, Rio, Rio de Janeiro, Rotterdam
      Sacramento, Salt Lake City, Salzburg, San Antonio, San Diego, San Jose, San Juan, San Sebastian, Santa Cruz, Santa Fe, Santa Rosa, Santander
      Santiago de (Chile|Cuba), Sao Paulo, Segovia, Seoul, Shanghai, Sofia, (St|Saint) (Louis|Petersburg), Strasbourg, Stuttgart, Taipei, Tallinn, Tampa
      Tarragona, Tel Aviv, Tenerife, The Hague, Toledo, Toulouse, Turin, Valladolid, Vancouver, Verona, Vigo, Vilnius, Wellington, York, Zagreb, Zamora
      Alaska, Arizona, Colorado, Hawaii, Wales

answers: |
  (from|leaving from|starting in|I am in|I live in) (Madrid|Granada) [please|actually]
  (to|in|for|it is in) (Paris|Rome) [on Friday|tomorrow]
  (from Friday to Monday|until the 9th|from March 3 to March 7|between the 4th and the 6th)
  (for|just|about) (three days|a week|2 days)
  (we are|there will be|for|just) (two|4|three people|me and my wife|2 adults and a child)
  I am (35|twenty-five years old)
  (leaving|arriving|returning|back) (on Sunday|at 10:30|in the morning|by 6 pm)
  (what about|how about|and|try|same for) (tomorrow|London|the day after tomorrow|the weekend|later)
  (not Paris, Rome|no, I said Tuesday|I meant Berlin|sorry, Saturday instead of Friday)
  (change|make|move) (the date|it|the city|the time) to (Monday|Lisbon|9 am)
  (the second one|the first|number 3|the last one|I will take the third one)
  (any|it doesn't matter|I don't mind|whatever you have|any time is fine|no preference)
  (the same city|same dates|there|that day|here)
  (the date|the city|that|the time) is (wrong|not right)
  I (think|would say|guess|would prefer) (Thursday|Vienna|the 14th) (works|would be best|is fine)

background: |
  I am (visiting|going to see|staying with) my (aunt|old flatmate|parents|grandchildren) (next week|soon|for a few days).
  I (want|would love|am planning|have) to visit (Rome|my family|some friends|a client in Lyon), so
  (I have a wedding|there is a trade fair|we have a reunion|I have an interview) (in Porto|on Friday|coming up) and
  (we have a lot of luggage|I have two big suitcases|my car is at the garage|my car broke down|taxis cost too much|I am fed up with cabs), so
  (it is so cold here|the rain is getting me down|I need some sun|the weather has been awful).
  I am going to (a concert|a festival|a game|a museum opening|a film premiere) (in Berlin|on Saturday|with a friend).
  (my flight lands|our train gets in|the bus arrives|the hotel is booked) (at noon|on the 9th|already).
  (I am trying to decide what to do|I am planning my day|I am not sure what to pack) (today|tomorrow).
  (I am bored|I have nothing to do|I need something to do|we have a few hours to spare).
  (I am off work|it is our anniversary|I have finished my exams|I promised the children a treat) (this week|tomorrow|at last) and

out_of_scope:
  keywords: |
    luggage, baggage, suitcase, carry (on|ons), visa, visas, passport, vaccin*, traffic, status, delayed, boarding, customer service, refund
    (meeting|conference|living|other) (room|rooms), calendar, remind*, alarm, alarms, timer, (shopping|to do|todo) list, playlist, thermostat, oven, volume
    uber, taxi, cab, mpg, mileage, engine, pizza, recipe, to eat, bank, account, credit, interest rate, insurance, taxes, spent, owe, (my|the|pay|spent on) rent, lights, lighting, bright*, song, songs, tweet, grocery, my list, invent*, history of, origin of, how (old|tall|heavy|fast), my car, salary, fuel, gas, tank, oil, tire, tires, tyre, tyres
    who (is|was|won|built|made|wrote|directed|starred|played|invented), delete, erase, oscar, oscars, freezer, fridge, maintenance, repair, repairs, battery, fraud*, restaurant, restaurants, table for, facts, fact, trivia, spend on, spending, paid, stock, stocks, email, video, xbox, won, score, scores, netflix, tv, channel, pto, time off, shots, food, meal, meals, dish, something interesting about, climate change, van gogh, coming out, come out, runtime, box office, population, time zone, timezone
  examples: |
    (do I need|how do I get|how can I apply for) a (visa|passport|vaccine|travel insurance) [for Japan|to go to Brazil|to visit Lima]
    (what|which) (plug|adapter|currency|language|vaccinations) (do they use|do I need) in (London|Italy|Tokyo)
    (is it safe|are there any warnings|is there a travel alert) (to travel to|for|in) (Mexico|Istanbul|Egypt)
    (my luggage is lost|the airline lost my suitcase|my bag did not arrive|where is my baggage)
    (what are the|tell me the) (carry-on|baggage|hand luggage) (rules|limits|restrictions) [for my flight|on that airline]
    (how many|what size) (bags|carry ons|liquids) can I (take|bring) [on the plane|on a flight]
    (is my flight|has my flight been) (delayed|cancelled|on time|boarding)
    what is the status of (my flight|flight 482|my order)
    (cancel|refund|confirm) my (reservation|booking|table|dinner reservation) [for tonight|at 7]
    (call|get|book|order) me (a taxi|a cab|an uber|a ride) [to work|for 4 people|home]
    (how is|is there|what is) [the|much] traffic [like] (on the way to work|downtown|in Madrid|on the motorway)
    (how do I|when should I|I need to) (change|check) (my car's oil|the oil|a tire|my tyres|the tire pressure|the battery) [in my car]
    (my car|the engine) (won't start|needs a service|broke down|is making a noise)
    (what|how much) (fuel|gas|mileage|mpg) does (my|this) car (take|get|use|have)
    (schedule|book|when was) (maintenance|an inspection|a repair) for my car
    I (want|need) to (buy|sell|wash|insure|jump start) (a|my) car
    (pay|how much is|when do I pay) (my|the) (rent|mortgage|car payment)
    (what time is it|what is the time zone|what is the time) in (Tokyo|London|New York)
    (what is the population|who is the mayor|tell me the history|what is the postcode) of (Paris|Madrid|Chicago)
    (find|recommend|book|where is) a [good] (restaurant|bar|dentist|gym|supermarket|bank) in (Rome|Lisbon|Boston) [for tonight|for two]
    (where|what) (can|should) (I|we) eat in (Naples|Seville)
    (tell|let|notify) (my bank|the bank) (I am|I will be) (travelling to|going to|in) (Spain|Paris) [next week|from the 3rd to the 9th]
    (are there|will I pay) (fees|charges) (if I use|for using) my card in (Dublin|Canada)
    (who directed|who starred in|who wrote the music for) that (film|movie)
    (book|reserve|is there) a (meeting|conference) room [at 3 pm|for Monday]
    (turn on|dim|switch off) the lights in (my|the|this) room
    (set|change|turn up) the (temperature|air conditioning|oven) [to 21 degrees|in the house]
    (what temperature|how hot) should (the oven be|I cook chicken at)
    (add|delete|remove|create) (an|the|this) event (to|from|in) my calendar
    (what|which) events (are in|do I have on) my calendar
    (play|can you play|I want to play) (a song|some music|chess|my favourite album)
    (did|will) (Barcelona|Manchester|Madrid) win [the match|last night]
    how do I get (a refund|to sleep|a new card|better at chess|my credit report|to level two)
    I (need|want) to (hire|find) (a lawyer|a plumber|a cleaner)
    (what is the most|which is the least) (famous|popular|successful|expensive) (film|airline|hotel chain|musical) (ever|in history|in the world)
    how (fast|high|heavy|old) (is|does) (a plane|a train|that museum|the oldest cinema) [go]
    how many (awards|sequels|employees|seats) (does|did) (that film|the airline|the show) (have|win)
    (when|what time) (does|will) my (flight|plane) (land|board|take off)
    remind me (to book the hotel|about my flight|to take an umbrella|to return the car) [tomorrow|at 6]
    (what is|when is|clear|cancel) my (next|last) event
    how much have I spent on (movies|hotels|flights|rent) [this year]
    is there enough (fuel|gas) (to get to Madrid|to drive to Paris|for the journey)
    (which|what) (actor|character|director|song) (is|was|appears) in (the most|those|that) (movies|films|movie)
    how long (is|was|are) (that movie|the trilogy|those films) [in total]
    (I need|book|order) (a taxi|a cab) to the (cinema|theatre|hotel|museum) [for 3 people]
    (start|lock|unlock|clean|park) the car
    (what|which) (is|will be) the date (tomorrow|on Monday|in two weeks|today)
    (tell me|I want to know|I forgot) (the date|what date it will be) (today|tomorrow|next Friday)
    (any|are there|look for) (alerts|travel warnings|health notices) (for|in) (Norway|Peru|Morocco)
    what (chores|tasks|errands) do I (have|need) to do (today|tomorrow)
    it (was|has been) (nice|lovely) (chatting|to meet you)
    (what is the best way to|how do I) (train a dog|learn to fly a kite|get over a cold|become a nurse)
    (paint|tidy|measure|redecorate) (my|the) (room|house) [blue|this weekend]
    (how do|why can't|can) (birds|bees|penguins|drones) fly
    (which|what) degrees (can I study|pay best)
    I (need|want) (to buy|a new) (coat|jacket|boots), where is there a (shop|sale)
    (make|confirm|can I get) a reservation (at the steakhouse|at Luigi's) (for 7 pm|at 8 on Friday)
    (any news on|where is|has there been an update on|track) flight (BA 249|IB3170|number 77)
    (what|which) (films|movies|plays) (has|did) (that actor|she|Nina Vale) (been in|star in|write|direct)
    (when|what year) (does|did|will) the (new|next|last) (superhero|spy|space) (movie|film) (come out|get released|get made)
    (what is|tell me|I missed) the (score|result|ending|plot) of (the game|that match|the show|the film)
    (how do you play|what are the rules of|teach me|let us play) (a game|a card game|a game of darts)
    (which is better|compare|who would win), (cats vs dogs|tea versus coffee)
    (what|which) (car|cars|van) (should I buy|holds its value|is the most reliable|has the best warranty)
    (how much is|what is) (my|a used|an old) car worth
    how do I (train|coach) (my puppy|for a marathon|a junior team)
    how (hot|cold|big|old) is (the sun|Mars|lava|the deep sea)
    I (will be|am going to be) in (Peru|Egypt) from (May 4 to May 9|Monday to Friday), (tell my bank|freeze my card)
    what (size|kind of) (battery|wheels|bulbs) does (this|the) car (need|use)
    (where is|what are) the best (place|places) for (burgers|noodles|breakfast|fish) in (Rome|Chicago)
    what (rate|bonus|discount) (do I get|am I getting) from (my bank|work)
