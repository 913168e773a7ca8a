"""The confidence scores of the simulated recognisers, beside DSTC2's real ones.

    python benchmarks/confidences.py PATH_TO_DSTC2

A concept is a task's name, a value, a yes or a no. Its confidence is the summed score of the readings that
hold it. Each recogniser is run on the travel domain's simulated users, at the corpus's concept error rate.
"""

import argparse
import json
from pathlib import Path

import numpy as np
from sklearn.metrics import roc_auc_score

from dm_engine.acts import GIVES_VALUE
from dm_engine.corpora import read_corpus
from dm_engine.domain import load_domain
from dm_engine.graph import rule_graph
from dm_engine.managers import RuleManager, RuleSettings
from dm_engine.simulation import RECOGNISERS, Simulator, recogniser

QUANTILES = (0.1, 0.25, 0.5, 0.75, 0.9)


def concepts(acts):
    """By subject, so that another value for the same subject is one substitution."""
    found = {}
    for act in acts:
        if act.act in GIVES_VALUE and act.slot:
            found["slot", act.slot] = act.value
        elif act.act in ("affirm", "negate"):
            found["verdict"] = act.act
        elif act.act == "start":
            found["task"] = act.task
    return found


def describe(records):
    meant, errors, missed, recovered, scores, right = 0, 0, 0, 0, [], []
    for turn in (turn for record in records for turn in record.turns if turn.truth is not None):
        truth, best = concepts(turn.truth), concepts(turn.acts)
        readings = [(reading.score, concepts(reading.acts).items()) for reading in turn.nbest]
        meant += len(truth)
        errors += sum(truth.get(subject) != best.get(subject) for subject in truth | best)
        for concept in truth.items() - best.items():
            missed += 1
            recovered += any(concept in held for _, held in readings)
        for concept in best.items():
            scores.append(sum(score for score, held in readings if concept in held))
            right.append(concept in truth.items())
    scores, right = np.array(scores), np.array(right)
    figures = {
        "concept_error_rate": errors / meant,
        "auc": roc_auc_score(right, scores),
        "recall_in_nbest": recovered / missed,
        "mean_confidence": scores.mean(),
        "precision": right.mean(),
        "right_quantiles": np.quantile(scores[right], QUANTILES),
        "wrong_quantiles": np.quantile(scores[~right], QUANTILES),
    }
    return {"concepts": meant} | {name: np.round(value, 3).tolist() for name, value in figures.items()}


def main():
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("corpus", type=Path)
    parser.add_argument("--dialogs", type=int, default=2000)
    options = parser.parse_args()
    real = describe(read_corpus("dstc2", options.corpus))
    print(json.dumps({"source": "DSTC2", **real}))
    domain = load_domain("travel")
    graph = rule_graph(domain)
    manager = RuleManager(graph, RuleSettings())
    for name in RECOGNISERS:
        simulator = Simulator(domain, graph, recogniser(name, real["concept_error_rate"]))
        dialogs = (simulator.dialog(manager, "rule", "confidences", n) for n in range(options.dialogs))
        print(json.dumps({"source": f"{name} (simulated)", **describe(dialogs)}))


if __name__ == "__main__":
    main()
