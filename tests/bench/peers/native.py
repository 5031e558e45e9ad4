"""The native peers: `native.py PEER JOB FILE...` prints seconds and figures as JSON. Imports are not timed."""

import json
import sys
import time

import numpy as np

peer, job, paths = sys.argv[1], json.loads(sys.argv[2]), sys.argv[3:]
names = [job.get(role) for role in ("truth", "predicted", "weight", "key")]
names = [name for name in names if name] + [score["column"] for score in job["scores"]]
delimiter = job.get("delimiter", ",")


def names_in(position):
    if len(paths) == 1:
        return names
    return [job["key"], job["truth"]] if position else [name for name in names if name != job["truth"]]


def read_with_pandas(position, path):
    if path.endswith(".parquet"):
        return pd.read_parquet(path, columns=names)
    # The pyarrow engine is the faster one, but it fails on line breaks inside quotes.
    options = dict(sep=delimiter, decimal=job.get("decimal", "."), usecols=names_in(position))
    return pd.read_csv(path, engine="c" if job.get("multiline") else "pyarrow", **options)


def read_with_polars(position, path):
    if path.endswith(".parquet"):
        return pl.read_parquet(path, columns=names)
    return pl.read_csv(path, separator=delimiter, decimal_comma="decimal" in job, columns=names_in(position))


def rank_with_sklearn(is_positive, scores, weights):
    return [
        score(is_positive, scores, sample_weight=weights)
        for score in (metrics.roc_auc_score, metrics.average_precision_score)
    ]


def rank_with_numpy(is_positive, scores, weights):
    """One vectorised sort for each class, then searches in sorted order."""

    def side(mask):
        if weights is None:
            return np.sort(scores[mask]), None
        values = scores[mask]
        order = np.argsort(values)
        return values[order], np.concatenate(([0], np.cumsum(weights[mask][order])))

    def below(values, running, side_of_tie="left"):
        places = np.searchsorted(values, steps, side_of_tie)
        return places if running is None else running[places]

    (hits, hit_sums), (others, other_sums) = side(is_positive), side(~is_positive)
    starts = np.flatnonzero(np.concatenate(([True], hits[1:] != hits[:-1])))
    steps = hits[starts]
    positives = len(hits) if weights is None else hit_sums[-1]
    negatives = len(others) if weights is None else other_sums[-1]
    tp = positives - (starts if weights is None else hit_sums[starts])
    gained = tp - np.append(tp[1:], 0)
    under = below(others, other_sums)
    auc = (gained * (under + below(others, other_sums, "right"))).sum() / 2 / positives / negatives
    return [auc, (gained * tp / (tp + negatives - under)).sum() / positives]


def evaluate(read, join, rank):
    tables = [read(position, path) for position, path in enumerate(paths)]
    table = join(*tables) if len(tables) > 1 else tables[0]
    truth = table[job["truth"]]
    weights = table[job["weight"]].to_numpy() if "weight" in job else None
    agrees = (truth == table[job["predicted"]]).to_numpy() if "predicted" in job else None
    models = []
    for score in job["scores"]:
        positive = int(score["positive"]) if score["positive"].isdigit() else score["positive"]
        is_positive, scores = (truth == positive).to_numpy(), table[score["column"]].to_numpy()
        right = is_positive == (scores >= 0.5) if agrees is None else agrees
        models.append([np.average(right, weights=weights), *rank(is_positive, scores, weights)])
    if job.get("macro"):
        models = [np.mean(models, axis=0)]
    return [dict(zip(("accuracy", "roc_auc", "average_precision"), map(float, model))) for model in models]


if peer == "pandas":
    import pandas as pd
    from sklearn import metrics

    tools = read_with_pandas, lambda a, b: a.merge(b, on=job["key"]), rank_with_sklearn
else:
    import polars as pl

    tools = read_with_polars, lambda a, b: a.join(b, on=job["key"]), rank_with_numpy

start = time.perf_counter()
models = evaluate(*tools)
print(json.dumps({"seconds": time.perf_counter() - start, "models": models}))
