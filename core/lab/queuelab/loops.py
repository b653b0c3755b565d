"""Compiles the student's file so that the scheduler hears of every round of every loop."""

import ast
from types import CodeType


def compile_with_visible_loops(source: str, file: str) -> CodeType:
    """`while True: pass` on one line is a jump to itself, which Python does not report. So it gets something to do."""
    code: CodeType = compile(source, file, "exec")
    tree = ast.parse(source)
    loops = [node for node in ast.walk(tree) if isinstance(node, ast.While) and node.body[0].lineno == node.lineno]
    for loop in loops:
        loop.body.insert(0, ast.copy_location(ast.Expr(ast.List([], ast.Load())), loop.body[0]))
    if loops:
        code = compile(ast.fix_missing_locations(tree), file, "exec")
    return code
