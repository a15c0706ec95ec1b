"""Runs a notebook's code, and leaves out the cells that do not parse and the statements that fail."""

import _ast

# The judge puts this, and the cell's number, on a line before each cell.
HEADING = "# lockjudge: cell "
DEFINITIONS = ("def solution(", "def solution ", "solution =", "solution=")
# `from __future__ import annotations` sets this flag, which must reach later statements.
LAZY_ANNOTATIONS = 0x1000000


class Notebook:
    def __init__(self, name: str, namespace: "dict[str, object]") -> None:
        self.name, self.namespace, self.flags = name, namespace, 0
        self.left_out: set[int] = set()
        # An earlier `solution` never stands in for a later one that fails.
        self.error_in_solution: BaseException | None = None

    def run(self, source: str) -> None:
        lines = source.split("\n")
        starts = [index for index, line in enumerate(lines) if line.startswith(HEADING)]
        for start, end in zip(starts, [*starts[1:], len(lines)]):
            # The blank lines keep the numbers in messages right.
            self.run_cell(int(lines[start][len(HEADING) :]), [""] * start + lines[start:end])
        if self.error_in_solution:
            raise self.error_in_solution

    def run_cell(self, number: int, lines: "list[str]") -> None:
        try:
            cell = compile("\n".join(lines), self.name, "exec", _ast.PyCF_ONLY_AST)
        except (SyntaxError, ValueError) as error:
            self.leave_out(number, lines, error)
            return
        assert isinstance(cell, _ast.Module)
        for statement in cell.body:
            first_line = lines[statement.lineno - 1]
            if first_line.startswith(DEFINITIONS):
                self.error_in_solution = None
            try:
                code = compile(_ast.Module([statement], []), self.name, "exec", self.flags)
                self.flags |= code.co_flags & LAZY_ANNOTATIONS
                exec(code, self.namespace)
            except BaseException as error:
                # The judge promises numpy, so its absence must be reported.
                if isinstance(error, ModuleNotFoundError) and error.name == "numpy":
                    raise
                self.leave_out(number, [first_line], error)

    def leave_out(self, number: int, lines: "list[str]", error: BaseException) -> None:
        self.left_out.add(number)
        if any(line.startswith(DEFINITIONS) for line in lines):
            self.error_in_solution = error
