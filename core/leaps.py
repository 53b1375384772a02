"""Many steps at once, on a bowl.

There each step is the one before it times a fixed matrix M. So 2n steps are n steps, plus those
same n steps times Mⁿ, and any number of steps is a sum of such doublings.
"""

import numpy as np

from .arrays import Floats, Ints
from .bowl import Bowl
from .updates import Update, step_matrix


def leap(bowl: Bowl, update: Update, alphas: Floats, first_step: Floats, counts: Ints) -> Floats:
    """How far each number of steps in `counts` goes, given how far the first one does."""
    matrices = np.array([step_matrix(update, bowl.hessian, alpha) for alpha in alphas.flat])
    block = first_step.reshape(len(first_step), -1).T[..., None]  # by run, then by parameter
    at_rest = ~block.any(axis=1, keepdims=True)
    matrices = np.where(at_rest, 0, matrices)  # or an overflow times 0 would move it to NaN
    moves = np.zeros((*block.shape[:2], len(counts)))
    for bit in range(int(counts.max()).bit_length()):
        moves = np.where(counts >> bit & 1, block + matrices @ moves, moves)
        block, matrices = block + matrices @ block, matrices @ matrices
    return np.asarray(moves.T.reshape(len(counts), *first_step.shape))
