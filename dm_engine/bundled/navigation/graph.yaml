# The rule-based manager: nodes are system actions, arcs are user intentions, deliveries are goals.
# An arc that joins several intentions is the shortcut for a user who says them in one turn.

place_name:
  do: request(place, place)
  on:
    inform(place): place_found
    inform(place) + inform(purpose=destination): place_destination
    inform(place) + inform(purpose=waypoint): place_waypoint
    inform(place) + inform(purpose=save): place_save
    inform(place) + inform(purpose=show): place_show
place_found:
  do: request(place, purpose)
  on:
    inform(purpose=destination): place_destination
    inform(purpose=waypoint): place_waypoint
    inform(purpose=save): place_save
    inform(purpose=show): place_show
place_destination: {do: deliver(place)}
place_waypoint: {do: deliver(place)}
place_save: {do: deliver(place)}
place_show: {do: deliver(place)}

address_town:
  do: request(address, town)
  on:
    inform(town): address_street
    inform(town) + inform(street): address_number
address_street:
  do: request(address, street)
  on:
    inform(street): address_number
address_number:
  do: request(address, number)
  on:
    inform(number): address_found
    inform(number) + inform(purpose=destination): address_destination
    inform(number) + inform(purpose=waypoint): address_waypoint
    inform(number) + inform(purpose=save): address_save
    inform(number) + inform(purpose=show): address_show
address_found:
  do: request(address, purpose)
  on:
    inform(purpose=destination): address_destination
    inform(purpose=waypoint): address_waypoint
    inform(purpose=save): address_save
    inform(purpose=show): address_show
address_destination: {do: deliver(address)}
address_waypoint: {do: deliver(address)}
address_save: {do: deliver(address)}
address_show: {do: deliver(address)}

town_name:
  do: request(town_center, town)
  on:
    inform(town): town_found
    inform(town) + inform(purpose=destination): town_destination
    inform(town) + inform(purpose=waypoint): town_waypoint
    inform(town) + inform(purpose=save): town_save
    inform(town) + inform(purpose=show): town_show
town_found:
  do: request(town_center, purpose)
  on:
    inform(purpose=destination): town_destination
    inform(purpose=waypoint): town_waypoint
    inform(purpose=save): town_save
    inform(purpose=show): town_show
town_destination: {do: deliver(town_center)}
town_waypoint: {do: deliver(town_center)}
town_save: {do: deliver(town_center)}
town_show: {do: deliver(town_center)}

nearby_category:
  do: request(nearby, category)
  on:
    inform(category) + inform(area=here): near_here_list
    inform(category) + inform(area=destination): near_destination_list
    inform(category) + inform(area=route): along_route_list
near_here_list:
  do: offer(nearby, item)
  on:
    select(item): near_here_found
    select(item) + inform(purpose=destination): near_here_destination
    select(item) + inform(purpose=waypoint): near_here_waypoint
    select(item) + inform(purpose=save): near_here_save
    select(item) + inform(purpose=show): near_here_show
near_here_found:
  do: request(nearby, purpose)
  on:
    inform(purpose=destination): near_here_destination
    inform(purpose=waypoint): near_here_waypoint
    inform(purpose=save): near_here_save
    inform(purpose=show): near_here_show
near_here_destination: {do: deliver(nearby)}
near_here_waypoint: {do: deliver(nearby)}
near_here_save: {do: deliver(nearby)}
near_here_show: {do: deliver(nearby)}

near_destination_list:
  do: offer(nearby, item)
  on:
    select(item): near_destination_found
    select(item) + inform(purpose=destination): near_destination_destination
    select(item) + inform(purpose=waypoint): near_destination_waypoint
    select(item) + inform(purpose=save): near_destination_save
    select(item) + inform(purpose=show): near_destination_show
near_destination_found:
  do: request(nearby, purpose)
  on:
    inform(purpose=destination): near_destination_destination
    inform(purpose=waypoint): near_destination_waypoint
    inform(purpose=save): near_destination_save
    inform(purpose=show): near_destination_show
