"""The runtime of the code lab. A task's driver imports these names; docs/code-tasks.md explains them."""

from .case import Case
from .lab import case, rush
from .lunch import Rush

__all__ = ["Case", "Rush", "case", "rush"]
