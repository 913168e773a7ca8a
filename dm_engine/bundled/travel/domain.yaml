# Travel planning: the eight tasks of Griol, Callejas and Quesada (2021), section 4.
# The cities are real. Every company, venue, title, schedule, price and forecast is fictional.
format: 1
name: travel
languages: [en, es]

types:
  city:
    values: [Madrid, Barcelona, Granada, Seville, Valencia, Bilbao, Malaga, Zaragoza, Alicante, Palma,
             Santiago de Compostela, Salamanca, Cordoba, Lisbon, Porto, London, Manchester, Edinburgh,
             Dublin, Paris, Lyon, Marseille, Brussels, Amsterdam, Berlin, Munich, Frankfurt, Hamburg,
             Zurich, Geneva, Vienna, Prague, Budapest, Warsaw, Copenhagen, Stockholm, Oslo, Helsinki,
             Rome, Milan, Venice, Florence, Naples, Athens, Istanbul, New York, Boston, Washington,
             Chicago, Miami, Los Angeles, San Francisco, Seattle, Toronto, Mexico City, Bogota, Lima,
             Buenos Aires, Tokyo, Sydney]
  day: {kind: date}
  forecast_day: {kind: date, maximum: 5}
  hour: {kind: time}
  transport: {values: [plane, train, bus, car]}
  ticket_class: {values: [economy, business, first]}
  car_type: {values: [small, compact, family, suv, van, luxury, electric]}
  company: {values: [Rodavia, Larkwheel, Autolince, Zumbacar]}
  office: {values: [airport, station, downtown]}
  age: {kind: number, minimum: 18, maximum: 99}
  hotel:
    values: [Hotel Almendro, Hotel Brisamar, Hotel Candil, Hotel Duna, Hotel Tamarindo, Hotel Farolillo,
             Hotel Girasol, Hotel Hiedra, Hotel Jacaranda, Hotel Mirlo]
  stars: {kind: number, minimum: 1, maximum: 5}
  rooms: {kind: number, minimum: 1, maximum: 9}
  people: {kind: number, minimum: 1, maximum: 20}
  sight: {values: [museum, monument, park, viewpoint, market]}
  cinema: {values: [Cinema Aurora, Cinema Boreal, Cinema Cometa]}
  movie:
    values: [The Glass Orchard, Iron Tide, Penguins on Strike, The Ninth Staircase, Orbit of Ashes,
             Letters to Marta, My Uncle the Spy, Beneath the Reef]
  movie_genre: {values: [drama, action, animation, horror, science_fiction, romance, comedy, documentary]}
  theater: {values: [Alameda Theater, Bellavista Theater, Coral Theater]}
  show:
    values: [The Clockmaker's Daughter, Lanterns, A Wedding Too Many, The Salt Queen, Barefoot Steps,
             The Paper Dragon]
  show_genre: {values: [drama, musical, comedy, opera, dance, children]}

tasks:
  city_approaches:
    slots:
      destination: {type: city, required: true, carry: [destination, city]}
      origin: {type: city, profile: position, differs: destination}
      transport: {type: transport, profile: transport}
  flight_schedules:
    slots:
      destination: {type: city, required: true, carry: [destination, city]}
      origin: {type: city, required: true, profile: position, differs: destination}
      date: {type: day, required: true, if_any: today+1}
      time: {type: hour}
      arrival_date: {type: day, not_before: date}
      arrival_time: {type: hour}
      ticket_class: {type: ticket_class, profile: ticket_class}
  weather_forecast:
    slots:
      city: {type: city, required: true, carry: [destination, city]}
      date: {type: forecast_day, required: true, if_any: today}
      end_date: {type: forecast_day, not_before: date}
  car_rental:
    slots:
      city: {type: city, required: true, carry: [destination, city]}
      pickup_date: {type: day, required: true, if_any: today+1}
      dropoff_date: {type: day, required: true, not_before: pickup_date}
      car_type: {type: car_type, required: true, if_any: any}
      driver_age: {type: age, required: true}
      company: {type: company}
      office: {type: office}
  hotel_booking:
    slots:
      city: {type: city, required: true, carry: [destination, city]}
      check_in: {type: day, required: true, if_any: today+1}
      check_out: {type: day, required: true, after: check_in}
      people: {type: people, required: true}
      rooms: {type: rooms, required: true, if_any: 1}
      category: {type: stars}
      name: {type: hotel, within: [category]}
  sightseeing:
    slots:
      city: {type: city, required: true, carry: [destination, city]}
      kind: {type: sight}
  movie_showtimes:
    slots:
      city: {type: city, required: true, carry: [destination, city]}
      date: {type: day, required: true, if_any: today}
      time: {type: hour}
      genre: {type: movie_genre}
      cinema: {type: cinema}
      movie: {type: movie, within: [genre]}
  theater_listings:
    slots:
      city: {type: city, required: true, carry: [destination, city]}
      date: {type: day, required: true, if_any: today}
      time: {type: hour}
      show_genre: {type: show_genre}
      theater: {type: theater}
      show: {type: show, within: [show_genre]}

profiles:
  visitor: {position: Madrid}
  student: {position: Granada, transport: bus, ticket_class: economy}
  executive: {position: London, transport: plane, ticket_class: business}
  family: {position: Valencia, transport: car, ticket_class: economy}
  retiree: {position: Paris, transport: train, ticket_class: first}
