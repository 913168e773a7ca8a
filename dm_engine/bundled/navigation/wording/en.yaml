# Model-written. The `user` entries are the simulated user's; understanding is not trained on them.
phrases:
  welcome: Hello, I'm your car's navigation assistant!
  notice: All places are fictional.
  abilities: >-
    I can find a place, an address, a town or something nearby, use your saved and recent places,
    and check, change or cancel your route.
  request: ["Where to?", "What would you like to do?", Tell me in a few words what you need.]
  anything_else: ["Anything else?", "Can I help with anything else?", "What else can I do for you?"]
  task_begun: OK, let's {goal}.
  pick: ["Which one?", "Which number would you like?"]
  confirm_value: ["{phrase}, is that right?", "Just to check: {phrase}?"]
  example_change: For example, you could say “{example}”.
  example_offer: You can give its name, or say “number 2”.

words:
  purpose:
    destination: {verb: set, as: as your destination, done: Starting guidance to, end: "", ask: take me to, tail: "", answer: go there}
    waypoint: {verb: add, as: as a stop, done: Added, end: as a stop, ask: stop by, tail: "", answer: add it as a stop}
    save: {verb: save, as: for later, done: Saved, end: for later, ask: save, tail: "", answer: save it}
    show: {verb: see, as: on the map, done: Showing, end: on the map, ask: show, tail: on the map, answer: show it on the map}
  place:
    Aldmoor Airport: {the: Aldmoor Airport}
    Central Station: {the: Central Station}
    Ferry Terminal: {the: the Ferry Terminal}
    Lakeside Stadium: {the: Lakeside Stadium}
    Botanic Garden: {the: the Botanic Garden}
    Maritime Museum: {the: the Maritime Museum}
    Old Lighthouse: {the: the Old Lighthouse}
    Riverside Mall: {the: Riverside Mall}
    University Campus: {the: the University Campus}
    Saint Brida Hospital: {the: Saint Brida Hospital}
    Convention Center: {the: the Convention Centre}
    Heron Beach: {the: Heron Beach}
    City Zoo: {the: the City Zoo}
    Castle Ruins: {the: the Castle Ruins}
    Opera House: {the: the Opera House}
    Aquarium: {the: the Aquarium}
    Town Hall: {the: the Town Hall}
    Public Library: {the: the Public Library}
    Golf Club: {the: the Golf Club}
    Observatory: {the: the Observatory}
  category:
    gas_station: {a: a petrol station, plural: petrol stations}
    charging_point: {a: a charging point, plural: charging points}
    parking: {a: a car park, plural: car parks}
    restaurant: {a: a restaurant, plural: restaurants}
    cafe: {a: a café, plural: cafés}
    supermarket: {a: a supermarket, plural: supermarkets}
    pharmacy: {a: a pharmacy, plural: pharmacies}
    hotel: {a: a hotel, plural: hotels}
    atm: {a: a cash machine, plural: cash machines}
    car_wash: {a: a car wash, plural: car washes}
  area:
    here: {away: from here, mine: near me}
    destination: {away: from your destination, mine: near my destination}
    route: {away: further along your route, mine: along the route}
  favorite:
    home: {the: your home, mine: my home}
    work: {the: your workplace, mine: work}
    gym: {the: the gym, mine: the gym}
    school: {the: the school, mine: the school}
    parents: {the: your parents' house, mine: my parents' house}
  preference:
    fastest: {do: take the fastest route, done: Switched to the fastest route}
    shortest: {do: take the shortest route, done: Switched to the shortest route}
    eco: {do: take the most economical route, done: Switched to the most economical route}
    no_tolls: {do: avoid tolls, done: Your route now avoids tolls}
    no_highways: {do: avoid motorways, done: Your route now avoids motorways}
    no_ferries: {do: avoid ferries, done: Your route now avoids ferries}
  topic:
    arrival_time: {the: your arrival time, lead: You will arrive in about, unit: minutes, ask: when will we get there}
    distance: {the: the distance left, lead: The distance left is, unit: km, ask: how far is it still}
    traffic: {the: the traffic ahead, lead: "Traffic is slow at the roadworks ahead, which adds about", unit: minutes, ask: how is the traffic}
    next_turn: {the: the next turn, lead: Your next turn is left into Quarry Road in, unit: metres, ask: where do I turn next}

