"""Runs a Python solution for the command: `python main.py SOURCE [CALLING]`, with a board on each line."""

import os
import sys
import time

from python_harness import Harness


def set_limits() -> None:
    """A cap on memory, and room for deep recursion. Only Linux keeps to both."""
    if sys.platform == "linux":
        import resource

        for kind, size in (resource.RLIMIT_DATA, 1 << 30), (resource.RLIMIT_STACK, 120 << 20):
            most = resource.getrlimit(kind)[1]
            resource.setrlimit(kind, (size if most < 0 else min(size, most), most))


def main() -> None:
    set_limits()
    boards, messages = os.fdopen(os.dup(0)), os.fdopen(os.dup(2), "w")
    # Test code that reads descriptor 0 must not take the boards.
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    with open(sys.argv[1], encoding="utf-8") as file:
        source = file.read()

    def write(text: str) -> None:
        print("@bfs-puzzle", text, file=messages, flush=True)

    harness = Harness(source, write, time.process_time, *sys.argv[2:])
    for board in boards:
        harness.answer(board.strip())


main()
