"""What keeps the solvers' source readable, and the same whether it is compiled or not."""

import ast
import re

import pytest

from tests.processes import CHECKOUT

SOLVERS = CHECKOUT / "games" / "solvers"
SOURCES = sorted(
    path
    for name in ("careful", "novices", "solvers")
    for path in SOLVERS.with_name(name).rglob("*.py")
)
ON_BITS = (ast.BitAnd, ast.BitOr, ast.BitXor, ast.LShift, ast.RShift)
OPERATIONS = (ast.BinOp, ast.BoolOp, ast.Compare, ast.UnaryOp)
UNALIKE = {"count", "lowest", "scramble", "gather"}  # each language has its own way


def works_on_bits(node):
    return isinstance(node, ast.BinOp) and isinstance(node.op, ON_BITS)


def bare_operands(source):
    """Those that only precedence groups, where an operator on bits meets another operator."""
    lines = source.encode().splitlines(keepends=True)

    def is_in_parentheses(node):
        before = b"".join(lines[: node.lineno - 1]) + lines[node.lineno - 1][: node.col_offset]
        after = b"".join(lines[node.end_lineno - 1 :])[node.end_col_offset :]
        return before.rstrip().endswith(b"(") and after.lstrip().startswith(b")")

    return [
        inner
        for outer in ast.walk(ast.parse(source))
        for inner in ast.iter_child_nodes(outer)
        if isinstance(outer, OPERATIONS) and isinstance(inner, ast.BinOp)
        if works_on_bits(outer) or works_on_bits(inner)
        if type(inner.op) is not type(getattr(outer, "op", None))
        if not is_in_parentheses(inner)
    ]


@pytest.mark.parametrize(
    ("bare", "clear"),
    [
        ("a << 4 | b", "(a << 4) | b"),
        ("a & b - 1", "a & (b - 1)"),
        ("f(a & b == c)", "f((a & b) == c)"),
        ("not a & b", "not (a & b)"),
        ("(a) & (b) | c | d", "(a & ~b) | c | d"),
    ],
)
def test_the_check_tells_bare_from_clear(bare, clear):
    assert len(bare_operands(bare)) == 1
    assert not bare_operands(clear)


def test_mixed_operators_are_in_parentheses():
    assert [
        f"{path.relative_to(CHECKOUT)}:{node.lineno}: {ast.unparse(node)}"
        for path in SOURCES
        for node in bare_operands(path.read_text())
    ] == []


@pytest.mark.parametrize("name", ["bits", "codes", "fields"])
def test_inline_functions_say_what_their_python_twins_do(name):
    source, header = ((SOLVERS / f"{name}.{kind}").read_text() for kind in ("py", "pxd"))
    twins = {
        node.name: ast.get_source_segment(source, node.body[-1])
        for node in ast.parse(source).body
        if isinstance(node, ast.FunctionDef) and node.name not in UNALIKE
    }
    inline = re.findall(r"^cdef inline \w+ (\w+)\(.*\n +(.*)", header.replace("ULL", ""), re.M)
    assert {name: body for name, body in inline if name not in UNALIKE} == twins != {}