slots:
  purpose:
    name: what to do with it
    phrase: ", to {purpose:verb} {purpose:as}"
    example: add it as a stop
    unknown: Sorry, I can't do that with it.
    user: [", {purpose:answer}"]
  town:
    name: the town
    phrase: in {town}
    unknown: Sorry, {value} isn't on my map. It has {count} towns, such as {examples}.
    user: ["in {town}"]
  item:
    name: the number on the list
    ask: ["Which number on the list, from 1 to 5?", "Which of the five would you like?"]
    phrase: ", number {item}"
    example: number 2
    user: [", number {item}"]
  favorite:
    name: the saved place
    phrase: "{favorite:the}"
    unknown: Sorry, {value} isn't one of your saved places.
    example: home
    user: ["{favorite:mine}"]

tasks:
  place:
    name: a place by its name
    goal: "[{purpose:verb}|find] [{place:the}|a place] [{purpose:as}]"
    example: Take me to the airport
    found: "{purpose:done} {place:the} {purpose:end}."
    top: It's in {town}, {km} km away, about {minutes} by car.
    title: "{place}"
    columns: &drive {Town: "{town}", Distance: "{km} km", Drive: "{minutes}"}
    user:
      - "[{purpose:ask}|find] [{place:the}|a place] [{purpose:tail}]"
      - "[{purpose:ask}|look up] [{place:the}|a place by name] [{purpose:tail}] please"
      - I'm looking for [{place:the}|a landmark]
    slots:
      place:
        name: the place
        ask: ["Which place?", "What is the place called?"]
        phrase: "{place:the}"
        unknown: Sorry, I can't find {value}. I know {count} places, such as {examples}.
        example: the airport
      purpose:
        ask:
          - "[I found {place:the}.] Shall I take you there, add it as a stop, save it or show it on the map?"
          - &purpose Is it your destination or a stop on the way? I can also save it, or show it on the map.

  address:
    name: an address
    goal: "[{purpose:verb}|find] [{number} {street}|an address in {street}|an address] [in {town}] [{purpose:as}]"
    example: Go to 12 Mill Lane in Corvane
    found: "{purpose:done} {number} {street} in {town} {purpose:end}."
    top: It's {km} km away, about {minutes} by car.
    title: "{number} {street}"
    columns: *drive
    user:
      - "[{purpose:ask}|find] [{number} {street}|an address] [{purpose:tail}]"
      - "[{purpose:ask}|look up] [{number} {street}, {town}|a street address] [{purpose:tail}]"
      - I want to enter an address
    slots:
      number:
        name: the house number
        ask: ["Which house number[ in {street}]?", "What is the number of the house?"]
        phrase: ", number {number}"
        example: "12"
        user: [", number {number}", ", house number {number}"]
      street:
        name: the street
        ask: ["Which street[ in {town}]?", "What is the street called?"]
        phrase: in {street}
        unknown: Sorry, I can't find {value}. I know streets such as {examples}.
        user: ["on {street}", "in {street}"]
      town:
        ask: ["Which town[ is {street} in]?", "In which town is the address?"]
      purpose:
        ask:
          - "[I found {number} {street} in {town}.] Shall I take you there, add it as a stop, save it or show it on the map?"
          - *purpose

  town_center:
    name: a town centre
    goal: "[{purpose:verb}|find] [the centre of {town}|a town centre] [{purpose:as}]"
    example: Drive to the centre of Dunmere
    found: "{purpose:done} the centre of {town} {purpose:end}."
    top: It's {km} km away, about {minutes} by car.
    title: "{town} town centre"
    columns: *drive
    user:
      - "[{purpose:ask}|find] [the centre of {town}|a town centre] [{purpose:tail}]"
      - "[{purpose:ask}|look up] [{town}|a town] [{purpose:tail}]"
      - I'm looking for [downtown {town}|the middle of a town]
    slots:
      town:
        ask: ["Which town?", "What is the town called?"]
      purpose:
        ask:
          - "[I found the centre of {town}.] Shall I take you there, add it as a stop, save it or show it on the map?"
          - *purpose

  nearby:
    name: places nearby
    goal: >-
      [{purpose:verb}|find] [{name} ({category} number {item} {area})|{category} number {item} {area}|{category:a} {area}|{category:a}|a place {area}|a place nearby]
      [{purpose:as}]
    example: Find a petrol station on the way
    offer: "Here are the [{category:plural}|places] [{area}]{values}: {choices}."
    choice: ({item}) {name}
    found: "{purpose:done} {name} {purpose:end}. It's {category:a} {km} km {area:away}, number {item} on the list."
    title: "{category:plural} {area}"
    columns: {"No.": "{item}", Name: "{name}", Distance: "{km} km"}
    user:
      - "[{purpose:ask}|find] [{category:a}|something] [{area:mine}|nearby] [{purpose:tail}]"
      - I need [{category:a}|something] [{area:mine}|close by]
      - search [for {category:plural}] [{area:mine}|around here]
    slots:
      category:
        name: the kind of place
        ask: ["What kind of place: a petrol station, a car park, a restaurant or something else?", "What are you looking for?"]
        phrase: "{category:a}"
        unknown: Sorry, I can't search for {value}. I know {count} kinds of place, such as {examples}.
        example: a pharmacy
      area:
        name: where to search
        ask: ["Shall I search near you, near your destination or along your route?"]
        phrase: "{area}"
        example: along the route
        user: ["{area:mine}"]
      purpose:
        ask:
          - &picked "[{name}, OK.] Shall I take you there, add it as a stop, save it or show it on the map?"
          - *purpose

  saved_place:
    name: your saved places
    goal: "[{purpose:verb}|find] [{favorite:the}|one of your saved places] [{purpose:as}]"
    example: Take me home
    found: "{purpose:done} {favorite:the} {purpose:end}."
    top: It's at {number} {street} in {town}, {km} km away, about {minutes} by car.
    title: "{favorite}"
    columns: {Address: "{number} {street}, {town}", Distance: "{km} km", Drive: "{minutes}"}
    user:
      - "[{purpose:ask}|find] [{favorite:mine}|one of my saved places] [{purpose:tail}]"
      - "[{purpose:ask}|look up] [{favorite:mine}|a saved place] [{purpose:tail}] please"
    slots:
      favorite:
        ask: ["Which one: home, work, the gym, the school or your parents' house?", "Which of your saved places?"]
      purpose:
        ask:
          - "[I found {favorite:the}.] Shall I take you there, add it as a stop, save it or show it on the map?"
          - *purpose

  recent_place:
    name: your recent places
    goal: "[{purpose:verb}|find] [{name} (recent place number {item})|recent place number {item}|a recent place] [{purpose:as}]"
    example: Show my recent destinations
    offer: "Here are your recent places{values}: {choices}."
    choice: ({item}) {name}
    found: "{purpose:done} {name} {purpose:end}. It's number {item} of your recent places, {km} km away in {town}."
    title: Recent places
    columns: {"No.": "{item}", Name: "{name}", Town: "{town}", Distance: "{km} km"}
    user:
      - "[{purpose:ask}|find] one of my recent places [{purpose:tail}]"
      - "[{purpose:ask}|look up] somewhere I went recently [{purpose:tail}]"
      - open my recent destinations
    slots:
      purpose:
        ask: [*picked, *purpose]

  forget_place:
    name: deleting a saved place
    goal: delete [{favorite:the} from your saved places|a saved place]
    example: Delete the gym from my saved places
    found: Deleted {favorite:the} from your saved places.
    user:
      - delete [{favorite:mine} from my saved places|a saved place]
      - forget [the address of {favorite:mine}|one of my saved places]
      - remove [{favorite:mine} from|something from] my favourites
    slots:
      favorite:
        ask: ["Which one: home, work, the gym, the school or your parents' house?", "Which saved place shall I delete?"]

  route_option:
    name: route options
    goal: "[{preference:do}|change your route options]"
    example: Avoid tolls
    found: "{preference:done}."
    user: ["[{preference:do}|change the route options]", "I'd like to [{preference:do}|take a different route]"]
    slots:
      preference:
        name: the kind of route
        ask:
          - Would you like the fastest, shortest or most economical route, or to avoid tolls, motorways or ferries?
          - What kind of route would you like?
        phrase: "{preference}"
        unknown: Sorry, {value} isn't one of my route options.
        example: avoid tolls
        user: ["{preference:do}"]

  route_info:
    name: facts about your route
    goal: check [{topic:the}|your route]
    example: How long until we arrive?
    found: "{topic:lead} {amount} {topic:unit}."
    title: Your route
    columns: {About: "{topic}", Figure: "{amount} {topic:unit}"}
    user: ["[{topic:ask}|tell me about the route]", "[tell me the {topic}|I have a question about the trip]"]
    slots:
      topic:
        name: what to check
        ask: ["The arrival time, the distance left, the traffic or the next turn?", "What would you like to know about your route?"]
        phrase: "{topic:the}"
        unknown: Sorry, I have no information about {value}.
        user: ["the {topic}"]

  cancel:
    name: cancelling the route or a stop
    goal: cancel [{part}|your route or a stop]
    example: Cancel the route
    found: Cancelled {part}.
    user: ["cancel [{part}|something]", "I want to cancel [{part}|part of the plan]"]
    slots:
      part:
        name: what to cancel
        ask: ["The whole route, or only the next stop?", "Shall I cancel the route or the stop?"]
        phrase: "{part}"
        unknown: Sorry, I can't cancel {value}.
