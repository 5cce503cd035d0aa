"""Writes down what a rewritten solution does with its lists: see docs/checker-internals.md."""

from __future__ import annotations

import itertools
import numbers
import operator
import queue
import re
from collections import deque
from typing import Any, Callable, Iterable, Iterator, Sized, TypeVar

from python_values import packed, text_of

PUT, TAKE, CALL, VALUE, RETURN, STEP = range(6)
MOST_NUMBERS = 8
LARGEST = 1 << 29
HALVES = 1 << 28
STATEMENTS_PER_EVENT = 20
# Tables of a fixed size may take so many turns to fill, however small the board is.
SPARE_TURNS = 1_000_000
BUILT_IN = (list, deque, set, queue.Queue)
# What is searched one element after another.
SEQUENCES: tuple[type, ...] = (list, tuple, deque, type({}.values()))

T = TypeVar("T")


class Halt(BaseException):
    """Ends a run that has reached its cap, or that would wait for ever on an empty queue."""


def is_path(value: object) -> bool:
    """A list of cells, of which the last is the state. The order of a robot's two does not matter."""
    return isinstance(value, (tuple, list)) and all(
        isinstance(it, (tuple, list)) and len(it) == 2 for it in value[:3]
    )


def is_plain(value: object) -> bool:
    """A few small integers, as nearly every entry is."""
    if not isinstance(value, (tuple, list)) or len(value) > MOST_NUMBERS:
        return False
    for it in value:
        if type(it) is not int or abs(it) > LARGEST:
            return False
    return True


