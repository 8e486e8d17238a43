"""Exact linear algebra in whole numbers. An *equation* is a weight for each sign, then a constant: they sum to zero."""

from collections.abc import Iterable, Sequence
from math import gcd

from webapp.tricks.claims import Equation
from webapp.tricks.signs import Vector, dot


class Span:
    """The affine span of the vectors added so far, held as the equations that all of them satisfy."""

    def __init__(self, size: int) -> None:
        self._equations = [[int(row == column) for column in range(size + 1)] for row in range(size + 1)]
        self._combined = self._combine()

    def __len__(self) -> int:
        """How many equations are left."""
        return len(self._equations)

    def add(self, vector: Vector) -> bool:
        """Widen the span to take in a vector, and say whether it had to."""
        point = (*vector, 1)
        if not dot(self._combined, point):
            return False
        errors = [dot(equation, point) for equation in self._equations]
        broken = next(index for index, error in enumerate(errors) if error)
        pivot, pivot_error = self._equations.pop(broken), errors.pop(broken)
        for index, error in enumerate(errors):
            if error:
                self._equations[index] = _cancelled(self._equations[index], error, pivot, pivot_error)
        self._combined = self._combine()
        return True

    def _combine(self) -> list[int]:
        """One equation that holds exactly when all do: each gets its own digit, in a base too large to carry."""
        width = max((sum(map(abs, equation)) for equation in self._equations), default=0).bit_length()
        weights = [1 << width * index for index in range(len(self._equations))]
        return [dot(column, weights) for column in zip(*self._equations, strict=True)]


def reduced(equations: Iterable[Equation]) -> list[Equation]:
    """The same conditions in reduced row echelon form, each in lowest terms with its first weight positive."""
    rows: dict[int, Sequence[int]] = {}  # By the column of the first weight.
    for equation in equations:
        new: Sequence[int] = equation
        for column, row in rows.items():
            if new[column]:
                new = _cancelled(new, new[column], row, row[column])
        if any(new):
            first = next(column for column, weight in enumerate(new) if weight)
            for column, row in rows.items():
                if row[first]:
                    rows[column] = _cancelled(row, row[first], new, new[first])
            rows[first] = new
    return [tuple(weight if row[first] > 0 else -weight for weight in row) for first, row in sorted(rows.items())]


def _cancelled(row: Sequence[int], error: int, pivot: Sequence[int], pivot_error: int) -> list[int]:
    """The combination of two rows in which their errors cancel, in lowest terms."""
    mended = [a * pivot_error - b * error for a, b in zip(row, pivot, strict=True)]
    divisor = gcd(*mended)
    return [number // divisor for number in mended] if divisor > 1 else mended
