"""Stored answers for thresholds and calibration. tests/cpp/support/decision_cases.hpp makes the same inputs."""

import numpy as np
import sklearn
import statsmodels
import statsmodels.api as sm
from recipe import Recipe, write_answers
from scipy.special import logit
from sklearn import metrics
from sklearn.calibration import calibration_curve
from statsmodels.stats.contingency_tables import Table2x2
from statsmodels.stats.proportion import proportion_confint

PREVALENCE, MISS_COST, FALSE_ALARM_COST = 0.02, 25, 1.5
answers = {}


def case(rows, levels, divisor=None):
    recipe = Recipe(7)
    truth = recipe.truth(rows, 30)
    scores = recipe.scores(truth, levels, levels // 2)
    return truth, scores, recipe.weights(rows, 5, divisor) if divisor else np.ones(rows)


def choose(key, truth, scores, weights, positive, prevalence):
    """Each goal's threshold, from scikit-learn's counts at every observed score and just above the highest."""
    fpr, tpr, thresholds = metrics.roc_curve(truth, scores, sample_weight=weights, drop_intermediate=False)
    thresholds[0] = np.nextafter(thresholds[1], np.inf)
    recall, specificity = (tpr, 1 - fpr) if positive == 1 else (1 - fpr, tpr)
    own = np.average(truth == positive, weights=weights)
    share = prevalence or own
    tp, fp, fn = recall * share, (1 - specificity) * (1 - share), (1 - recall) * share
    flagged = np.round((recall * own + (1 - specificity) * (1 - own)) * weights.sum(), 6)
    observed = np.arange(len(thresholds)) > 0

    def best(*merits, allowed=np.True_):
        places = np.flatnonzero(allowed & np.ones_like(observed))
        ranked = (thresholds, observed, *(np.round(merit, 13) for merit in reversed(merits)))
        return thresholds[places[np.lexsort([one[places] for one in ranked])[-1]]] if len(places) else np.nan

    answers[key] = [
        best(2 * tp / (2 * tp + fp + fn)),
        best(5 * tp / (5 * tp + fp + 4 * fn)),
        best(recall + specificity),
        best(-np.hypot(1 - recall, 1 - specificity)),
        best(specificity, recall, allowed=recall >= 0.9 - 1e-13),
        best(recall, specificity, allowed=(tp > 0) & (tp >= 0.8 * (tp + fp) - 1e-15)),
        best(recall, specificity, allowed=(tp > 0) & (specificity >= 0.95 - 1e-13)),
        best(flagged, allowed=(flagged > 0) & (flagged <= 300)),
        best(-(MISS_COST * fn + FALSE_ALARM_COST * fp)),
    ]


def at_prevalence(key, truth, scores, weights):
    own = np.average(truth, weights=weights)
    moved = weights * np.where(truth == 1, PREVALENCE / own, (1 - PREVALENCE) / (1 - own))
    flagged = (scores >= 0.5).astype(int)
    _, fp, fn, _ = metrics.confusion_matrix(truth, flagged, sample_weight=moved, normalize="all").ravel()
    answers[f"{key}.at_prevalence"] = [
        metrics.precision_score(truth, flagged, sample_weight=moved),
        metrics.precision_score(truth, flagged, sample_weight=moved, pos_label=0),
        metrics.f1_score(truth, flagged, sample_weight=moved),
        MISS_COST * fn + FALSE_ALARM_COST * fp,
        metrics.average_precision_score(truth, scores, sample_weight=moved),
    ]


def net_benefit(key, truth, probability):
    benefits = []
    for risk in (0.25, 0.4, 0.6):
        _, fp, _, tp = metrics.confusion_matrix(truth, probability >= risk - 1e-12, normalize="all").ravel()
        benefits.append(tp - fp * risk / (1 - risk))
    answers[key] = benefits


def logistic(key, truth, probability, weights=None):
    """The slope and the intercept, each followed by its interval."""
    x = logit(probability)
    fit = lambda design, **more: sm.GLM(truth, design, sm.families.Binomial(), freq_weights=weights, **more).fit(
        method="newton", tol=1e-13, maxiter=100
    )
    slope, intercept = fit(sm.add_constant(x)), fit(np.ones(len(x)), offset=x)
    answers[f"{key}.slope"] = [slope.params[1], *slope.conf_int()[1]]
    answers[f"{key}.intercept"] = [intercept.params[0], *intercept.conf_int()[0]]


def calibration(key, truth, probability):
    logistic(key, truth, probability)
    for strategy, bins in (("uniform", 10), ("quantile", 7)):
        observed, predicted = calibration_curve(truth, probability, n_bins=bins, strategy=strategy)
        edges = np.linspace(0, 1, bins + 1)
        edges = edges if strategy == "uniform" else np.percentile(probability, edges * 100)
        sizes = np.unique(np.searchsorted(edges[1:-1], probability), return_counts=True)[1]
        answers[f"{key}.{strategy}.observed"] = observed
        answers[f"{key}.{strategy}.predicted"] = predicted
        answers[f"{key}.{strategy}.low"] = proportion_confint(np.round(observed * sizes), sizes, method="wilson")[0]
        answers[f"{key}.{strategy}.ece"] = np.average(abs(observed - predicted), weights=sizes)


cases = {
    "ties": case(2000, 8),
    "fine": case(30_000, 1_000_000),
    "counts": case(500, 40, 1),
    "weights": case(900, 40, 7),
    "million": case(1_000_000, 200),
}
for name, (truth, scores, weights) in cases.items():
    at_prevalence(name, truth, scores, weights)
    for positive in (0, 1):
        key = f"{name}.{positive}"
        choose(f"{key}.thresholds", truth, scores, weights, positive, None)
        choose(f"{key}.thresholds_at_prevalence", truth, scores, weights, positive, PREVALENCE)
        happened, probability = (truth == positive).astype(int), scores if positive else 1 - scores
        if name == "weights":
            happened, probability, kept = (one[weights > 0] for one in (happened, probability, weights))
            logistic(key, happened, probability, kept)
        else:
            calibration(key, *(np.repeat(one, weights.astype(int)) for one in (happened, probability)))
        if name == "ties":
            net_benefit(f"{key}.net_benefit", happened, probability)

truth, scores, _ = cases["ties"]
tn, fp, fn, tp = metrics.confusion_matrix(truth, scores >= 0.5).ravel()
odds = lambda table: np.array(Table2x2(table).riskratio_confint()) * PREVALENCE / (1 - PREVALENCE)
answers["ties.precision_interval"] = 1 - 1 / (1 + odds([[tp, fn], [fp, tn]]))
answers["ties.npv_interval"] = sorted(1 / (1 + odds([[fn, tp], [tn, fp]])))

recipe = Recipe(11)
truth = recipe.classes(1500, 4)
scores = np.column_stack([recipe.scores(truth, 50, 30, code) for code in range(4)])
calibration("top_label", (scores.argmax(axis=1) == truth).astype(int), scores.max(axis=1))

write_answers(__file__, f"scikit-learn {sklearn.__version__} and statsmodels {statsmodels.__version__}", answers)
