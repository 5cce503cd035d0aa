"""Runs a Python solution, inside the page's Pyodide or the command's child process."""

import __future__

import ast
import json
import numbers
import re
import sys
import traceback
from types import CodeType, ModuleType
from typing import Any, Callable, Dict, List, NamedTuple, Optional, Set

from python_any import LEETCODE_RECURSION, Entry, entries_in, implicit_imports
from python_depth import RECORDER_FRAMES, is_our_stack, limit_recursion
from python_judge import evaluate_annotations, is_mistyped, lacking, postpones_annotations
from python_newer import JUDGE, RUNNING, Feature, newer_features, unparsed_feature, version_name
from python_outline import RECORDER, Outline, Watcher
from python_recorder import Halt, Recorder
from python_rewriter import Rewriter
from python_streams import KEPT_OUTPUT, NoInput, Output

FILE = "solution.py"
NUMBERS_PER_MESSAGE = 4000
DEFINITIONS = (ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef)
# Code that mentions these reads input or sets up a test, and may well fail here.
HOST_NAMES = {"sys", "os", "input", "open", "exit", "stdin"}
# What `from module import *` binds.
ANY = "*"
DIGITS = bytes.maketrans(b"0123456789", bytes(range(10)))

Message = Dict[str, Any]


class Statement(NamedTuple):
    code: CodeType
    # From the first sign of test code on, a failure is noted and does not end the load.
    may_fail: bool
    is_definition: bool
    binds: Set[str]


