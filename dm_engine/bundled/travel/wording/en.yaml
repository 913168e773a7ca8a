# Model-written. The `user` entries are the simulated user's; understanding is not trained on them.
phrases:
  welcome: Hello, I'm your travel assistant!
  notice: All results are fictional.
  abilities: I can help with getting to a city, flights, the weather, car rental, hotels, sights, films and theatre.

profile: {position: Where you live, transport: Preferred transport, ticket_class: Preferred class}

slots:
  city:
    name: the city
    phrase: in {city}
    unknown: &city Sorry, I have no information about {value}. I cover {count} cities, such as {examples}.
    user: ["in {city}"]
  destination:
    name: the destination
    phrase: to {destination}
    unknown: *city
    example: to Barcelona
    user: ["to {destination}"]
  origin:
    name: the departure city
    phrase: from {origin}
    unknown: *city
    example: from Valencia
    user: ["from {origin}", "from {origin}", "leaving from {origin}"]
  date:
    name: the date
    phrase: "{date:when}"
    example: tomorrow
    user: ["{date:when}", "{date:when}", "for {date}"]
  time:
    name: the start time
    ask: ["From what time?", "What is the earliest time that suits you?"]
    phrase: ", starting at {time} or later"
    user: ["after {time}", "from {time} onwards", "starting at {time} or later"]

