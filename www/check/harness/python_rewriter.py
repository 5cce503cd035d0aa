"""Rewrites a solution's syntax tree so that it reports to a recorder. Every line stays where it was."""

from __future__ import annotations

import ast
from typing import Any

RECORDER = "_bfs_puzzle_recorder"
PUTS = {"append", "appendleft", "put", "put_nowait", "add", "insert", "push", "enqueue", "heappush"}
PUTS_MANY = {"extend", "extendleft", "update"}
TAKES = {"pop", "popleft", "get", "get_nowait", "dequeue", "heappop"}
FUNCTIONS = (ast.FunctionDef, ast.AsyncFunctionDef)
LOOPS = (ast.For, ast.While)
DISPLAYS = (ast.List, ast.Set, ast.Tuple)
GATHERERS = (ast.ListComp, ast.SetComp)


def name_of(node: ast.AST) -> str:
    return node.attr if isinstance(node, ast.Attribute) else getattr(node, "id", "")


def index_of(node: ast.Subscript) -> Any:
    """Python 3.8 wraps it."""
    index: Any = node.slice
    return index.value if type(index).__name__ == "Index" else index


def plain_names(node: ast.AST) -> list[str]:
    """The variables that an expression uses whole, and not as a container or a function."""
    if isinstance(node, ast.Name):
        return [node.id]
    children = list(ast.iter_child_nodes(node))
    if isinstance(node, (ast.Subscript, ast.Call)) and not isinstance(children[0], ast.Subscript):
        children = children[1:]
    elif isinstance(node, ast.Compare) and isinstance(node.ops[0], (ast.In, ast.NotIn)):
        children = children[:1]
    return [name for child in children for name in plain_names(child)]


