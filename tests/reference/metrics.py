"""Every metric of the registry, for tests/cpp/evaluation/reference.cpp. Keys are CASE.METRIC."""

import warnings

import numpy as np
import sklearn
import statsmodels
from recipe import Recipe, write_answers
from sklearn import metrics as m
from sklearn.dummy import DummyClassifier
from statsmodels.stats.contingency_tables import Table2x2
from statsmodels.stats.proportion import proportion_confint

warnings.simplefilter("ignore")


def trapezoid(truth, scores, w):
    precision, recall, _ = m.precision_recall_curve(truth, scores, sample_weight=w)
    return m.auc(recall, precision)


def averages(truth, predicted, w):
    found = {"accuracy": m.accuracy_score(truth, predicted, sample_weight=w)}
    for kind in ("macro", "weighted", "micro"):
        values = m.precision_recall_fscore_support(truth, predicted, average=kind, sample_weight=w)
        found |= {f"{kind}_{name}": value for name, value in zip(("precision", "recall", "f1"), values)}
    return found


def agreement(truth, predicted, w):
    return averages(truth, predicted, w) | {
        "balanced_accuracy": m.balanced_accuracy_score(truth, predicted, sample_weight=w),
        "mcc": m.matthews_corrcoef(truth, predicted, sample_weight=w),
        "kappa": m.cohen_kappa_score(truth, predicted, sample_weight=w),
    }


def binary(truth, predicted, scores, probabilities, w):
    """`scores` rise with the positive class, which is 1."""
    of = lambda metric, **options: metric(truth, predicted, sample_weight=w, **options)
    lr_positive, lr_negative = of(m.class_likelihood_ratios)
    precision, recall, _ = m.precision_recall_curve(truth, scores, sample_weight=w)
    fpr, tpr, _ = m.roc_curve(truth, scores, sample_weight=w, drop_intermediate=False)
    return agreement(truth, predicted, w) | {
        "precision": of(m.precision_score),
        "recall": of(m.recall_score),
        "specificity": of(m.recall_score, pos_label=0),
        "npv": of(m.precision_score, pos_label=0),
        "fpr": 1 - of(m.recall_score, pos_label=0),
        "fnr": 1 - of(m.recall_score),
        "f1": of(m.f1_score),
        "f_beta": of(m.fbeta_score, beta=2),
        "youden_j": of(m.balanced_accuracy_score, adjusted=True),
        "lr_positive": lr_positive,
        "lr_negative": lr_negative,
        "prevalence": np.average(truth, weights=w),
        "roc_auc": m.roc_auc_score(truth, scores, sample_weight=w),
        "average_precision": m.average_precision_score(truth, scores, sample_weight=w),
        "pr_auc_trapezoid": m.auc(recall, precision),
        "log_loss": m.log_loss(truth, probabilities, sample_weight=w),
        "brier": m.brier_score_loss(truth, probabilities, sample_weight=w),
        "best": [np.nanmax(2 * precision * recall / (precision + recall)), max(tpr - fpr), min(np.hypot(fpr, 1 - tpr))],
    }


def intervals(truth, predicted, counts):
    (tn, fp), (fn, tp) = m.confusion_matrix(truth, predicted, sample_weight=counts)
    shares = {
        "accuracy": (tp + tn, fp + fn),
        "precision": (tp, fp),
        "recall": (tp, fn),
        "specificity": (tn, fp),
        "npv": (tn, fn),
    }
    found = {f"{name}.ci": proportion_confint(a, a + b, method="wilson") for name, (a, b) in shares.items()}
    for name, table in {"lr_positive": [[tp, fn], [fp, tn]], "lr_negative": [[fn, tp], [tn, fp]]}.items():
        if np.min(table) > 0:
            found[f"{name}.ci"] = Table2x2(np.array(table)).riskratio_confint()
    return found


def binary_case(seed, rows, percent, levels, lift, weighting=None):
    make = Recipe(seed)
    truth = make.truth(rows, percent)
    scores = make.scores(truth, levels, lift)
    w = make.weights(rows, 5, {"counts": 1, "weights": 7}[weighting]) if weighting else None
    predicted = (scores >= 0.5).astype(int)
    found = binary(truth, predicted, scores, scores, w)
    if weighting != "weights":
        found |= intervals(truth, predicted, w)
    if rows < 10000:
        found |= prefixed("swapped", binary(1 - truth, 1 - predicted, -scores, 1 - scores, w))
    return found


