"""Each mistake is made here as a learner would make it: in a plain loop over the rows."""

import numpy as np


def learner(x, y, alpha, steps, start=(0, 0), slip=None):
    (w, b), m = start, len(x)
    over = {"no_mean": 1, "no_half": m / 2, "half_kept": 2 * m}.get(slip, m)
    alpha = {"no_alpha": 1, "wrong_sign": -alpha}.get(slip, alpha)
    with np.errstate(all="ignore"):
        for _ in range(steps + {"one_short": -1, "one_more": 1}.get(slip, 0)):
            errors = w * x + b - y
            dw, db = np.sum(errors * (1 if slip == "no_x" else x)) / over, np.sum(errors) / over
            if slip == "b_from_new_w":
                db = np.sum((w - alpha * dw) * x + b - y) / m
            if slip == "w_from_new_b":
                dw = np.sum((w * x + (b - alpha * db) - y) * x) / m
            if slip == "slopes_swapped":
                dw, db = db, dw
            w, b = w - alpha * dw, b - alpha * db
        errors = errors if slip == "stale_cost" else w * x + b - y
        over = {"no_mean": 2, "no_mean_in_cost": 2, "no_half": m, "no_half_in_cost": m}
        cost = np.sum(errors**2) / over.get(slip, 2 * m)
    return (b, w, cost) if slip == "swapped" else (w, b, cost)
