"""Finds the lines that neither read nor change the program's shared data. In doubt, a line does."""

import ast
from collections import deque
from typing import Any

#: The scheduler sees what these do, as it does with the student's own functions.
WATCHED = {"acquire", "release", "wait", "notify", "notify_all", "select", "process"}
CONTAINER_METHODS = {name for kind in (list, deque, dict, set, bytearray) for name in dir(kind)}
#: With these, a plain name or attribute may stand for more than it seems to.
TRICKS = {"setattr", "delattr", "vars", "globals", "locals", "exec", "eval", "__dict__", "__setattr__"}


class Source:
    def __init__(self, nodes: list[ast.AST]) -> None:
        functions = [node for node in nodes if isinstance(node, ast.FunctionDef)]
        at_start = {node for each in functions if each.name == "__init__" for node in ast.walk(each)}
        self._changing = {
            node.attr
            for node in nodes
            if isinstance(node, ast.Attribute) and not isinstance(node.ctx, ast.Load) and node not in at_start
        }
        self._watched = (WATCHED | {each.name for each in functions}) - CONTAINER_METHODS

    def is_local(self, node: ast.AST) -> bool:
        if isinstance(node, (ast.If, ast.While)):
            return isinstance(node.test, (ast.Constant, ast.Compare)) and self._is_plain(node.test)
        if isinstance(node, ast.Assign):
            return self._is_plain(node.value) and all(isinstance(target, ast.Name) for target in node.targets)
        if isinstance(node, (ast.Return, ast.Expr)):
            return self._is_plain(node.value)
        if isinstance(node, ast.With):
            return all(self._is_plain(item.context_expr) and not item.optional_vars for item in node.items)
        return isinstance(node, (ast.Try, ast.Pass, ast.Break, ast.Continue))

    def _is_plain(self, node: Any) -> bool:
        """No change to the program's data can change its value."""
        if isinstance(node, ast.Compare):
            by_identity = all(isinstance(operator, (ast.Is, ast.IsNot)) for operator in node.ops)
            return by_identity and all(map(self._is_plain, [node.left, *node.comparators]))
        if isinstance(node, ast.Attribute):
            return node.attr not in self._changing and self._is_plain(node.value)
        if isinstance(node, ast.Call):
            is_watched = isinstance(node.func, ast.Attribute) and node.func.attr in self._watched
            return is_watched and not node.keywords and all(map(self._is_plain, [node.func, *node.args]))
        return node is None or isinstance(node, (ast.Constant, ast.Name))


def local_lines(text: str) -> set[int]:
    nodes = list(ast.walk(ast.parse(text)))
    for node in nodes:
        name = getattr(node, "id", None) or getattr(node, "attr", None)
        if isinstance(node, (ast.Global, ast.Nonlocal)) or name in TRICKS:
            return set()
    source = Source(nodes)
    statements = [node for node in nodes if isinstance(node, ast.stmt)]
    return {each.lineno for each in statements} - {each.lineno for each in statements if not source.is_local(each)}
