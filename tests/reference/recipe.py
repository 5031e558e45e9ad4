"""Shared by the generators: inputs that tests/cpp/support/recipe.hpp makes too, and the answers' format."""

from pathlib import Path

import numpy as np


class Recipe:
    def __init__(self, seed):
        self.state = seed

    def below(self, bound):
        self.state = self.state * 48271 % 2147483647
        return self.state % bound

    def truth(self, rows, percent):
        return np.array([int(self.below(100) < percent) for _ in range(rows)])

    def classes(self, rows, count):
        return np.array([self.below(count) for _ in range(rows)])

    def scores(self, truth, levels, lift, code=1):
        steps = [1 + self.below(levels) + self.below(levels) + (lift if actual == code else 0) for actual in truth]
        return np.array(steps) / (2 * levels + lift)

    def weights(self, rows, bound, divisor=1):
        return np.array([self.below(bound) for _ in range(rows)]) / divisor


def write_answers(script, tools, answers):
    """Writes TOPIC.txt beside the script TOPIC.py: a line for each key, with its number or numbers."""
    script = Path(script)
    lines = [f"# Written by {script.name} with {tools}."]
    for key, numbers in answers.items():
        lines.append(" ".join([key, *(repr(float(number)) for number in np.ravel(numbers))]))
    script.with_suffix(".txt").write_text("\n".join(lines) + "\n")