class Rewriter(ast.NodeTransformer):
    def __init__(self, module: ast.Module) -> None:
        # The line and the outermost loop of each site. The first stands for none.
        self.sites = [0, 0]
        self.loop, self.notes_returns = 0, False
        nodes = list(ast.walk(module))
        self.functions = {node.name for node in nodes if isinstance(node, FUNCTIONS)}
        self.cursors = {
            name_of(node.target)
            for node in nodes
            if isinstance(node, ast.AugAssign) and getattr(node.value, "value", 0) == 1
        }
        # The names that are filled like a queue, and those that are emptied or gone through.
        self.filled = {
            name_of(node.value)
            for node in nodes
            if isinstance(node, ast.Attribute) and node.attr in PUTS | PUTS_MANY
        }
        self.filled |= {
            name_of(node.value)
            for node in nodes
            if isinstance(node, ast.Subscript) and self.is_store(node)
        }
        self.filled |= {
            name_of(node.target)
            for node in nodes
            if isinstance(node, ast.AugAssign) and isinstance(node.value, DISPLAYS)
        }
        for node in nodes:
            if isinstance(node, ast.Assign) and self.filled & set(plain_names(node.value)):
                self.filled |= {name for target in node.targets for name in plain_names(target)}
        self.emptied = {
            name_of(node.iter) for node in nodes if isinstance(node, (ast.For, ast.comprehension))
        }
        for node in nodes:
            if isinstance(node, ast.comprehension):
                self.emptied |= set(plain_names(node.iter))
        for node in nodes:
            if isinstance(node, ast.Call) and name_of(node.func) in TAKES:
                self.emptied |= {
                    name_of(it) for it in [getattr(node.func, "value", node), *node.args[:1]]
                }
        self.filled.discard("")
        self.emptied.discard("")

    def is_store(self, node: ast.Subscript) -> bool:
        return isinstance(node.ctx, ast.Store) and name_of(index_of(node)) in self.cursors - {""}

    def tell(self, method: str, at: Any, *arguments: Any) -> ast.Call:
        """A call of the recorder from a new site."""
        self.sites += [at.lineno, self.loop]
        return self.call(method, at, ast.Constant(len(self.sites) // 2 - 1), *arguments)

    def call(self, method: str, at: ast.AST, *arguments: Any) -> ast.Call:
        function = ast.Attribute(ast.Name(RECORDER, ast.Load()), method, ast.Load())
        return ast.fix_missing_locations(
            ast.copy_location(ast.Call(function, list(arguments), []), at)
        )

    def statement(self, call: ast.Call) -> ast.stmt:
        return ast.copy_location(ast.Expr(call), call)

    def generic_visit(self, node: ast.AST) -> ast.AST:
        if isinstance(node, (ast.arguments, ast.AnnAssign)) or type(node).__name__ == "match_case":
            return self.around_patterns(node)
        super().generic_visit(node)
        for field in (
            ("body", "orelse")
            if isinstance(node, ast.stmt) and not isinstance(node, ast.ClassDef)
            else ()
        ):
            counted: list[ast.stmt] = []
            for inner in getattr(node, field, []):
                counted += [
                    self.statement(self.call("ran", inner, ast.Constant(inner.lineno))),
                    inner,
                ]
            if counted:
                setattr(node, field, counted)
        return node

    def around_patterns(self, node: ast.AST) -> ast.AST:
        """Annotations and patterns are not expressions that may be wrapped."""
        if isinstance(node, ast.AnnAssign) and node.value:
            node.value = self.assigned(node.target, node.value)
        elif hasattr(node, "body"):
            node.body = [self.visit(inner) for inner in node.body]
        return node

    def visit_FunctionDef(self, node: ast.FunctionDef) -> ast.AST:
        inside = list(ast.walk(node))
        calls = [it for it in inside if isinstance(it, ast.Call) and name_of(it.func) == node.name]
        names = [argument.arg for argument in node.args.args if argument.arg != "self"]
        # What is handed on unchanged, as the board is, is no part of the state.
        changing = [
            name
            for at, name in enumerate(names)
            if any(at >= len(it.args) or name_of(it.args[at]) != name for it in calls)
        ]
        outer, returns, node.returns = self.notes_returns, node.returns, None
        self.notes_returns = not self.loop and (
            "solution" in node.name or any(isinstance(it, LOOPS) for it in inside)
        )
        self.generic_visit(node)
        self.notes_returns, node.returns = outer, returns
        if changing:
            arguments = [ast.Name(name, ast.Load()) for name in changing]
            node.body.insert(0, self.statement(self.tell("called", node, *arguments)))
        return node

    def visit_While(self, node: ast.While | ast.For) -> ast.AST:
        outer, self.loop = self.loop, self.loop or node.lineno
        self.generic_visit(node)
        if isinstance(node, ast.For):
            node.iter = self.gone_through(node.iter)
        self.loop = outer
        return node

    visit_For = visit_While

    def visit_comprehension(self, node: ast.comprehension) -> ast.AST:
        self.generic_visit(node)
        node.iter = self.gone_through(node.iter)
        return node

    def gone_through(self, entries: ast.expr) -> ast.expr:
        is_range = isinstance(entries, ast.Call) and name_of(entries.func) == "range"
        return (
            entries
            if is_range or isinstance(entries, DISPLAYS)
            else self.tell("each", entries, entries)
        )

    def visit_If(self, node: ast.If) -> ast.AST:
        names = [ast.Constant(name) for name in dict.fromkeys(plain_names(node.test))]
        self.generic_visit(node)
        node.test = self.tell("test", node.test, node.test, ast.Tuple(list(names), ast.Load()))
        return node

    def visit_Return(self, node: ast.Return) -> ast.AST:
        self.generic_visit(node)
        if self.notes_returns:
            node.value = self.tell("returning", node, node.value or ast.Constant(None))
        return node

    def visit_Assign(self, node: ast.Assign) -> ast.AST:
        target, value = node.targets[0], node.value
        if (
            isinstance(target, ast.Subscript)
            and self.is_store(target)
            and isinstance(target.value, ast.Name)
        ):
            node.value = self.tell("store", node, self.visit(value), target.value)
        elif (
            isinstance(target, ast.Tuple)
            and isinstance(value, ast.Tuple)
            and len(target.elts) == len(value.elts)
        ):
            value.elts = [self.assigned(*pair) for pair in zip(target.elts, value.elts)]
        else:
            node.value = self.assigned(target, value)
        return node

    def assigned(self, target: ast.expr, value: ast.expr) -> ast.expr:
        is_queue = name_of(target) in self.filled | self.emptied
        inner = value.args[0] if isinstance(value, ast.Call) and value.args else value
        is_own = isinstance(value, ast.Call) and name_of(value.func) in self.functions
        value = self.visit(value)
        if is_queue and isinstance(inner, (*GATHERERS, ast.GeneratorExp)):
            inner.elt = self.tell("gathered", inner.elt, inner.elt)
        elif is_queue and isinstance(inner, DISPLAYS) and not is_own:
            return self.tell("made", value, value)
        return value

    def visit_AugAssign(self, node: ast.AugAssign) -> ast.AST:
        self.generic_visit(node)
        is_queue = (
            isinstance(node.target, ast.Name) and node.target.id in self.filled | self.emptied
        )
        if is_queue and isinstance(node.op, (ast.Add, ast.BitOr)):
            node.value = self.tell(
                "puts", node, ast.Name(name_of(node.target), ast.Load()), node.value
            )
        return node

    def visit_Subscript(self, node: ast.Subscript) -> ast.AST:
        is_read = isinstance(node.ctx, ast.Load) and name_of(node.value) in self.filled
        self.generic_visit(node)
        is_single = is_read and isinstance(
            index_of(node), (ast.Name, ast.Attribute, ast.Constant, ast.UnaryOp)
        )
        return self.tell("read", node, node.value, index_of(node)) if is_single else node

    def visit_Attribute(self, node: ast.Attribute | ast.Name) -> ast.AST:
        self.generic_visit(node)
        name = name_of(node)
        if (
            not isinstance(node.ctx, ast.Load)
            or isinstance(node, ast.Name)
            and not name.startswith("heap")
        ):
            return node
        if name in PUTS | PUTS_MANY:
            return self.tell("put", node, node, ast.Constant(name in PUTS_MANY))
        return self.tell("take", node, node) if name in TAKES else node

    visit_Name = visit_Attribute

    def visit_Call(self, node: ast.Call) -> ast.AST:
        is_own = name_of(node.func) in self.functions
        self.generic_visit(node)
        is_queue_method = isinstance(node.func, ast.Call)
        return (
            self.call("leave", node, self.tell("enter", node), node)
            if is_own and not is_queue_method
            else node
        )
