"""Pursues a scenario card's objectives in ordinary sentences. The sentences are model-written."""

import re

from dm_engine.domain import load_domain

MAX_TURNS = 10
OPENINGS = {
    "city_approaches": (
        "How can I get to {destination} by {transport}?",
        "¿Cómo puedo llegar a {destination} en {transport}?",
    ),
    "flight_schedules": ("I'm looking for a flight to {destination}", "Busco un vuelo a {destination}"),
    "weather_forecast": ("What will the weather be like in {city}?", "¿Qué tiempo va a hacer en {city}?"),
    "car_rental": ("I'd like to rent {car_type} in {city}", "Quiero alquilar {car_type} en {city}"),
    "hotel_booking": ("I need a hotel in {city}", "Necesito un hotel en {city}"),
    "sightseeing": ("What is worth visiting in {city}?", "¿Qué se puede visitar en {city}?"),
    "movie_showtimes": ("I want to go to the cinema in {city}", "Quiero ir al cine en {city}"),
    "theater_listings": ("What's on at the theatre in {city}?", "¿Qué hay en el teatro en {city}?"),
}
PHRASES = {
    "city": ("in {}", "en {}"),
    "origin": ("from {}", "desde {}"),
    "destination": ("to {}", "a {}"),
    "transport": ("by {}", "en {}"),
    "date": ("on {}", "el {}"),
    "end_date": ("until {}", "hasta el {}"),
    "time": ("from {} onwards", "a partir de las {}"),
    "arrival_time": ("arriving by {}", "que llegue antes de las {}"),
    "ticket_class": ("in {}", "en {}"),
    "pickup_date": ("picking it up on {}", "para recoger el {}"),
    "dropoff_date": ("returning it on {}", "para devolver el {}"),
    "driver_age": ("I am {} years old", "tengo {} años"),
    "cinema": ("at {}", "en el {}"),
    "theater": ("at the {}", "en el {}"),
    "name": ("at {}", "en el {}"),
    "company": ("with {}", "con {}"),
    "check_in": ("arriving on {}", "con entrada el {}"),
    "check_out": ("leaving on {}", "con salida el {}"),
    "people": ("for {} people", "para {} personas"),
    "rooms": ("{} rooms", "{} habitaciones"),
    "category": ("with {} stars", "de {} estrellas"),
}
WORDS = {
    "yes": ("Yes, that's right", "Sí, eso es"),
    "no": ("No", "No"),
    "any": ("It doesn't matter", "Me da igual"),
}
LEFT_FOR_QUESTIONS = {"people", "rooms", "driver_age"}


def read_card(page, language):
    """Each objective's task, and its values as the card on the page words them."""
    title = page.locator(".scenario-title").inner_text()
    scenario = next(s for s in load_domain("travel").scenarios.values() if s.title[language] == title)
    sentences = page.locator(".scenario-objectives li").all_inner_texts()
    for objective, sentence in zip(scenario.objectives, sentences, strict=True):
        pattern = re.sub(r"\\{(\w+)(:\w+)?\\}", r"(?P<\1>.+?)", re.escape(objective.text[language]))
        values = re.fullmatch(pattern, sentence).groupdict()
        yield objective.task, values


class Traveller:
    """Knows what the assistant means from the acts of its stored turn, as a person would from its words."""

    def __init__(self, person):
        self.person, self.side = person, ("en", "es").index(person.language)

    def follow_card(self):
        goals = self.person.stored()["objectives"]
        for (task, values), goal in zip(
            read_card(self.person.page, self.person.language), goals, strict=True
        ):
            self.pursue(task, values, goal["slots"])

    def pursue(self, task, values, goal):
        opening = OPENINGS[task][self.side]
        details = [slot for slot in values if f"{{{slot}}}" not in opening and slot not in LEFT_FOR_QUESTIONS]
        words = f"{opening.removesuffix('?').format(**values)} {self.phrase(values, details)}".strip()
        text = opening = f"{words}?" if opening.endswith("?") else words
        for _ in range(MAX_TURNS):
            self.person.say(text)
            acts = self.person.stored()["turns"][-1]["acts"]
            if not (text := self.reply(acts, task, values, goal, opening)):
                return

    def reply(self, acts, task, values, goal, opening):
        """What to say next, or None once the objective is met."""
        acts = [act for act in acts if act["act"] in ("deliver", "confirm", "request")]
        if not acts or any(act.get("task") != task for act in acts):
            return opening
        kind, heard = acts[0]["act"], {}
        if kind == "request":
            asked = [act["slot"] for act in acts if act.get("slot") in values]
            return self.phrase(values, asked) or self.fallback(acts[0].get("slot"), goal)
        for act in acts:
            heard |= act.get("slots") or ({act["slot"]: act["value"]} if "value" in act else {})
        checked = goal if kind == "deliver" else heard.keys() & goal.keys()
        if wrong := [slot for slot in checked if heard.get(slot) != goal[slot]]:
            return f"{WORDS['no'][self.side]}, {self.phrase(values, wrong) or opening}"
        return None if kind == "deliver" else WORDS["yes"][self.side]

    def fallback(self, slot, goal):
        """The card gives no words for this slot, except that it may say "today"."""
        return ("today", "hoy")[self.side] if slot == "date" and slot in goal else WORDS["any"][self.side]

    def phrase(self, values, slots):
        known = (slot for slot in slots if slot in values)
        return ", ".join(PHRASES.get(slot, ("{}", "{}"))[self.side].format(values[slot]) for slot in known)