class Harness:
    """Says `ready` or `unusable` at once, then one outcome for each call of `answer`.

    `calling` is the function that the judge calls or, for a problem that we do not know, its number of arguments.
    """

    def __init__(
        self, source: str, write: Callable[[str], None], clock: Callable[[], float], calling: str = "solution"
    ) -> None:
        self.write = write
        self.clock = clock
        # The boards on which the plain run passed its limit on recursion.
        self.too_deep: Set[str] = set()
        self.source = source
        self.entry = "solution"
        self.any_entry: Optional[Entry] = None
        self.is_known = not calling.isdigit()
        self.implicit: Dict[str, Any] = {}
        # The rewritten solution, by whether it is for a detailed run.
        self.rewritten: Dict[bool, List[Statement]] = {}
        try:
            compile(source, FILE, "exec")
            tree = ast.parse(source, FILE)
        except (SyntaxError, ValueError) as error:
            detail, line = getattr(error, "msg", str(error)), getattr(error, "lineno", None)
            unparsed = unparsed_feature(source, line) if line else None
            problem = {"type": "unusable", "code": "syntax", "detail": detail, "line": line}
            self.send(**(too_old(unparsed) if unparsed else problem))
            return
        for feature in newer_features(source, tree):
            if feature.since > RUNNING:
                self.send(**too_old(feature))
                return
            versions = {"since": version_name(feature.since), "judge": version_name(JUDGE)}
            self.send(type="newer", feature=feature.name, line=feature.line, **versions)
        self.entry = entry_name(tree.body)
        if calling != "solution" and not self.find_any_entry(tree, calling):
            return
        self.used = names_in(tree, ast.Load)
        self.bound = {name for node in tree.body for name in bound_by(node)}
        self.statements = self.compile_statements(tree, lambda node: node)
        if self.entry != "solution" and not self.any_entry:
            self.send(type="renamed", name=self.entry)
        self.send(type="ready")

    def find_any_entry(self, tree: ast.Module, calling: str) -> bool:
        entries = entries_in(tree.body, calling)
        arity = 1 if self.is_known else int(calling)
        self.any_entry = next((it for it in entries if it.takes(arity)), None)
        if not self.any_entry:
            self.send(type="unusable", code="unfit" if entries else "no_entry")
            return False
        self.entry = self.any_entry.name
        self.implicit = implicit_imports() if self.is_known or self.any_entry.is_leetcode else {}
        if self.any_entry.function.name != calling:
            self.send(type="called", name=self.any_entry.function.name)
        return True

    def send(self, **message: object) -> None:
        self.write(json.dumps(message))

    def compile_statements(
        self, tree: ast.Module, rewrite: Callable[[ast.stmt], Any]
    ) -> List[Statement]:
        """Leaves out test calls, which would spoil state that the judge starts afresh."""
        callers = {self.entry} | {node.name for node in tree.body if is_attempt(node)}
        statements, flags, may_fail = [], 0, False
        results: Set[str] = set()
        for node in tree.body:
            if isinstance(node, ast.ImportFrom) and node.module == "__future__":
                for alias in node.names:
                    flags |= getattr(__future__, alias.name).compiler_flag
            used = names_in(node.value if isinstance(node, ast.Assign) else node, ast.Load)
            if isinstance(node, DEFINITIONS):
                if used & callers:
                    callers.add(node.name)
            elif (used & callers or used & results - bound_by(node)) and self.entry not in names_in(node, ast.Store):
                results |= bound_by(node)
                self.send(type="skipped", line=node.lineno)
                may_fail = True
                continue
            elif used & HOST_NAMES:
                may_fail = True
            binds = bound_by(node)
            results -= binds
            rewritten = rewrite(node)
            module = ast.Module(rewritten if isinstance(rewritten, list) else [rewritten], [])
            if not postpones_annotations(tree):
                evaluate_annotations(module)
            code = compile(module, FILE, "exec", flags)
            statements.append(Statement(code, may_fail, isinstance(node, DEFINITIONS), binds))
        return statements

    def recording(self, detail: bool) -> List[Statement]:
        if detail not in self.rewritten:
            tree = ast.parse(self.source, FILE)
            sites = Outline(self.source, tree).sites
            rewrite = Rewriter(tree, sites).visit
            watch = Watcher().visit if detail else lambda node: node
            self.rewritten[detail] = self.compile_statements(tree, lambda node: watch(rewrite(node)))
            self.send(type="sites", sites=sites)
        return self.rewritten[detail]

    def answer(self, request: str) -> None:
        *settings, board = request.split(" ")
        recorder = Recorder(int(settings[0]), settings[1] == "1", settings[2] == "1") if settings else None
        statements = self.recording(recorder.detail) if recorder else self.statements
        output = Output(lambda: self.send(type="flood"))
        sys.stdin, sys.stdout, sys.stderr = NoInput(), output.as_text(), output.as_text()
        module = sys.modules["solution"] = ModuleType("solution")
        vars(module).update({**self.implicit, RECORDER: recorder}, __file__=FILE, print=output.print)
        # The recorder's frames must not cause an overflow, nor may the room for them hide one.
        spare = RECORDER_FRAMES if recorder and board not in self.too_deep else 0
        arguments = arguments_in(board)
        start = self.clock()
        reply = self.call(statements, vars(module), arguments, spare)
        ms = (self.clock() - start) * 1000
        if not recorder and reply.get("message", "").startswith("RecursionError"):
            self.too_deep.add(board)
        if recorder:
            for at in range(0, len(recorder.events), NUMBERS_PER_MESSAGE):
                self.send(type="events", events=recorder.events[at : at + NUMBERS_PER_MESSAGE])
            self.send(type="events", events=[], isCut=recorder.is_cut, work=recorder.work)
            # The code may have caught the halt, and gone on to return something.
            if recorder.has_halted:
                reply = {"type": "halted"}
        self.send(**reply, ms=ms, output=output.kept)

    def call(self, statements: List[Statement], scope: Dict[str, Any], arguments: List[Any], spare: int) -> Message:
        limit_recursion(spare)
        if self.implicit:
            sys.setrecursionlimit(LEETCODE_RECURSION)
        # Why each name is not there, where the statement that binds it has failed.
        missing: Dict[str, Message] = {}
        for statement in statements:
            try:
                exec(statement.code, scope)
            except Halt:
                return {"type": "halted"}
            except BaseException as error:
                line, detail = line_of(error), describe(error)
                failed = {"type": "unusable", "code": "load", "line": line, "detail": detail}
                problem = our_limit(error) or cause_of(error, missing) or failed
                if self.ends_load(statement, error):
                    return problem
                missing.update(dict.fromkeys(statement.binds, problem))
                self.send(type="skipped", line=line, error=detail)
        if not callable(scope.get(self.entry)):
            return missing.get(self.entry) or missing.get(ANY) or {"type": "unusable", "code": "no_solution"}
        try:
            if self.any_entry and not self.is_known:
                return self.any_entry.call(scope, arguments)
            function = self.any_entry.function_in(scope) if self.any_entry else scope[self.entry]
            return returned(function(*arguments))
        except MemoryError:
            scope.clear()
            return {"type": "exited", "message": "MemoryError", "outOfMemory": True}
        except BaseException as error:
            crash = {"message": describe(error), "line": line_of(error), "isOurStack": is_our_stack(error)}
            return our_limit(error) or cause_of(error, missing) or {"type": "threw", **crash}

    def ends_load(self, statement: Statement, error: BaseException) -> bool:
        """Whether the judge would stop there too. What we lack matters only once it is used."""
        if isinstance(error, ImportError):
            # A module that only the user has may be there for the test code.
            is_unused = not statement.binds & (self.used | {ANY})
            is_unknown = isinstance(error, ModuleNotFoundError) and not lacking(error)
            return is_mistyped(error) or (is_unknown and is_unused)
        if statement.is_definition and missing_name(error) not in (None, *self.bound):
            return True
        return not statement.may_fail


