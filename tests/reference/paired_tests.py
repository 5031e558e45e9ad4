"""statsmodels' and scikit-learn's answers for comparisons and groups."""

import numpy as np
import sklearn
import statsmodels.api as sm
from recipe import Recipe, write_answers
from sklearn import metrics
from statsmodels.stats.contingency_tables import mcnemar
from statsmodels.stats.meta_analysis import combine_effects
from statsmodels.stats.multitest import multipletests
from statsmodels.stats.proportion import proportion_confint, proportions_chisquare

answers = {}

# Each is the cases that only a gets right, those that only b does, and p.
for name, (only_a, only_b) in {
    "small": (1, 7),
    "even": (12, 12),
    "one_sided": (0, 30),
    "million": (500_900, 499_100),
    "billions": (2_000_060_000, 1_999_940_000),
}.items():
    answers[f"mcnemar.{name}"] = [only_a, only_b, mcnemar([[0, only_a], [only_b, 0]], exact=True).pvalue]

answers["holm.p"] = [0.04, 0.001, 0.03, 0.6, 0.03, 0.011, 0.9]
answers["holm.adjusted"] = multipletests(answers["holm.p"], method="holm")[1]


def two_models(rows, levels):
    recipe = Recipe(11)
    truth = recipe.truth(rows, 35)
    a = recipe.scores(truth, levels, levels // 2)
    b = (a + recipe.scores(truth, levels, levels // 5)) / 2
    return recipe, truth, a, b


def placements(truth, scores):
    """How far each case moves the AUC, by counting pairs."""
    wins = (np.sign(scores[truth == 1][:, None] - scores[truth == 0]) + 1) / 2
    shifts = np.zeros(len(truth))
    shifts[truth == 1] = (wins.mean(axis=1) - wins.mean()) / wins.shape[0]
    shifts[truth == 0] = (wins.mean(axis=0) - wins.mean()) / wins.shape[1]
    return shifts


def cluster_test(values, clusters):
    fit = sm.OLS(values, np.ones(len(values))).fit(cov_type="cluster", cov_kwds={"groups": clusters}, use_t=True)
    return [fit.params[0], *fit.conf_int()[0], fit.pvalues[0]]


for name, rows, levels in [("ties", 400, 5), ("million", 1_000_000, 1000)]:
    _, truth, a, b = two_models(rows, levels)
    right_a, right_b = (a >= 0.5) == truth, (b >= 0.5) == truth
    table = metrics.confusion_matrix(right_a, right_b)
    answers[f"accuracy.{name}"] = [right_a.mean() - right_b.mean(), mcnemar(table, exact=True).pvalue]

recipe, truth, a, b = two_models(400, 5)
clusters = recipe.classes(400, 25)
answers["clustered.accuracy"] = cluster_test(((a >= 0.5) == truth) * 1.0 - ((b >= 0.5) == truth), clusters)
difference = metrics.roc_auc_score(truth, a) - metrics.roc_auc_score(truth, b)
answers["clustered.roc_auc"] = cluster_test(difference + 400 * (placements(truth, a) - placements(truth, b)), clusters)

recipe, truth, scores, _ = two_models(900, 5)
sites = recipe.classes(900, 3)
parts = [(truth[sites == site], scores[sites == site]) for site in range(3)]
found = np.array([(score[actual == 1] >= 0.5).sum() for actual, score in parts])
positives = np.array([actual.sum() for actual, _ in parts])
aucs = np.array([metrics.roc_auc_score(*part) for part in parts])
variances = np.array(
    [
        sum((placements(*part)[part[0] == side] * size).var(ddof=1) / size for side, size in enumerate(np.bincount(part[0])))
        for part in parts
    ]
)
answers["groups.recall"] = found / positives
answers["groups.recall.low"], answers["groups.recall.high"] = proportion_confint(found, positives, method="wilson")
answers["groups.recall.p"] = proportions_chisquare(found, positives)[1]
answers["groups.f1"] = [metrics.f1_score(actual, score >= 0.5) for actual, score in parts]
answers["groups.roc_auc"] = aucs
answers["groups.roc_auc.spread"] = [aucs.mean(), aucs.std(ddof=1)]
pooled = combine_effects(np.log(aucs / (1 - aucs)), variances / (aucs * (1 - aucs)) ** 2, method_re="dl")
answers["groups.roc_auc.p"] = pooled.test_homogeneity().pvalue

write_answers(__file__, f"statsmodels {sm.__version__} and scikit-learn {sklearn.__version__}", answers)