def mean_areas(truth, scores, w):
    """With a column of 0 and 1 in `truth` for each class or label."""
    return {
        "roc_auc": m.roc_auc_score(truth, scores, sample_weight=w),
        "weighted_roc_auc": m.roc_auc_score(truth, scores, sample_weight=w, average="weighted"),
        "average_precision": m.average_precision_score(truth, scores, sample_weight=w),
        "pr_auc_trapezoid": np.mean([trapezoid(*pair, w) for pair in zip(truth.T, scores.T)]),
    }


def multiclass_case(seed, rows, classes, levels, lift, counted=False):
    make = Recipe(seed)
    truth = np.minimum(make.classes(rows, classes + 2), classes - 1)
    columns = [make.scores(truth, levels, lift, code) for code in range(classes)]
    scores = np.column_stack(columns) / sum(columns)[:, None]
    if counted:
        counts = make.weights(rows, 5).astype(int)
        truth, scores = np.repeat(truth, counts), np.repeat(scores, counts, axis=0)
    predicted = scores.argmax(axis=1)
    dummy = DummyClassifier().fit(scores, truth)
    opened = binary((truth == 1).astype(int), (predicted == 1).astype(int), scores[:, 1], scores[:, 1], None)
    return (
        agreement(truth, predicted, None)
        | mean_areas(np.eye(classes)[truth], scores, None)
        | prefixed("opened", opened)
        | {
            "roc_auc_hand_till": m.roc_auc_score(truth, scores, multi_class="ovo"),
            "top_k_accuracy": m.top_k_accuracy_score(truth, scores, k=5 if classes > 5 else 2),
            "log_loss": m.log_loss(truth, scores),
            "brier": m.brier_score_loss(truth, scores),
            "confusion": m.confusion_matrix(truth, predicted),
            "class_f1": m.f1_score(truth, predicted, average=None),
            "class_roc_auc": m.roc_auc_score(truth, scores, multi_class="ovr", average=None),
            "baseline.accuracy": m.accuracy_score(truth, dummy.predict(scores)),
            "baseline.macro_f1": m.f1_score(truth, dummy.predict(scores), average="macro"),
            "baseline.log_loss": m.log_loss(truth, dummy.predict_proba(scores)),
            "baseline.brier": m.brier_score_loss(truth, dummy.predict_proba(scores)),
        }
    )


def multilabel_case(seed, rows, percents):
    make = Recipe(seed)
    labels = [(truth := make.truth(rows, percent), make.scores(truth, 30, 25)) for percent in percents]
    truth, scores = (np.column_stack(columns) for columns in zip(*labels))
    w = make.weights(rows, 5, 7)
    predicted = (scores >= 0.5).astype(int)
    return (
        averages(truth, predicted, w)
        | mean_areas(truth, scores, w)
        | {
            "hamming_loss": m.hamming_loss(truth, predicted, sample_weight=w),
            "log_loss": np.mean([m.log_loss(*label, sample_weight=w) for label in labels]),
            "brier": np.mean([m.brier_score_loss(*label, sample_weight=w) for label in labels]),
            "class_f1": m.f1_score(truth, predicted, average=None, sample_weight=w),
            "stricter.accuracy": m.accuracy_score(truth, scores >= 0.6, sample_weight=w),
            "baseline.accuracy": m.accuracy_score(truth, np.tile(np.array(percents) > 50, (rows, 1)), sample_weight=w),
        }
    )


def prefixed(prefix, answers):
    return {f"{prefix}.{key}": value for key, value in answers.items()}


cases = {
    "distinct": binary_case(1, 500, 30, 1000000, 500000),
    "ties": binary_case(2, 2000, 50, 4, 1),
    "rare": binary_case(3, 300, 2, 1000, 1000),
    "weights": binary_case(4, 600, 40, 100, 40, "weights"),
    "counts": binary_case(5, 400, 40, 50, 20, "counts"),
    "million": binary_case(6, 1000000, 20, 300000, 150000),
    "seven_classes": multiclass_case(7, 1500, 7, 1000, 600),
    "tied_classes": multiclass_case(8, 1500, 4, 2, 1, counted=True),
    "labels": multilabel_case(9, 500, [10, 35, 70]),
}
answers = {key: value for name, found in cases.items() for key, value in prefixed(name, found).items()}
write_answers(__file__, f"scikit-learn {sklearn.__version__} and statsmodels {statsmodels.__version__}", answers)