def flatten(value: Any, depth: int = 0) -> list[int]:
    """The integers in an entry, or none where it is too large to be one."""
    if is_plain(value) and depth <= 2:
        return list(value)
    if isinstance(value, int):
        return [max(-LARGEST, min(LARGEST, int(value)))]
    if depth == 0 and is_path(value):
        value = value[: -MOST_NUMBERS // 2 - 1 : -1]
    if isinstance(value, (tuple, list, set, frozenset)):
        if len(value) > MOST_NUMBERS or depth > 2:
            return []
        parts = [flatten(part, depth + 1) for part in value]
        return [
            n
            for part in (parts if isinstance(value, (tuple, list)) else sorted(parts))
            for n in part
        ]
    if isinstance(value, str):
        words = re.findall(r"-?[0-9]+|[^\W\d_]+|[|-]", value) if len(value) < 25 else []
        codes = (
            int(word) if word[-1] in "0123456789" else 1000 + sum(map(ord, word)) for word in words
        )
        return flatten(list(codes))
    if isinstance(value, numbers.Real):
        number = float(value)
        written = HALVES + 2 * number if number % 1 == 0.5 else number
        return [int(max(-LARGEST, min(LARGEST, written)))]
    if isinstance(value, complex):
        return flatten((value.real, value.imag))
    if isinstance(value, dict):
        return flatten(list(itertools.islice(value.values(), MOST_NUMBERS + 1)), depth)
    if callable(value):
        return []
    slots = getattr(type(value), "__slots__", ())
    fields = [*getattr(value, "__dict__", {}).values(), *(getattr(value, it, None) for it in slots)]
    # A link to the entry before is no part of the state.
    return flatten([it for it in fields if type(it) is not type(value)], depth)


def deep_size(root: object) -> int:
    """How many values a deep copy passes."""
    waiting = [root]
    seen: set[int] = set()
    size = 0
    while waiting:
        value = waiting.pop()
        parts = getattr(value, "__dict__", None) or value
        is_copied = not callable(value) and id(value) not in seen
        if is_copied and isinstance(parts, (list, tuple, deque, set, frozenset, dict)):
            seen.add(id(value))
            size += len(parts)
            waiting += parts.values() if isinstance(parts, dict) else parts
    return size


class Recorder:
    """With `detail`, statements and their values are recorded too. With `halts`, the cap ends the run."""

    def __init__(self, cap: int, detail: bool, halts: bool) -> None:
        self.events: list[int] = []
        self.room, self.statements = cap, cap * STATEMENTS_PER_EVENT
        self.detail, self.halts = detail, halts
        self.is_cut = self.is_muted = False
        self.calls = [0, 0]
        # The containers are kept, so that no other gets the same id.
        self.containers: dict[int, tuple[int, object]] = {}
        # As `Outcome::work` in src/check/outcome.rs defines it.
        self.work = self.noted_work = 0
        self.turns = self.statements + SPARE_TURNS

    @property
    def has_halted(self) -> bool:
        return self.halts and self.is_cut

    def turn(self) -> bool:
        """A turn of a loop, or a call. It is true, so that it can stand in a condition."""
        self.work += 1
        self.turns -= 1
        if self.turns < 0 and self.halts:
            self.cut()
        return True

    def contains(self, sought: object, container: Any) -> bool:
        if type(container) not in SEQUENCES:
            return sought in container
        rest = iter(container)
        is_found = sought in rest
        self.work += len(container) - operator.length_hint(rest)
        return is_found

    def search(self, method: Any) -> Any:
        """Stands in for a method that searches or sorts a sequence."""
        container: Any = getattr(method, "__self__", None)

        def searching(*arguments: Any, **options: Any) -> Any:
            if method.__name__ in ("index", "remove") and len(arguments) == 1:
                self.contains(arguments[0], container)
            else:
                self.passed(container)
            return method(*arguments, **options)

        return searching if type(container) in SEQUENCES else method

    def passed(self, entries: T) -> T:
        """What a library function is about to go through. A generator counts its own turns."""
        if isinstance(entries, Sized):
            self.work += len(entries)
        return entries

    def copied(self, value: T) -> T:
        self.work += deep_size(value)
        return value

    def note(self, kind: int, site: int, key: int, values: list[int]) -> None:
        self.room -= 1
        if self.room < 0:
            self.cut()
        elif not self.is_muted:
            values = values[:MOST_NUMBERS]
            self.events += (kind, site, self.calls[-1], self.calls[-2], key, len(values), *values)

    def cut(self) -> None:
        self.is_cut, self.room = True, 0
        if self.halts:
            raise Halt

    def entry(self, kind: int, site: int, container: object, entry: object) -> None:
        values = [] if self.is_cut or self.is_muted else flatten(entry)
        if values:
            key, _ = self.containers.setdefault(
                id(container), (len(self.containers) + 1, container)
            )
            is_set = isinstance(container, set)
            self.note(kind, site, 0 if container is None else -key if is_set else key, values)

    def ran(self, site: int) -> None:
        self.statements -= 1
        if self.statements < 0 and self.halts:
            self.cut()
        if self.detail:
            self.note(STEP, site, self.work - self.noted_work, [])
            self.noted_work = self.work

    def see(self, site: int, value: T) -> T:
        if not self.is_cut and not self.is_muted:
            self.note(VALUE, site, 0, packed(text_of(value)))
        return value

    def quietly(self, container: object, call: Callable[[], T]) -> T:
        """What the user's own queue does inside is not recorded."""
        was_muted, self.is_muted = (
            self.is_muted,
            self.is_muted or not isinstance(container, BUILT_IN),
        )
        try:
            return call()
        finally:
            self.is_muted = was_muted

    def put(self, site: int, method: Any, many: bool = False) -> Any:
        """Stands in for a method, or a function of `heapq`, that puts its last argument."""

        def putting(*arguments: Any, **options: Any) -> Any:
            container = container_of(method, arguments)
            if many and arguments and isinstance(container, BUILT_IN):
                arguments = (self.puts(site, container, list(arguments[0])), *arguments[1:])
            elif arguments and not (isinstance(container, set) and arguments[-1] in container):
                is_spread = not isinstance(container, BUILT_IN) and len(arguments) > 1
                self.entry(PUT, site, container, arguments if is_spread else arguments[-1])
            return self.quietly(container, lambda: method(*arguments, **options))

        return putting if callable(method) else method

    def take(self, site: int, method: Any) -> Any:
        def taking(*arguments: Any, **options: Any) -> Any:
            container = container_of(method, arguments)
            if isinstance(container, queue.Queue) and method.__name__ == "get":
                if self.halts and container.empty() and not arguments and not options:
                    self.cut()
            entry = self.quietly(container, lambda: method(*arguments, **options))
            if not isinstance(container, dict):
                self.entry(TAKE, site, container, entry)
            return entry

        return taking if callable(method) else method

    def puts(self, site: int, container: object, entries: T) -> T:
        if isinstance(entries, (list, tuple, set, deque)):
            for entry in entries:
                self.entry(PUT, site, container, entry)
        return entries

    def made(self, site: int, container: T) -> T:
        is_short = isinstance(container, (list, set, deque)) and len(container) <= 4
        return self.puts(site, container, container) if is_short else container

    def gathered(self, site: int, entry: T) -> T:
        self.entry(PUT, site, None, entry)
        return entry

    def read(self, site: int, container: Any, index: Any) -> Any:
        entry = container[index]
        self.entry(TAKE, site, container, entry)
        return entry

    def store(self, site: int, entry: T, container: object) -> T:
        self.entry(PUT, site, container, entry)
        return entry

    def each(self, site: int, entries: Iterable[T]) -> Iterator[T]:
        for entry in entries:
            self.entry(TAKE, site, entries, entry)
            yield entry

    def enter(self, site: int) -> int:
        self.calls.append(site)
        return len(self.calls) - 1

    def leave(self, depth: int, result: T) -> T:
        del self.calls[depth:]
        return result

    def called(self, site: int, *arguments: object) -> None:
        if not self.is_cut:
            self.note(CALL, site, len(self.calls), [n for it in arguments for n in flatten(it)])

    def returning(self, site: int, result: T) -> T:
        self.note(RETURN, site, 0, [])
        return result


def container_of(method: Any, arguments: tuple[Any, ...]) -> object:
    is_function = getattr(method, "__name__", "").startswith("heap") and arguments
    return arguments[0] if is_function else getattr(method, "__self__", None)
