"""Fits one linear model, and scales it so that its scores are log-odds."""

from collections import Counter
from collections.abc import Collection, Sequence
from itertools import chain
from typing import Any

import numpy as np
from scipy.optimize import minimize
from scipy.sparse import csr_matrix
from scipy.special import log_expit, log_softmax
from sklearn.preprocessing import MultiLabelBinarizer
from sklearn.svm import LinearSVC

from skill.understanding.free.model import BEFORE_WEIGHTS, BETWEEN_ROWS, SCALE

Example = tuple[set[str], Collection[str], bool]  # features, labels, and whether it is held out
_SLACK, _SMALLEST_WEIGHT = 1.5, 0.12


def fitted(examples: Sequence[Example], is_one_of: bool) -> tuple[list[str], list[float], str]:
    """What a `Head` is made from."""
    counts = Counter(feature for features, _, _ in examples for feature in features)
    known = sorted(name for name, count in counts.items() if count > 1 or name.startswith("="))
    column = {name: at for at, name in enumerate(known)}
    rows = [
        sorted(column[name] for name in features if name in column) for features, _, _ in examples
    ]
    lengths = [len(row) for row in rows]
    values = np.repeat([len(features) ** -0.5 for features, _, _ in examples], lengths)
    seen = csr_matrix(
        (values, list(chain(*rows)), np.cumsum([0, *lengths])), (len(rows), len(known))
    )
    binarizer = MultiLabelBinarizer()
    wanted = binarizer.fit_transform([labels for _, labels, _ in examples])
    is_held = np.array([held for _, _, held in examples])

    weights, biases = _margins(seen[~is_held], wanted[~is_held])
    slope, shift = _calibration(seen[is_held] @ weights + biases, wanted[is_held], is_one_of)
    weights, biases = _margins(seen, wanted)
    stored = np.rint(weights * slope * SCALE).astype(int)
    table = (
        name + BEFORE_WEIGHTS + " ".join(f"{at} {row[at]}" for at in np.flatnonzero(row))
        for name, row in zip(known, stored, strict=True)
        if row.any()
    )
    shifted = np.round(biases * slope + shift, 2).tolist()
    return list(binarizer.classes_), shifted, BETWEEN_ROWS.join(sorted(table))


def _margins(seen: Any, wanted: Any) -> tuple[Any, Any]:
    """One label against the rest, without the weights that hardly matter."""
    machines = [
        LinearSVC(C=_SLACK, tol=0.05, dual=True, random_state=0).fit(seen, one) for one in wanted.T
    ]
    weights = np.stack([one.coef_[0] for one in machines], axis=1)
    weights[abs(weights) < _SMALLEST_WEIGHT] = 0
    return weights, np.array([one.intercept_[0] for one in machines])


def _calibration(margins: Any, wanted: Any, is_one_of: bool) -> tuple[float, float]:
    def surprise(scaling: Any) -> float:
        scores = margins * scaling[0] + scaling[1]
        if is_one_of:
            return float(-(log_softmax(scores, axis=1) * wanted).sum() / len(wanted))
        return float(-log_expit(scores * (2 * wanted - 1)).sum() / len(wanted))

    slope, shift = minimize(surprise, [3, 0], bounds=[(1, 12), (-3, 3)]).x
    return float(slope), float(shift)
