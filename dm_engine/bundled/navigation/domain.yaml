# In-car destination setting, after the task of Watanabe et al. (2014). The paper's rules were not
# published: these are ours. The region, its places and its traffic are fictional.
format: 1
name: navigation
languages: [en, es]

types:
  purpose: {values: [destination, waypoint, save, show]}
  place:
    values: [Aldmoor Airport, Central Station, Ferry Terminal, Lakeside Stadium, Botanic Garden,
             Maritime Museum, Old Lighthouse, Riverside Mall, University Campus, Saint Brida Hospital,
             Convention Center, Heron Beach, City Zoo, Castle Ruins, Opera House, Aquarium, Town Hall,
             Public Library, Golf Club, Observatory]
  town: {values: [Aldmoor, Brackenby, Corvane, Dunmere, Eastwold, Fenwyck, Galdon, Hartsea, Ivelmouth, Kestwick]}
  street:
    values: [Acacia Road, Bridge Street, Chapel Lane, Harbour Way, Kiln Street, Larch Avenue, Meadow Road,
             Mill Lane, Orchard Street, Quarry Road, Tanner Street, Willow Avenue]
  house_number: {kind: number, minimum: 1, maximum: 300}
  category:
    values: [gas_station, charging_point, parking, restaurant, cafe, supermarket, pharmacy, hotel, atm,
             car_wash]
  area: {values: [here, destination, route]}
  position: {kind: number, minimum: 1, maximum: 5}
  favorite: {values: [home, work, gym, school, parents]}
  preference: {values: [fastest, shortest, eco, no_tolls, no_highways, no_ferries]}
  topic: {values: [arrival_time, distance, traffic, next_turn]}
  route_part: {values: [route, waypoint]}

tasks:
  place:
    command: true
    slots:
      place: {type: place, required: true}
      purpose: {type: purpose, required: true}
  address:
    command: true
    slots:
      town: {type: town, required: true}
      street: {type: street, required: true}
      number: {type: house_number, required: true}
      purpose: {type: purpose, required: true}
  town_center:
    command: true
    slots:
      town: {type: town, required: true}
      purpose: {type: purpose, required: true}
  nearby:
    command: true
    slots:
      category: {type: category, required: true}
      area: {type: area, required: true, default: here, if_any: here}
      item: {type: position, required: true, if_any: 1, within: [category, area]}
      purpose: {type: purpose, required: true}
  saved_place:
    command: true
    slots:
      favorite: {type: favorite, required: true}
      purpose: {type: purpose, required: true}
  recent_place:
    command: true
    slots:
      item: {type: position, required: true, if_any: 1}
      purpose: {type: purpose, required: true}
  forget_place:
    command: true
    slots:
      favorite: {type: favorite, required: true}
  route_option:
    command: true
    slots:
      preference: {type: preference, required: true}
  route_info:
    command: true
    slots:
      topic: {type: topic, required: true}
  cancel:
    command: true
    slots:
      part: {type: route_part, required: true}
