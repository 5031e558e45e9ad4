"""Writes the sample files in web/samples from data sets that scikit-learn ships.

    micromamba create -p ./.python -c conda-forge scikit-learn pandas
    .python/bin/python scripts/make-samples.py
"""

from pathlib import Path

import numpy as np
import pandas as pd
from sklearn.datasets import load_breast_cancer, load_diabetes, load_digits
from sklearn.dummy import DummyClassifier
from sklearn.ensemble import AdaBoostClassifier, RandomForestClassifier
from sklearn.linear_model import LogisticRegression
from sklearn.model_selection import StratifiedKFold, cross_val_predict, train_test_split
from sklearn.neighbors import KNeighborsClassifier
from sklearn.pipeline import make_pipeline
from sklearn.preprocessing import StandardScaler
from sklearn.svm import LinearSVC
from sklearn.tree import DecisionTreeClassifier

SAMPLES = Path(__file__).resolve().parent.parent / "web" / "samples"
SEED = 42
FOLDS = StratifiedKFold(5, shuffle=True, random_state=SEED)


def breast_cancer() -> pd.DataFrame:
    features, benign = load_breast_cancer(return_X_y=True, as_frame=True)
    train, test, train_benign, test_benign = train_test_split(features, benign, test_size=0.2, random_state=SEED)
    # On these unscaled features the default solver stops short of the optimum, at a point that varies by machine.
    model = LogisticRegression(max_iter=10000, solver="newton-cholesky").fit(train, train_benign)
    return pd.DataFrame(
        {
            "id": test.index + 1,
            "diagnosis": np.where(test_benign, "benign", "malignant"),
            # Rounding must not turn a near certainty into 0 or 1, which has no logit.
            "p_malignant": model.predict_proba(test)[:, 0].round(6).clip(1e-6, 1 - 1e-6),
        }
    )


def digits() -> pd.DataFrame:
    """The images are blurred to 4 x 4 pixels, so that there are mistakes to look at."""
    data = load_digits()
    features = data.images.reshape(-1, 4, 2, 4, 2).mean(axis=(2, 4)).reshape(-1, 16)
    train, test, train_digit, test_digit = train_test_split(features, data.target, test_size=0.2, random_state=SEED)
    model = LogisticRegression(C=0.02, max_iter=10000).fit(train, train_digit)
    probabilities = {f"prob_{digit}": p for digit, p in enumerate(model.predict_proba(test).round(4).T)}
    return pd.DataFrame({"actual": test_digit, "predicted": model.predict(test), **probabilities})


def patients(features: pd.DataFrame) -> dict[str, pd.Series]:
    return {"id": features.index + 1, "age": features.age.astype(int), "sex": features.sex.map({1: "A", 2: "B"})}


def screening() -> pd.DataFrame:
    features, progression = load_diabetes(return_X_y=True, as_frame=True, scaled=False)
    rapid = progression > progression.quantile(0.93)
    model = make_pipeline(StandardScaler(), LogisticRegression())
    fold = np.empty(len(rapid), dtype=int)
    for number, (_, held_out) in enumerate(FOLDS.split(features, rapid), start=1):
        fold[held_out] = number
    return pd.DataFrame(
        {
            **patients(features),
            "fold": fold,
            "actual": np.where(rapid, "rapid", "usual"),
            "p_rapid": cross_val_predict(model, features, rapid, cv=FOLDS, method="predict_proba")[:, 1].round(5),
        }
    )


def seven_classifiers() -> pd.DataFrame:
    features, progression = load_diabetes(return_X_y=True, as_frame=True, scaled=False)
    above_average = (progression > progression.mean()).astype(int)
    # The dummy ranks nothing, so it has no score; a linear SVC has a margin and no probability.
    classifiers = {
        "dummy": (DummyClassifier(strategy="most_frequent"), None),
        "logistic": (LogisticRegression(), "predict_proba"),
        "linear_svc": (LinearSVC(random_state=SEED), "decision_function"),
        "knn": (KNeighborsClassifier(25), "predict_proba"),
        "tree": (DecisionTreeClassifier(min_samples_leaf=45, random_state=SEED), "predict_proba"),
        "forest": (RandomForestClassifier(101, random_state=SEED), "predict_proba"),
        "adaboost": (AdaBoostClassifier(random_state=SEED), "predict_proba"),
    }
    columns = {**patients(features), "actual": above_average}
    for name, (classifier, method) in classifiers.items():
        model = make_pipeline(StandardScaler(), classifier)
        columns[f"{name}_pred"] = cross_val_predict(model, features, above_average, cv=FOLDS)
        if method is None:
            continue
        scores = cross_val_predict(model, features, above_average, cv=FOLDS, method=method).round(4)
        if method == "predict_proba":
            columns[f"{name}_prob"] = scores[:, 1]
        else:
            columns[f"{name}_score"] = scores
    return pd.DataFrame(columns)


for make in (breast_cancer, digits, screening, seven_classifiers):
    path = SAMPLES / f"{make.__name__.replace('_', '-')}.csv"
    make().to_csv(path, index=False, float_format="%g", lineterminator="\n")