tasks:
  city_approaches:
    name: how to get to a city
    goal: find out how to [travel from {origin} to {destination}|get to {destination}|get to your destination]
    example: How do I get to Seville by train?
    found: Here is how to travel {values}.
    top: The quickest is by {transport} from {origin}, which takes {minutes} and costs about {price}.
    only: The {transport} journey takes {minutes} and costs about {price}.
    none: There is no way to travel {values}. Try another city.
    title: Getting to {destination}
    columns: {From: "{origin}", By: "{transport}", Takes: "{minutes}", About: "{price}"}
    user:
      - how do I get [to {destination}|there]
      - what's the best way to get [to {destination}|there]
      - I need directions
      - how can I travel [to {destination}|to another city]
      - tell me how to get [to {destination}|to a city]
    slots:
      origin:
        ask: ["Where are you starting from?", "Which city will you set off from?"]
      destination:
        ask: ["Which city do you want to get to?", "Where are you going?"]
      transport:
        name: the means of transport
        ask: ["How would you like to travel: by plane, train, bus or car?", "Plane, train, bus or car?"]
        phrase: by {transport}
        example: by train

  flight_schedules:
    name: flight schedules
    goal: find a flight
    example: I need a flight to Rome tomorrow
    found: I found {matches} {matches:flight|flights} {values}.
    top: "{matches:It|The first} leaves at {departs} and lands at {arrives}{days_later}, {stops:phrase}, for {price}."
    none: There are no flights {values}. The cities may be too close together, so try asking me how to get there.
    title: "{origin} to {destination}[, {date:short}], {ticket_class}"
    columns:
      Leaves: "{departs}"
      Lands: "{arrives}{days_later:mark}"
      Airline: "{airline}"
      Stops: "{stops}"
      Price: "{price}"
    user: [I need a flight, I want to fly, show me flights, "are there any flights?", "I'm looking for a plane ticket", flights]
    slots:
      origin:
        ask: ["Which city are you flying from?", "Where does your trip start?"]
      destination:
        ask: ["Where would you like to fly to?", "Which city are you flying to?"]
      date:
        name: the departure date
        ask: ["What day do you want to leave?", "On which date would you like to fly?"]
        user: ["{date:when}", "{date:when}", "leaving {date:when}"]
      time:
        name: the departure time
        ask: ["From what time would you like to leave?", "What is the earliest you could take off?"]
        phrase: ", leaving at {time} or later"
        user: ["leaving after {time}", "departing at {time} or later", "that leaves after {time}"]
      arrival_date:
        name: the arrival date
        ask: ["What day do you need to arrive?", "On which date should the flight land?"]
        phrase: ", arriving {arrival_date:when}[ by {arrival_time}]"
        user: ["arriving {arrival_date:when}", "landing {arrival_date:when}"]
      arrival_time:
        name: the arrival time
        ask: ["By what time do you need to arrive?", "What is the latest you could land?"]
        phrase: ", arriving by {arrival_time}"
        user: ["arriving by {arrival_time}", "landing before {arrival_time}", "arriving before {arrival_time}"]
      ticket_class:
        name: the class
        ask: ["Which class would you like: economy, business or first?", "Economy, business or first class?"]
        phrase: ", in {ticket_class}"
        user: ["in {ticket_class}", ", {ticket_class}"]

  weather_forecast:
    name: weather forecast
    goal: check the weather
    example: What's the weather in Granada tomorrow?
    found: Here is the forecast [for {city}] {values}.
    top: "{matches:Expect|On the first day, expect} {sky:phrase}, with a low of {low} °C and a high of {high} °C."
    none: I have no forecast {values}.
    title: Weather in {city}
    columns: {Day: "{date:short}", Sky: "{sky}", Low: "{low} °C", High: "{high} °C", Rain or snow: "{rain}%"}
    user:
      - what's the weather like?
      - what will the weather be?
      - I'd like the forecast
      - is it going to rain?
      - weather
      - give me the weather forecast
    slots:
      city:
        ask: ["For which city?", "Which city do you want the forecast for?"]
        user: ["in {city}", "in {city}", "for {city}"]
      date:
        ask: ["For which day?", "Which day would you like? I can look up to five days ahead."]
        phrase: "[from {date:the} to {end_date:the}|{date:when}]"
        user:
          - "[from {date} to {end_date}|{date:when}]"
          - "[from {date} until {end_date}|for {date}]"
      end_date:
        name: the last day
        ask: ["Up to which day?", "What is the last day you want the forecast for?"]
        phrase: until {end_date:the}
        user: ["until {end_date}", "through {end_date}"]

  car_rental:
    name: car rental
    goal: rent [{car_type:a}|a car]
    example: I want to rent a car in Malaga
    found: I found {matches} {matches:offer|offers} to rent [{car_type:a}|a car] {values}.
    top: "{matches:It|The cheapest} is {car_type:a} from {company}, {office:at}, for {total} in total."
    none: I found no offers to rent [{car_type:a}|a car] {values}. SUVs and vans need a driver of 21 or over, and luxury cars one of 25 or over.
    title: Car rental in {city}[, {days} {days:day|days}]
    columns: {Company: "{company}", Car: "{car_type}", Office: "{office}", Per day: "{price}", Total: "{total}"}
    user:
      - I want to rent [{car_type:a}|a car]
      - I need to hire [{car_type:a}|a car]
      - I'm looking for a rental car
      - can I rent [{car_type:a}|a car]?
      - car rental
    slots:
      city:
        ask: ["In which city will you pick it up?", "Which city do you need the car in?"]
      pickup_date:
        name: the pick-up date
        ask: ["What day do you want to pick it up?", "On which date does the rental start?"]
        phrase: "[from {pickup_date:the} to {dropoff_date:the}|, picking up {pickup_date:when}]"
        example: tomorrow
        user:
          - "[from {pickup_date} to {dropoff_date}|picking it up {pickup_date:when}]"
          - "[from {pickup_date} until {dropoff_date}|starting {pickup_date:when}]"
          - ", pick up {pickup_date:when}"
      dropoff_date:
        name: the drop-off date
        ask: ["What day will you bring it back?", "On which date does the rental end?"]
        phrase: ", returning it {dropoff_date:when}"
        example: for three days
        user: ["until {dropoff_date}", ", returning it {dropoff_date:when}", ", drop off {dropoff_date:when}"]
      company:
        name: the rental company
        ask: ["Which company would you like: Rodavia, Larkwheel, Autolince or Zumbacar?"]
        phrase: ", with {company}"
        user: ["with {company}", "from {company}"]
      office:
        name: the pick-up office
        ask: ["Where would you like to collect it: at the airport, at the train station or in the city centre?"]
        phrase: ", {office:at}"
        user: ["{office:at}", ", collecting it {office:at}"]
      car_type:
        name: the type of car
        ask:
          - What type of car would you like?
          - "Which kind of car: small, compact, family, SUV, van, luxury or electric?"
        phrase: ", {car_type:a}"
        user: [", {car_type:a}", ", it should be {car_type:a}"]
      driver_age:
        name: the driver's age
        ask: ["How old is the driver?", "What age is the person who will drive?"]
        phrase: ", for a driver aged {driver_age}"
        example: "35"
        user: [", I'm {driver_age} years old", ", the driver is {driver_age}", ", driver aged {driver_age}"]

  hotel_booking:
    name: hotel booking
    goal: find [a room at {name}|a hotel]
    example: I need a hotel in Lisbon for two people
    found: I found [availability at {name}|{matches} {matches:hotel|hotels}] {values}.
    top: The best rated is {name} ({category} {category:star|stars}), at {total} for {nights} {nights:night|nights}.
    only: At {name} ({category} {category:star|stars}), the stay costs {total} for {nights} {nights:night|nights}.
    none: I found no hotel {values}. A room sleeps four at most, so try more rooms.
    title: Hotels in {city}[, {nights} {nights:night|nights}]
    columns: {Hotel: "{name}", Stars: "{category}", Rating: "{rating}", Room per night: "{price}", Total: "{total}"}
    user:
      - I need a hotel
      - I'd like to book a hotel
      - find me somewhere to stay
      - I'm looking for accommodation
      - can you find me a hotel?
    slots:
      name:
        name: the hotel
        ask: ["Do you have a particular hotel in mind?", "What is the hotel called?"]
        phrase: at {name}
        user: ["at {name}", "at the {name}"]
      category:
        name: the number of stars
        ask: ["How many stars should the hotel have?", "What category of hotel, from one to five stars?"]
        phrase: with {category} {category:star|stars}
        example: three stars
        user: ["with {category} {category:star|stars}", ", {category} {category:star|stars}"]
      city:
        ask: ["In which city?", "Which city will you be staying in?"]
      check_in:
        name: the check-in date
        ask: ["What day do you check in?", "On which date will you arrive at the hotel?"]
        phrase: "[from {check_in:the} to {check_out:the}|, checking in {check_in:when}]"
        example: tomorrow
        user:
          - "[from {check_in} to {check_out}|arriving {check_in:when}]"
          - "[from {check_in} until {check_out}|starting {check_in:when}]"
          - ", checking in {check_in:when}"
      check_out:
        name: the check-out date
        ask: ["What day do you check out?", "On which date will you leave the hotel?"]
        phrase: ", checking out {check_out:when}"
        example: for three nights
        user: ["until {check_out}", ", checking out {check_out:when}", ", leaving {check_out:when}"]
      people:
        name: the number of guests
        ask: ["For how many people?", "How many guests will be staying?"]
        phrase: ", for {people} {people:person|people}"
        example: two people
        user: ["for {people} {people:person|people}", "for {people} {people:guest|guests}", ", {people} {people:adult|adults}"]
      rooms:
        name: the number of rooms
        ask: ["How many rooms do you need?", "How many rooms should I look for?"]
        phrase: in {rooms} {rooms:room|rooms}
        example: one room
        user: [", {rooms} {rooms:room|rooms}", "with {rooms} {rooms:room|rooms}"]

  sightseeing:
    name: sightseeing
    goal: find [{kind:plural}|places] to visit
    example: What can I see in Prague?
    found: I found {matches} [{kind:plural}|places] to visit {values}.
    top: The best rated is the {name_en}, open from {opens} to {closes}.
    title: What to see in {city}
    columns: {Place: "{name_en}", Kind: "{kind}", Open: "{opens}–{closes}", Entry: "{price:entry}", Rating: "{rating}"}
    user:
      - what [{kind:plural} can I visit|is there to see]?
      - I'd like to do some sightseeing
      - recommend some [{kind:plural}|places] to visit
      - what are the best [{kind:plural}|sights] to see?
      - show me tourist attractions
    slots:
      city:
        ask: ["In which city?", "Which city would you like to explore?"]
      kind:
        name: the kind of place
        ask: ["What kind of place: museums, monuments, parks, viewpoints or markets?"]
        phrase: ", only {kind:plural}"
        user: [", {kind:plural}", ", mainly {kind:plural}"]

  movie_showtimes:
    name: film showtimes
    goal: find [showtimes for “{movie}”|showtimes for {genre:a}|film showtimes]
    example: What films are on in Madrid today?
    found: I found {matches} {matches:screening|screenings} [of “{movie}”|of {genre:a}] {values}.
    top: "The first starts at {starts} at {cinema}: “{movie}”, for {price}."
    only: “{movie}” starts at {starts} at {cinema}, and a ticket costs {price}.
    title: Films in {city}[, {date:short}]
    columns: {Film: "{movie}", Genre: "{genre}", Cinema: "{cinema}", Starts: "{starts}", Price: "{price}"}
    user:
      - I want to see [the film {movie}|{genre:a} at the cinema|a movie]
      - what's on at the cinema?
      - movie showtimes
      - I'd like to go to the movies
      - which films are showing?
    slots:
      movie:
        name: the film
        ask: ["Which film would you like to see?", "What is the title of the film?"]
        phrase: ", the film “{movie}”"
        user: [", the film {movie}", ", to see {movie}"]
      genre:
        name: the genre
        ask: ["What kind of film do you feel like?", "Which genre: comedy, drama, action or something else?"]
        phrase: ", {genre:a},"
        user: [", {genre:a}", ", preferably {genre:a}"]
      cinema:
        name: the cinema
        ask: ["Which cinema: Aurora, Boreal or Cometa?"]
        phrase: at {cinema}
      city:
        ask: ["In which city?", "Which city do you want the showtimes for?"]
      date:
        ask: ["Which day would you like to go?", "For which date do you want the showtimes?"]

  theater_listings:
    name: theatre listings
    goal: find [a performance of “{show}”|{show_genre:a} on stage|a stage show]
    example: What's on at the theatre in London tomorrow?
    found: I found {matches} {matches:performance|performances} [of “{show}”|of {show_genre:a}] {values}.
    top: "The first starts at {starts} at the {theater}: “{show}”, from {price}."
    only: “{show}” starts at {starts} at the {theater}, with tickets from {price}.
    title: On stage in {city}[, {date:short}]
    columns: {Show: "{show}", Genre: "{show_genre}", Theatre: "{theater}", Starts: "{starts}", From: "{price}"}
    user:
      - I want to see [{show}|{show_genre:a}|a play] at the theatre
      - what's on at the theater?
      - theatre listings
      - I'd like to go to the theatre
      - which plays are on?
    slots:
      show:
        name: the show
        ask: ["Which show would you like to see?", "What is the title of the show?"]
        phrase: ", the show “{show}”"
        user: [", the show {show}", ", to see {show}"]
      show_genre:
        name: the kind of show
        ask: ["What kind of show: drama, musical, comedy, opera, dance or children's?"]
        phrase: ", {show_genre:a},"
        user: [", {show_genre:a}", ", preferably {show_genre:a}"]
      theater:
        name: the theatre
        ask: ["Which theatre: the Alameda, the Bellavista or the Coral?"]
        phrase: at the {theater}
      city:
        ask: ["In which city?", "Which city do you want the listings for?"]
      date:
        ask: ["Which day would you like to go?", "For which date do you want the listings?"]

