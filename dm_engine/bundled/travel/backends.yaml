# Every table is fictional, and written by tools/travel_tables.
tables:
  ways: {origin: city, destination: city, transport: transport, minutes: minutes, price: money}
  routes: {origin: city, destination: city, timetable: number, minutes: minutes, shift: number, stops: number,
           fare: money}
  departures: {timetable: number, departs: time, days: weekdays, airline: text, demand: number}
  cabins: {ticket_class: ticket_class, markup: number}
  climate: {city: city, month: number, usual_low: number, usual_high: number, regime: text}
  weather: {regime: text, turn: number, sky: text, warmer: number, rain: number}
  offices: {city: city, company: company, office: office, markup: number}
  cars: {company: company, car_type: car_type, seats: number, minimum_age: age, rate: money}
  hotels: {city: city, name: hotel, category: stars, sleeps: number, rating: number, price: money}
  sights: {city: city, place: number, rating: number, price: money}
  places: {place: number, kind: sight, name_en: text, name_es: text, opens: time, closes: time}
  cinemas: {city: city, cinema: cinema, programme: number, price: money}
  screenings: {programme: number, movie: movie, genre: movie_genre, starts: time, days: weekdays}
  theaters: {city: city, theater: theater, programme: number, price: money}
  performances: {programme: number, show: show, show_genre: show_genre, starts: time, days: weekdays}

tasks:
  city_approaches:
    tables: [ways]
    match: {destination: destination, origin: origin, transport: transport}
    order: [minutes]
    relax: [transport]
    pick: transport

  flight_schedules:
    tables: [routes, departures, cabins]
    match:
      origin: origin
      destination: destination
      ticket_class: ticket_class
      days: {weekday_of: date}
      departs: {at_least: time}
      arrives: {at_most: arrival_time}
      arrives_on: arrival_date
    assume: {ticket_class: economy}
    compute:
      arrives: {add_minutes: [departs, minutes, shift]}
      days_later: {midnights_passed: [departs, minutes, shift]}
      arrives_on: {add_days: [date, days_later]}
      price: {rounded_product: [fare, demand, markup]}
    order: [departs]
    relax: [time, arrival_time, arrival_date]

  weather_forecast:
    tables: [climate, weather]
    match: {city: city, month: {month_of: date}, turn: {cycle_of: date}}
    each_day: [date, end_date]
    compute:
      low: {sum: [usual_low, warmer]}
      high: {sum: [usual_high, warmer]}
    relax: []

  car_rental:
    tables: [offices, cars]
    match: {city: city, company: company, office: office, car_type: car_type, minimum_age: {at_most: driver_age}}
    compute:
      days: {days_between: [pickup_date, dropoff_date]}
      price: {rounded_product: [rate, markup]}
      total: {product: [price, days]}
    order: [price]

  hotel_booking:
    tables: [hotels]
    match: {city: city, name: name, category: category, beds: {at_least: people}}
    compute:
      beds: {product: [sleeps, rooms]}
      nights: {days_between: [check_in, check_out]}
      total: {product: [price, nights, rooms]}
    order: [-rating, price]
    relax: [category, name]
    pick: name

  sightseeing:
    tables: [sights, places]
    match: {city: city, kind: kind}
    order: [-rating]

  movie_showtimes:
    tables: [cinemas, screenings]
    match: {city: city, cinema: cinema, movie: movie, genre: genre, days: {weekday_of: date}, starts: {at_least: time}}
    order: [starts]
    relax: [cinema, time, genre, movie]
    pick: movie

  theater_listings:
    tables: [theaters, performances]
    match:
      city: city
      theater: theater
      show: show
      show_genre: show_genre
      days: {weekday_of: date}
      starts: {at_least: time}
    order: [starts]
    relax: [theater, time, show_genre, show]
    pick: show
