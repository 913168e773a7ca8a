# The tables are fictional. tools/navigation_tables writes them. Tasks that are not listed look nothing up.
tables:
  places: {place: place, town: town, km: number, minutes: minutes}
  streets: {town: town, street: street, km: number, minutes: minutes}
  towns: {town: town, km: number, minutes: minutes}
  nearby: {category: category, area: area, item: position, name: text, km: number}
  saved: {favorite: favorite, number: house_number, street: street, town: town, km: number, minutes: minutes}
  recent: {item: position, name: text, town: town, km: number, minutes: minutes}
  route: {topic: topic, amount: number}

tasks:
  place:
    tables: [places]
    match: {place: place}
  address:
    tables: [streets]
    match: {town: town, street: street}
  town_center:
    tables: [towns]
    match: {town: town}
  nearby:
    tables: [nearby]
    match: {category: category, area: area, item: item}
    order: [item]
  saved_place:
    tables: [saved]
    match: {favorite: favorite}
  recent_place:
    tables: [recent]
    match: {item: item}
    order: [item]
  route_info:
    tables: [route]
    match: {topic: topic}
