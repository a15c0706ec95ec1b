"""Every small mechanical change to a Python source."""

import ast
import copy
from collections.abc import Iterator

SOLUTIONS = ["brute", "sets", "masks", "counting"]
TWINS = [("m", "n"), ("r", "c"), ("top", "left"), ("key", "lock"), ("down", "right"), ("min", "max")]
SWAPS = dict(TWINS) | {second: first for first, second in TWINS}
COMPARISONS: dict[type[ast.cmpop], list[ast.cmpop]] = {
    ast.Lt: [ast.LtE(), ast.Gt()],
    ast.LtE: [ast.Lt(), ast.GtE()],
    ast.Eq: [ast.NotEq(), ast.LtE(), ast.GtE()],
    ast.NotEq: [ast.Eq(), ast.Lt(), ast.Gt()],
}


def off_by_one(value: ast.expr) -> Iterator[ast.expr]:
    yield from (ast.BinOp(value, sign, ast.Constant(1)) for sign in [ast.Add(), ast.Sub()])


def replacements(node: ast.AST) -> Iterator[ast.AST]:
    match node:
        case ast.Constant(value=bool(truth)):
            yield ast.Constant(not truth)
        case ast.Constant(value=int(number)):
            yield from (ast.Constant(number + step) for step in [1, -1])
        case ast.Name(id=name, ctx=ast.Load()) if name in SWAPS:
            yield ast.Name(SWAPS[name], ast.Load())
        case ast.Call(func=ast.Name(id="range"), args=bounds):
            if len(bounds) == 1:
                yield ast.Call(node.func, [ast.Constant(1), *bounds], [])
            for index, bound in enumerate(bounds):
                yield from (
                    ast.Call(node.func, [*bounds[:index], b, *bounds[index + 1 :]], []) for b in off_by_one(bound)
                )
        case ast.Compare(left=left, ops=tests, comparators=others):
            for index, test in enumerate(tests):
                for flipped in COMPARISONS.get(type(test), []):
                    yield ast.Compare(left, [*tests[:index], flipped, *tests[index + 1 :]], others)
        case ast.BinOp(left=left, op=ast.Add() | ast.Sub(), right=right):
            yield ast.BinOp(left, ast.Sub() if isinstance(node.op, ast.Add) else ast.Add(), right)
        case ast.BoolOp(op=ast.And(), values=values):
            yield from [ast.BoolOp(ast.Or(), values), *values]
        case ast.Subscript(value=ast.Subscript(value=grid, slice=row), slice=column, ctx=context):
            yield ast.Subscript(ast.Subscript(grid, column, ast.Load()), row, context)
        case ast.Assign() | ast.AugAssign() | ast.Expr() | ast.If() | ast.For() | ast.Return():
            yield ast.Pass()


class Replace(ast.NodeTransformer):
    def __init__(self, old: ast.AST, new: ast.AST) -> None:
        self.old, self.new = old, new

    def visit(self, node: ast.AST) -> ast.AST:
        return self.new if node is self.old else self.generic_visit(node)


def mutants(source: str) -> Iterator[str]:
    tree = ast.parse(source)
    for index, node in enumerate(ast.walk(tree)):
        for replacement in replacements(node):
            mutant = copy.deepcopy(tree)
            Replace(list(ast.walk(mutant))[index], replacement).visit(mutant)
            yield ast.unparse(ast.fix_missing_locations(mutant))
