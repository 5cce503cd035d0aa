"""Calls a solution to a problem of LeetCode, or to one that we do not know, as its judge would."""

from __future__ import annotations

import ast
import builtins
import importlib
import json
from types import FunctionType, MethodType
from typing import Any, Callable, NamedTuple

# LeetCode imports these modules, and all that the first few have.
STARRED = "typing collections heapq itertools functools bisect math copy".split()
MODULES = [*STARRED, "sys", "re", "string", "operator", "random"]
# It allows far deeper recursion than Python does by itself.
LEETCODE_RECURSION = 200_000
CLASS = "Solution"


class Entry(NamedTuple):
    """The top-level name that a call begins with, and the function that it comes to."""

    name: str
    function: ast.FunctionDef

    @property
    def is_leetcode(self) -> bool:
        return self.function.name != "solution"

    def takes(self, count: int) -> bool:
        parameters = self.function.args
        names = [it.arg for it in [*parameters.posonlyargs, *parameters.args]]
        most = len(names) - (names[:1] in (["self"], ["cls"]))
        is_enough = count >= most - len(parameters.defaults)
        return is_enough and (count <= most or parameters.vararg is not None)

    def function_in(self, scope: dict[str, Any]) -> Callable[..., object]:
        owner = scope[self.name]
        if self.name != CLASS and [it.arg for it in self.function.args.args[:1]] == ["self"]:
            # A method that was copied without its class.
            functions = {name: it for name, it in scope.items() if isinstance(it, FunctionType)}
            return MethodType(owner, type(CLASS, (), functions)())
        function: Callable[..., object] = getattr(owner(), self.function.name) if self.name == CLASS else owner
        return function

    def call(self, scope: dict[str, Any], arguments: list[Any]) -> dict[str, Any]:
        value = self.function_in(scope)(*arguments)
        # Such a problem wants its first argument changed.
        is_in_place = isinstance(self.function.returns, ast.Constant) and value is None
        return returned(arguments[0] if is_in_place else value)


def returned(value: object) -> dict[str, Any]:
    try:
        text = json.dumps(value, default=as_list, separators=(",", ":"))
    except (TypeError, ValueError):
        text = repr(value)
    return {"type": "returned", "value": None if value is None else "", "text": text}


def as_list(value: Any) -> Any:
    return value.tolist() if hasattr(value, "tolist") else list(value)


def entries_in(body: list[ast.stmt], judged: str) -> list[Entry]:
    """The functions that a judge may call, the likeliest first. Of two with one name, the later counts."""
    functions = {it.name: it for it in body if isinstance(it, ast.FunctionDef)}
    classes = [it for it in body if isinstance(it, ast.ClassDef) and it.name == CLASS]
    methods = {it.name: it for own in classes[-1:] for it in own.body if isinstance(it, ast.FunctionDef)}
    if judged in methods:
        return [Entry(CLASS, methods[judged])]
    for name in judged, "solution":
        if name in functions:
            return [Entry(name, functions[name])]
    if not classes:
        functions.pop("main", None)
        return [Entry(it.name, it) for it in uncalled(functions)]
    return [Entry(CLASS, it) for it in uncalled(methods) if not it.name.startswith("_")]


def uncalled(functions: dict[str, ast.FunctionDef]) -> list[ast.FunctionDef]:
    called: set[str] = set()
    for name, function in functions.items():
        if not name.startswith("test"):
            called |= {getattr(it, "attr", getattr(it, "id", "")) for it in ast.walk(function)} - {name}
    return [it for name, it in functions.items() if name not in called]


def implicit_imports() -> dict[str, Any]:
    modules = {name: importlib.import_module(name) for name in MODULES}
    members = {name: value for it in STARRED for name, value in public(modules[it]).items()}
    return {name: value for name, value in {**members, **modules}.items() if not hasattr(builtins, name)}


def public(module: object) -> dict[str, Any]:
    names = getattr(module, "__all__", [it for it in dir(module) if not it.startswith("_")])
    return {name: getattr(module, name) for name in names}