words:
  car_type:
    small: {a: a small car}
    compact: {a: a compact car}
    family: {a: a family car}
    suv: {a: an SUV}
    van: {a: a van}
    luxury: {a: a luxury car}
    electric: {a: an electric car}
  office:
    airport: {at: at the airport}
    station: {at: at the train station}
    downtown: {at: in the city centre}
  sight:
    museum: {plural: museums}
    monument: {plural: monuments}
    park: {plural: parks}
    viewpoint: {plural: viewpoints}
    market: {plural: markets}
  movie_genre:
    drama: {a: a drama}
    action: {a: an action film}
    animation: {a: an animated film}
    horror: {a: a horror film}
    science_fiction: {a: a science fiction film}
    romance: {a: a romantic film}
    comedy: {a: a comedy}
    documentary: {a: a documentary}
  show_genre:
    drama: {a: a drama}
    musical: {a: a musical}
    comedy: {a: a comedy}
    opera: {a: an opera}
    dance: {a: a dance show}
    children: {a: a children's show}
  sky:
    sunny: {name: sunny, phrase: sunshine}
    partly_cloudy: {name: partly cloudy, phrase: sunny spells}
    cloudy: {name: cloudy, phrase: cloudy skies}
    showers: showers
    rain: rain
    snow: snow
  stops:
    0: {name: none, phrase: non-stop}
    1: {phrase: with one stop}
    2: {phrase: with two stops}
  days_later:
    -1: {name: " the day before", mark: " (−1)"}
    0: ""
    1: {name: " the next day", mark: " (+1)"}
    2: {name: " two days later", mark: " (+2)"}
  price:
    0: {entry: free}
