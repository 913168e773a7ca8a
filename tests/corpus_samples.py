"""Tiny made-up corpora in each native format: a user asks for a table, and may name an area at once."""

import gzip
import json

AREAS = ("north", "south", "east")


def save(path, value, *, lines=False):
    path.parent.mkdir(parents=True, exist_ok=True)
    text = "".join(json.dumps(each) + "\n" for each in value) if lines else json.dumps(value, indent=1)
    path.write_bytes(gzip.compress(text.encode()) if path.suffix == ".gz" else text.encode())
    return path


def story(n):
    """Each turn's speaker, words, act and value."""
    area = AREAS[n % 3]
    asking = [("user", "a table please", None, None), ("system", "Where?", "request", None)]
    return [
        *asking[: 2 * (n % 2)],
        ("user", f"in the {area}", "inform", area),
        ("system", "Kumo.", "offer", "Kumo"),
    ]


def slot_of(act):
    return "name" if act == "offer" else "area"


def sgd(n, *, acts=True):
    turns = []
    for speaker, words, act, value in story(n):
        actions = (
            [{"act": act.upper(), "slot": slot_of(act), "values": [value] if value else []}] if act else []
        )
        frame = {"service": "Food_1" if acts else "food"}
        if speaker == "user":
            said = {"area" if acts else "food-area": [value]} if value else {}
            frame["state"] = {"active_intent": "Find", "slot_values": said}
            actions += [] if turns else [{"act": "INFORM_INTENT", "slot": "intent", "values": ["Find"]}]
        elif act == "offer":
            frame["service_call"] = {"method": "Find", "parameters": {"area": AREAS[n % 3]}}
            frame["service_results"] = [{"name": value}]
        frames = [frame | {"actions": actions if acts else []}]
        turns.append({"speaker": speaker.upper(), "utterance": words, "frames": frames})
    return {"dialogue_id": f"d{n}", "turns": turns}


def multiwoz_acts(n):
    return {
        at: {
            "dialog_act": {
                f"Food-{(act or 'inform').title()}": [[slot_of(act), value or "?"] if act else ["none"] * 2]
            }
        }
        for at, (_, _, act, value) in enumerate(story(n))
    }


def convlab(n, split="train"):
    turns = []
    for speaker, words, act, value in story(n):
        native = {"intent": act or "inform", "domain": "food", "slot": slot_of(act) if act else ""}
        acts = {"binary": [], "categorical": [native | ({"value": value} if value else {})]}
        state = {"state": {"food": {"area": value or ""}}} if speaker == "user" else {}
        turns.append({"speaker": speaker, "utterance": words, "dialogue_acts": acts, **state})
    return {"dialogue_id": f"d{n}", "data_split": split, "turns": turns}


def dstc2(n):
    """Only the recogniser's words have the area. Then the user doesn't care about the food."""
    area = AREAS[n % 3]

    def exchange(asked, words, *acts):
        heard = [
            {"asr-hyp": text, "score": score} for text, score in ((words, -0.1), ("uh", -3), (words, -3))
        ]
        live = {"asr-hyps": heard, "slu-hyps": [{"slu-hyp": list(acts), "score": 0.9}]}
        return {"output": {"transcript": "?", "dialog-acts": [asked]}, "input": {"live": live}}

    turns = [
        exchange({"act": "welcomemsg", "slots": []}, f"in the {area}"),
        exchange(
            {"act": "request", "slots": [["slot", "food"]]},
            "whatever",
            {"act": "inform", "slots": [["this", "dontcare"]]},
        ),
    ]
    labels = [
        {"goal-labels": goal, "transcription": "secret", "semantics": {"json": []}}
        for goal in ({"area": area}, {"area": area, "food": "dontcare"})
    ]
    return {
        "log": {"session-id": f"d{n}", "caller-id": f"c{n % 4}", "turns": turns},
        "label": {"turns": labels, "task-information": {"feedback": {"success": n % 2 == 0}}},
    }


def star(n, level="Complete", tasks=("book",)):
    """What the wizard says depends on what the query returned."""
    outcome = "full" if n % 2 else "free"
    events = [
        {"Agent": "User", "Action": "utter", "Text": "a table please"},
        {"Agent": "Wizard", "Action": "query", "Constraints": [{"Size": "2"}]},
        {"Agent": "KnowledgeBase", "Action": "return_item", "Item": {"Message": outcome}, "TotalItems": -1},
        {"Agent": "Wizard", "Action": "request_suggestions", "Text": f"secret {outcome}"},
        {"Agent": "Wizard", "Action": "pick_suggestion", "ActionLabel": f"say_{outcome}", "Text": outcome},
        {"Agent": "Wizard", "Action": "utter", "Text": "Enjoy!"},
    ]
    scenario = {"MultiTask": len(tasks) > 1, "WizardCapabilities": [{"Task": task} for task in tasks]}
    return {"DialogueID": n, "CompletionLevel": level, "Scenario": scenario, "Events": events}


def write_corpus(kind, folder, numbers, suffix=""):
    """Returns the file that holds the dialogs."""
    if kind in ("dstc2", "star"):
        return save(
            folder / f"part.jsonl{suffix}", map(dstc2 if kind == "dstc2" else star, numbers), lines=True
        )
    if kind == "multiwoz":
        save(folder / f"dialog_acts.json{suffix}", {f"d{n}": multiwoz_acts(n) for n in numbers})
    dialogs = [convlab(n) if kind == "convlab" else sgd(n, acts=kind == "sgd") for n in numbers]
    return save(folder / f"dialogues{'' if kind == 'convlab' else '_001'}.json{suffix}", dialogs)
