"""Every small wrong version of a source file."""

import ast
from collections import Counter
from copy import copy
from dataclasses import dataclass
from pathlib import Path
from typing import Any

ENGINE = Path(__file__).parents[2] / "engine"

_PAIRS = [
    (ast.Eq, ast.NotEq),
    (ast.Lt, ast.LtE),
    (ast.Gt, ast.GtE),
    (ast.In, ast.NotIn),
    (ast.Is, ast.IsNot),
    (ast.And, ast.Or),
    (ast.Add, ast.Sub),
    (ast.Mult, ast.Div),
    (ast.BitOr, ast.BitAnd),
    ("min", "max"),
    ("any", "all"),
]
_OTHER = {a: b for pair in _PAIRS for a, b in (pair, pair[::-1])}
_OTHER |= {ast.FloorDiv: ast.Mult, ast.Mod: ast.FloorDiv, ast.Pow: ast.Mult}
_DROPPED = (ast.Expr, ast.AugAssign, ast.Delete, ast.Raise, ast.Continue, ast.Break)


@dataclass
class Mutant:
    """`name` has no line number, so it outlasts edits. `function` is None for what import runs."""

    name: str
    path: Path
    lines: range
    tree: ast.Module
    function: ast.FunctionDef | None
    place: tuple[Any, Any]
    replacement: ast.AST

    def compiled(self):
        """Changes the tree for good, so it is for a forked process."""
        holder, key = self.place
        holder[key] = self.replacement
        return compile(ast.fix_missing_locations(self.tree), str(self.path), "exec")


def mutants_of(path):
    tree, seen = ast.parse(path.read_text(encoding="utf-8")), Counter()

    def visit(parent, scope, function, lines):
        for field, place, node in _children(parent):
            if field in ("annotation", "returns") or _is_no_behaviour(node):
                continue
            inside = function
            if isinstance(parent, ast.FunctionDef) and field == "body":
                inside = function or parent
            own = _own_lines(node) or lines
            label = scope or _assigned(node)
            for wrong in _wrong_versions(node, field, inside):
                name = f"{path.relative_to(ENGINE).as_posix()} {label}: {_change(node, wrong)}"
                seen[name] += 1
                name += f" #{seen[name]}" * (seen[name] > 1)
                yield Mutant(name, path, own, tree, inside, place, wrong)
            if isinstance(node, ast.FunctionDef | ast.ClassDef):
                label = f"{scope}.{node.name}".lstrip(".")
            yield from visit(node, label, inside, own)

    return list(visit(tree, "", None, range(0)))


def _children(parent):
    for field, value in ast.iter_fields(parent):
        if isinstance(value, ast.AST):
            yield field, (vars(parent), field), value
        elif isinstance(value, list):
            for at, node in enumerate(value):
                if isinstance(node, ast.AST):
                    yield field, (value, at), node


def _is_no_behaviour(node):
    """Docstrings, type aliases, and the assertions that narrow a type."""
    match node:
        case ast.Expr(ast.Constant()) | ast.Assert() | ast.Call(ast.Name("TypeVar")):
            return True
        case ast.AnnAssign(annotation=ast.Name("TypeAlias")):
            return True
    return False


def _assigned(node):
    match node:
        case ast.Assign([target, *_]) | ast.AnnAssign(target):
            return ast.unparse(target)
    return ""


def _own_lines(node):
    """The lines of a statement, without those of its body."""
    if isinstance(node, ast.match_case):
        return range(node.pattern.lineno, node.body[0].lineno)
    if isinstance(node, ast.stmt):
        end = node.body[0].lineno if hasattr(node, "body") else node.end_lineno + 1
        return range(node.lineno, end)
    return None


def _wrong_versions(node, field, function):
    def but(**fields):
        changed = copy(node)
        vars(changed).update(fields)
        return changed

    if field in ("test", "ifs", "guard") and not isinstance(node, ast.Constant):
        yield from (ast.Constant(True), ast.Constant(False))
    match node:
        case ast.Constant(bool(value)):
            yield but(value=not value)
        case ast.Constant(int(value) | float(value)):
            yield but(value=value + 1)
        case ast.Constant(str(value)):
            yield but(value=f"X{value}")
        case ast.Name(name) if name in _OTHER:
            yield but(id=_OTHER[name])
        case ast.UnaryOp(ast.Not() | ast.USub(), operand):
            yield operand
        case ast.Compare(ops=ops):
            for at, op in enumerate(ops):
                yield but(ops=[*ops[:at], _OTHER[type(op)](), *ops[at + 1 :]])
        case ast.BoolOp(op=op) | ast.BinOp(op=op) | ast.AugAssign(op=op):
            yield but(op=_OTHER[type(op)]())
        case ast.Return(value) if value and ast.unparse(value) != "None":
            yield but(value=ast.Constant(None))
    sets_state = isinstance(node, ast.Assign) and not isinstance(node.targets[0], ast.Name)
    if function and (isinstance(node, _DROPPED) or sets_state):
        yield ast.Pass()


def _change(node, wrong):
    """Both versions, cut down to the words around the first difference."""
    old, new = (ast.unparse(each).split() for each in (node, wrong))
    same = next((at for at, (a, b) in enumerate(zip(old, new, strict=False)) if a != b), 0)
    start = max(0, same - 2)
    return " -> ".join(" ".join(words[start : same + 4])[:60] for words in (old, new))
