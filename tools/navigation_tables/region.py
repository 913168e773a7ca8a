"""The invented names of the navigation domain's region."""

PLACES = {
    "Aldmoor Airport": "Eastwold",
    "Central Station": "Aldmoor",
    "Ferry Terminal": "Ivelmouth",
    "Lakeside Stadium": "Dunmere",
    "Botanic Garden": "Aldmoor",
    "Maritime Museum": "Ivelmouth",
    "Old Lighthouse": "Hartsea",
    "Riverside Mall": "Brackenby",
    "University Campus": "Corvane",
    "Saint Brida Hospital": "Aldmoor",
    "Convention Center": "Eastwold",
    "Heron Beach": "Hartsea",
    "City Zoo": "Brackenby",
    "Castle Ruins": "Galdon",
    "Opera House": "Corvane",
    "Aquarium": "Hartsea",
    "Town Hall": "Aldmoor",
    "Public Library": "Aldmoor",
    "Golf Club": "Fenwyck",
    "Observatory": "Kestwick",
}
SAVED = {
    "home": (27, "Larch Avenue", "Brackenby"),
    "work": (140, "Harbour Way", "Ivelmouth"),
    "gym": (8, "Kiln Street", "Aldmoor"),
    "school": (51, "Meadow Road", "Brackenby"),
    "parents": (3, "Chapel Lane", "Fenwyck"),
}
RECENT = {
    "Pellam Dental": "Aldmoor",
    "Norvik Tennis": "Dunmere",
    "Tamsin Vets": "Brackenby",
    "Ostrell Bakery": "Corvane",
    "Verrin Bowling": "Galdon",
}
FACTS = {"arrival_time": 34, "distance": 29, "traffic": 6, "next_turn": 400}
"""Minutes to go, kilometres to go, minutes of delay, and metres to the turn."""

BRANDS = (
    "Kestrel", "Juniper", "Marlow", "Bramble", "Foxglove", "Halcyon", "Linden", "Pemberly", "Quillon",
    "Rowan", "Saffron", "Thistle", "Umber", "Vesper", "Wexley", "Yarrow", "Zephyr", "Cobalt", "Dunlin",
    "Ember", "Garnet", "Indigo", "Jasper", "Lantern", "Nimbus", "Osprey", "Pippin", "Sorrel", "Tansy",
    "Alder",
)  # fmt: skip
TRADES = {
    "gas_station": ("Fuel", "Oil", "Services"),
    "charging_point": ("Volt", "Charge", "Power"),
    "parking": ("Parking", "Garage", "Yard"),
    "restaurant": ("Grill", "Bistro", "Kitchen", "Trattoria"),
    "cafe": ("Coffee", "Espresso", "Roasters"),
    "supermarket": ("Market", "Foods", "Grocers"),
    "pharmacy": ("Pharma", "Health", "Remedies"),
    "hotel": ("Inn", "Lodge", "Suites"),
    "atm": ("Bank", "Credit", "Trust"),
    "car_wash": ("Wash", "Shine", "Suds"),
}
