"""How often the right action is among a wizard's first suggestions, on the demo's scenarios (simulated).

    uv run python benchmarks/suggestions.py

Simulated users write sentences, which go through the real understanding. The wizard knows what they meant.
The right action is the rules' next one on that meaning, with its values and with no confirmation. The wizard
corrects understanding only when no suggestion is right, and that turn counts as a miss. With an error rate, a
noisy recogniser comes between user and understanding.
"""

import argparse
import json

from msgspec.structs import replace
from platformdirs import user_cache_path

from dm_engine.acts import Act, Acts, find
from dm_engine.dialog import State
from dm_engine.domain import load_domain
from dm_engine.simulation import ErrorModel, Simulator
from dm_engine.training import Models, cached_models
from dm_engine.wording import UserWording
from turnlab.wizards.suggestions import suggest


def gist(acts: Acts) -> Act:
    return find(acts, "deliver", "offer", "confirm", "request") or acts[0]


def ranks(models: Models, assistant: str, language: str, error_rate: float, dialogs: int) -> list[int | None]:
    agent, rules = models.agent(assistant, language), models.manager("rule", threshold=0)
    voice = UserWording(models.domain, language)
    simulator = Simulator(models.domain, models.graph, ErrorModel(error_rate), voice=voice, agent=agent)
    found: list[int | None] = []
    for index in range(dialogs):
        talk = simulator.meet("suggestions", index)
        start = State(models.domain, simulator.today, talk.goal.profile)
        while talk.open:
            meant = start.replay(replace(t, acts=t.truth, nbest=()) if t.truth else t for t in talk.turns)
            right = rules.decide(meant).acts
            offered = [gist(acts) for acts in suggest(models.graph, talk.state, agent.decide(talk.state))]
            found.append(offered.index(gist(right)) + 1 if gist(right) in offered else None)
            if found[-1] is None:
                talk.state = meant
            talk.reply(right)
    return found


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--assistant", default="hybrid")
    parser.add_argument("--dialogs", type=int, default=500)
    options = parser.parse_args()
    folder = user_cache_path("turnlab", ensure_exists=True) / "test-models"
    folder.mkdir(exist_ok=True)
    models = cached_models(load_domain("travel"), folder)
    for language in models.domain.languages:
        for rate in (0.0, 0.1):
            found = ranks(models, options.assistant, language, rate, options.dialogs)
            top = {f"top_{n}": round(sum(0 < (r or 0) <= n for r in found) / len(found), 3) for n in (1, 3)}
            print(
                json.dumps({"language": language, "error_rate": rate, "turns": len(found), **top}), flush=True
            )


if __name__ == "__main__":
    main()
