"""Runs a Python solution, inside the page's Pyodide or the command's child process."""

import __future__

import ast
import builtins
import io
import json
import numbers
import sys
import time
import traceback
from types import CodeType, ModuleType
from typing import Any, Callable, Dict, List, NamedTuple, Optional, Set

FILE = "solution.py"
KEPT_OUTPUT = 2000
FLOOD = 100_000
DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)
# Code that mentions these reads input or sets up a test, and may well fail here.
HOST_NAMES = {"sys", "os", "input", "open", "exit", "stdin"}

Message = Dict[str, Any]


class Statement(NamedTuple):
    code: CodeType
    # From the first sign of test code on, a failure is noted and does not end the load.
    may_fail: bool


class NoInput(io.TextIOBase):
    def read(self, size: Optional[int] = -1) -> str:
        raise EOFError("there is no input")

    readline = read

    @property
    def buffer(self) -> "NoInput":
        return self


class Output(io.TextIOBase):
    """Keeps the start of what is printed. Past a flood, `print` does not even format."""

    def __init__(self, on_flood: Callable[[], None]) -> None:
        self.kept = ""
        self.size = 0
        self.on_flood = on_flood

    def write(self, text: str) -> int:
        if self.size <= FLOOD < self.size + len(text):
            self.on_flood()
        self.kept += text[: KEPT_OUTPUT - len(self.kept)]
        self.size += len(text)
        return len(text)

    def print(self, *values: object, **options: Any) -> None:
        if self.size <= FLOOD or options.get("file") not in (None, self):
            builtins.print(*values, **options)


class Harness:
    """Says `ready` or `unusable` at once, then one outcome for each call of `answer`."""

    def __init__(self, source: str, write: Callable[[str], None]) -> None:
        self.write = write
        try:
            compile(source, FILE, "exec")
            self.statements = self.compile_statements(ast.parse(source, FILE).body)
        except (SyntaxError, ValueError) as error:
            detail, line = getattr(error, "msg", str(error)), getattr(error, "lineno", None)
            self.send(type="unusable", code="syntax", detail=detail, line=line)
        else:
            self.send(type="ready")

    def send(self, **message: object) -> None:
        self.write(json.dumps(message))

    def compile_statements(self, body: List[ast.stmt]) -> List[Statement]:
        """Leaves out test calls, which would spoil state that the judge starts afresh."""
        callers = {"solution"}
        statements, flags, may_fail = [], 0, False
        for node in body:
            if isinstance(node, ast.ImportFrom) and node.module == "__future__":
                for alias in node.names:
                    flags |= getattr(__future__, alias.name).compiler_flag
            used = names_in(node.value if isinstance(node, ast.Assign) else node, ast.Load)
            if isinstance(node, DEFINITIONS):
                if used & callers:
                    callers.add(node.name)
            elif used & callers and "solution" not in names_in(node, ast.Store):
                self.send(type="skipped", line=node.lineno)
                may_fail = True
                continue
            elif used & HOST_NAMES:
                may_fail = True
            code = compile(ast.Module([node], []), FILE, "exec", flags)
            statements.append(Statement(code, may_fail))
        return statements

    def answer(self, board: str) -> None:
        shape, *rows = board.split("/")
        argument = [list(map(int, row)) for row in rows] if shape == "integers" else rows
        output = Output(lambda: self.send(type="flood"))
        sys.stdin, sys.stdout, sys.stderr = NoInput(), output, output
        module = sys.modules["solution"] = ModuleType("solution")
        vars(module).update(__file__=FILE, print=output.print)
        start = time.perf_counter()
        reply = self.call(vars(module), argument)
        self.send(**reply, ms=(time.perf_counter() - start) * 1000, output=output.kept)

    def call(self, scope: Dict[str, Any], argument: object) -> Message:
        load_problem: Optional[Message] = None
        for code, may_fail in self.statements:
            try:
                exec(code, scope)
            except BaseException as error:
                line, detail = line_of(error), describe(error)
                problem = {"type": "unusable", "code": "load", "line": line, "detail": detail}
                # Editors add imports that are never used.
                if not may_fail and not isinstance(error, ImportError):
                    return problem
                load_problem = load_problem or problem
                self.send(type="skipped", line=line, error=detail)
        if not callable(scope.get("solution")):
            return load_problem or {"type": "unusable", "code": "no_solution"}
        try:
            return returned(scope["solution"](argument))
        except MemoryError:
            scope.clear()
            return {"type": "exited", "message": "MemoryError", "outOfMemory": True}
        except BaseException as error:
            if load_problem and isinstance(error, NameError):
                return load_problem
            return {"type": "threw", "message": describe(error), "line": line_of(error)}


def names_in(node: ast.AST, use: type) -> Set[str]:
    return {n.id for n in ast.walk(node) if isinstance(n, ast.Name) and isinstance(n.ctx, use)}


def returned(value: object) -> Message:
    if isinstance(value, numbers.Real) and not isinstance(value, bool) and abs(value) < 1e300:
        return {"type": "returned", "value": float(value)}
    text = repr(value)[:KEPT_OUTPUT]
    plain = value if value is None or isinstance(value, (str, bool)) else text
    return {"type": "returned", "value": plain, "text": text}


def describe(error: BaseException) -> str:
    return f"{type(error).__name__}: {error}".rstrip(": ")[:KEPT_OUTPUT]


def line_of(error: BaseException) -> Optional[int]:
    frames = traceback.walk_tb(error.__traceback__)
    lines = [line for frame, line in frames if frame.f_code.co_filename == FILE]
    return lines[-1] if lines else None