near_destination_destination: {do: deliver(nearby)}
near_destination_waypoint: {do: deliver(nearby)}
near_destination_save: {do: deliver(nearby)}
near_destination_show: {do: deliver(nearby)}

along_route_list:
  do: offer(nearby, item)
  on:
    select(item): along_route_found
    select(item) + inform(purpose=destination): along_route_destination
    select(item) + inform(purpose=waypoint): along_route_waypoint
    select(item) + inform(purpose=save): along_route_save
    select(item) + inform(purpose=show): along_route_show
along_route_found:
  do: request(nearby, purpose)
  on:
    inform(purpose=destination): along_route_destination
    inform(purpose=waypoint): along_route_waypoint
    inform(purpose=save): along_route_save
    inform(purpose=show): along_route_show
along_route_destination: {do: deliver(nearby)}
along_route_waypoint: {do: deliver(nearby)}
along_route_save: {do: deliver(nearby)}
along_route_show: {do: deliver(nearby)}

saved_name:
  do: request(saved_place, favorite)
  on:
    inform(favorite): saved_found
    inform(favorite) + inform(purpose=destination): saved_destination
    inform(favorite) + inform(purpose=waypoint): saved_waypoint
    inform(favorite) + inform(purpose=save): saved_save
    inform(favorite) + inform(purpose=show): saved_show
saved_found:
  do: request(saved_place, purpose)
  on:
    inform(purpose=destination): saved_destination
    inform(purpose=waypoint): saved_waypoint
    inform(purpose=save): saved_save
    inform(purpose=show): saved_show
saved_destination: {do: deliver(saved_place)}
saved_waypoint: {do: deliver(saved_place)}
saved_save: {do: deliver(saved_place)}
saved_show: {do: deliver(saved_place)}

recent_list:
  do: offer(recent_place, item)
  on:
    select(item): recent_found
    select(item) + inform(purpose=destination): recent_destination
    select(item) + inform(purpose=waypoint): recent_waypoint
    select(item) + inform(purpose=save): recent_save
    select(item) + inform(purpose=show): recent_show
recent_found:
  do: request(recent_place, purpose)
  on:
    inform(purpose=destination): recent_destination
    inform(purpose=waypoint): recent_waypoint
    inform(purpose=save): recent_save
    inform(purpose=show): recent_show
recent_destination: {do: deliver(recent_place)}
recent_waypoint: {do: deliver(recent_place)}
recent_save: {do: deliver(recent_place)}
recent_show: {do: deliver(recent_place)}

forget_name:
  do: request(forget_place, favorite)
  on:
    inform(favorite): forget
forget: {do: deliver(forget_place)}

prefer_what:
  do: request(route_option, preference)
  on:
    inform(preference=fastest): prefer_fastest
    inform(preference=shortest): prefer_shortest
    inform(preference=eco): prefer_eco
    inform(preference=no_tolls): prefer_no_tolls
    inform(preference=no_highways): prefer_no_highways
    inform(preference=no_ferries): prefer_no_ferries
prefer_fastest: {do: deliver(route_option)}
prefer_shortest: {do: deliver(route_option)}
prefer_eco: {do: deliver(route_option)}
prefer_no_tolls: {do: deliver(route_option)}
prefer_no_highways: {do: deliver(route_option)}
prefer_no_ferries: {do: deliver(route_option)}

tell_what:
  do: request(route_info, topic)
  on:
    inform(topic=arrival_time): tell_arrival_time
    inform(topic=distance): tell_distance
    inform(topic=traffic): tell_traffic
    inform(topic=next_turn): tell_next_turn
tell_arrival_time: {do: deliver(route_info)}
tell_distance: {do: deliver(route_info)}
tell_traffic: {do: deliver(route_info)}
tell_next_turn: {do: deliver(route_info)}

cancel_what:
  do: request(cancel, part)
  on:
    inform(part=route): cancel_route
    inform(part=waypoint): cancel_waypoint
cancel_route: {do: deliver(cancel)}
cancel_waypoint: {do: deliver(cancel)}
