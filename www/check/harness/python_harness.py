"""Runs a Python solution, inside the page's Pyodide or the command's child process."""

import __future__

import ast
import builtins
import io
import json
import numbers
import re
import sys
import time
import traceback
from types import CodeType, ModuleType
from typing import Any, Callable, Dict, List, NamedTuple, Optional, Set

from python_recorder import Halt, Recorder
from python_rewriter import RECORDER, Rewriter

FILE = "solution.py"
KEPT_OUTPUT = 2000
FLOOD = 100_000
NUMBERS_PER_MESSAGE = 4000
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
        self.source = source
        self.entry = "solution"
        self.rewritten: Optional[List[Statement]] = None
        self.sites: List[int] = []
        try:
            compile(source, FILE, "exec")
            body = ast.parse(source, FILE).body
            self.entry = entry_name(body)
            self.statements = self.compile_statements(body, lambda node: node)
        except (SyntaxError, ValueError) as error:
            detail, line = getattr(error, "msg", str(error)), getattr(error, "lineno", None)
            self.send(type="unusable", code="syntax", detail=detail, line=line)
        else:
            if self.entry != "solution":
                self.send(type="renamed", name=self.entry)
            self.send(type="ready")

    def send(self, **message: object) -> None:
        self.write(json.dumps(message))

    def compile_statements(
        self, body: List[ast.stmt], rewrite: Callable[[ast.stmt], ast.stmt]
    ) -> List[Statement]:
        """Leaves out test calls, which would spoil state that the judge starts afresh."""
        callers = {self.entry} | {node.name for node in body if is_attempt(node)}
        statements, flags, may_fail = [], 0, False
        for node in body:
            if isinstance(node, ast.ImportFrom) and node.module == "__future__":
                for alias in node.names:
                    flags |= getattr(__future__, alias.name).compiler_flag
            used = names_in(node.value if isinstance(node, ast.Assign) else node, ast.Load)
            if isinstance(node, DEFINITIONS):
                if used & callers:
                    callers.add(node.name)
            elif used & callers and self.entry not in names_in(node, ast.Store):
                self.send(type="skipped", line=node.lineno)
                may_fail = True
                continue
            elif used & HOST_NAMES:
                may_fail = True
            code = compile(ast.Module([rewrite(node)], []), FILE, "exec", flags)
            statements.append(Statement(code, may_fail))
        return statements

    def answer(self, request: str) -> None:
        *settings, board = request.split(" ")
        recorder = Recorder(int(settings[0]), settings[1] == "1", settings[2] == "1") if settings else None
        if recorder and self.rewritten is None:
            tree = ast.parse(self.source, FILE)
            rewriter = Rewriter(tree)
            self.rewritten, self.sites = self.compile_statements(tree.body, rewriter.visit), rewriter.sites
        shape, *rows = board.split("/")
        argument = [list(map(int, row)) for row in rows] if shape == "integers" else rows
        output = Output(lambda: self.send(type="flood"))
        sys.stdin, sys.stdout, sys.stderr = NoInput(), output, output
        module = sys.modules["solution"] = ModuleType("solution")
        vars(module).update({RECORDER: recorder}, __file__=FILE, print=output.print)
        start = time.perf_counter()
        reply = self.call(self.rewritten if recorder else self.statements, vars(module), argument)
        ms = (time.perf_counter() - start) * 1000
        if recorder:
            for at in range(0, len(recorder.events), NUMBERS_PER_MESSAGE):
                self.send(type="events", events=recorder.events[at : at + NUMBERS_PER_MESSAGE])
            self.send(type="events", events=[], sites=self.sites, isCut=recorder.is_cut)
        self.send(**reply, ms=ms, output=output.kept)

    def call(self, statements: List[Statement], scope: Dict[str, Any], argument: object) -> Message:
        load_problem: Optional[Message] = None
        for code, may_fail in statements:
            try:
                exec(code, scope)
            except Halt:
                return {"type": "halted"}
            except BaseException as error:
                line, detail = line_of(error), describe(error)
                problem = {"type": "unusable", "code": "load", "line": line, "detail": detail}
                # Editors add imports that are never used.
                if not may_fail and not isinstance(error, ImportError):
                    return problem
                load_problem = load_problem or problem
                self.send(type="skipped", line=line, error=detail)
        if not callable(scope.get(self.entry)):
            return load_problem or {"type": "unusable", "code": "no_solution"}
        try:
            return returned(scope[self.entry](argument))
        except Halt:
            return {"type": "halted"}
        except MemoryError:
            scope.clear()
            return {"type": "exited", "message": "MemoryError", "outOfMemory": True}
        except BaseException as error:
            if load_problem and isinstance(error, NameError):
                return load_problem
            if isinstance(error, RuntimeError) and re.search("new thread|stack size", str(error)):
                return {"type": "unusable", "code": "no_threads", "line": line_of(error)}
            # Short of the limit that the code has set, it is the interpreter's own stack that ended.
            frames = sum(1 for _ in traceback.walk_tb(error.__traceback__))
            is_ours = isinstance(error, RecursionError) and frames < sys.getrecursionlimit() / 2 - 50
            message = describe(error)
            return {"type": "threw", "message": message, "line": line_of(error), "isOurStack": is_ours}


def is_attempt(node: ast.stmt) -> bool:
    return isinstance(node, ast.FunctionDef) and node.name.lower().startswith("solution")


def entry_name(body: List[ast.stmt]) -> str:
    """`solution`, or else the last of `solution1`, `solution2` and the like."""
    attempts = [node.name for node in body if is_attempt(node)]
    is_assigned = any("solution" in names_in(node, ast.Store) for node in body if isinstance(node, ast.Assign))
    return attempts[-1] if attempts and "solution" not in attempts and not is_assigned else "solution"


def names_in(node: ast.AST, use: type) -> Set[str]:
    return {n.id for n in ast.walk(node) if isinstance(n, ast.Name) and isinstance(n.ctx, use)}


def returned(value: object) -> Message:
    if isinstance(value, numbers.Real) and not isinstance(value, bool) and abs(value) < 1e300:
        return {"type": "returned", "value": float(value)}
    text = repr(value)[:KEPT_OUTPUT]
    plain = value if value is None or isinstance(value, (str, bool)) else text
    return {"type": "returned", "value": plain, "text": text, "typeName": type(value).__name__}


def describe(error: BaseException) -> str:
    return f"{type(error).__name__}: {error}".rstrip(": ")[:KEPT_OUTPUT]


def line_of(error: BaseException) -> Optional[int]:
    frames = traceback.walk_tb(error.__traceback__)
    lines = [line for frame, line in frames if frame.f_code.co_filename == FILE]
    return lines[-1] if lines else None