def arguments_in(line: str) -> List[Any]:
    shape, _, rest = line.partition("/")
    if shape == "json":
        return json.loads(rest)
    rows = rest.split("/")
    return [[list(row.encode().translate(DIGITS)) for row in rows] if shape == "integers" else rows]


def our_limit(error: BaseException) -> Optional[Message]:
    problem = {"type": "unusable", "line": line_of(error)}
    if isinstance(error, RuntimeError) and re.search("new thread|stack size", str(error)):
        return {**problem, "code": "no_threads"}
    feature = lacking(error)
    if feature and sys.platform == "emscripten":
        return {**problem, "code": "not_on_page", "feature": feature}
    if feature:
        return {**problem, "code": "not_installed", "feature": feature, "engine": version_name(RUNNING)}
    return None


def too_old(feature: Feature) -> Message:
    versions = {"needs": version_name(feature.since), "engine": version_name(RUNNING)}
    return {"type": "unusable", "code": "old_python", "feature": feature.name, "line": feature.line, **versions}


def missing_name(error: BaseException) -> Optional[str]:
    found = re.match(r"name '(\w+)' is not defined", str(error)) if isinstance(error, NameError) else None
    return found[1] if found else None


def cause_of(error: BaseException, missing: Dict[str, Message]) -> Optional[Message]:
    name = missing_name(error)
    return (missing.get(name) or missing.get(ANY)) if name else None


def bound_by(node: ast.stmt) -> Set[str]:
    if isinstance(node, DEFINITIONS):
        return {node.name}
    aliases = [it for it in ast.walk(node) if isinstance(it, ast.alias)]
    names = names_in(node, ast.Store) | {it.asname or it.name.split(".")[0] for it in aliases}
    return names


def is_attempt(node: ast.stmt) -> bool:
    return isinstance(node, ast.FunctionDef) and node.name.lower().startswith("solution")


def entry_name(body: List[ast.stmt]) -> str:
    """`solution`, or else the last of `solution1`, `solution2` and the like."""
    attempts = [node.name for node in body if is_attempt(node)]
    is_assigned = any("solution" in names_in(node, ast.Store) for node in body if isinstance(node, ast.Assign))
    return attempts[-1] if attempts and "solution" not in attempts and not is_assigned else "solution"


def names_in(node: ast.AST, use: type) -> Set[str]:
    return {n.id for n in ast.walk(node) if isinstance(n, ast.Name) and isinstance(n.ctx, use)}


def is_number(value: Any) -> bool:
    return isinstance(value, numbers.Real) and not isinstance(value, bool) and abs(value) < 1e300


def returned(value: Any) -> Message:
    if is_number(value):
        return {"type": "returned", "value": float(value)}
    text = repr(value)[:KEPT_OUTPUT]
    plain: object = value if value is None or isinstance(value, (str, bool)) else text
    if isinstance(value, (list, tuple)) and all(map(is_number, value)):
        plain = [float(it) for it in value]
    return {"type": "returned", "value": plain, "text": text, "typeName": type(value).__name__}


def describe(error: BaseException) -> str:
    return f"{type(error).__name__}: {error}".rstrip(": ")[:KEPT_OUTPUT]


def line_of(error: BaseException) -> Optional[int]:
    frames = traceback.walk_tb(error.__traceback__)
    lines = [line for frame, line in frames if frame.f_code.co_filename == FILE]
    return lines[-1] if lines else None
