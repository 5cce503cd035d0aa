"""Runs a Python solution for the command: `python main.py SOURCE`, with a board on each line."""

import os
import sys

from python_harness import Harness


def main() -> None:
    boards, messages = os.fdopen(os.dup(0)), os.fdopen(os.dup(2), "w")
    # Test code that reads descriptor 0 must not take the boards.
    os.dup2(os.open(os.devnull, os.O_RDONLY), 0)
    with open(sys.argv[1], encoding="utf-8") as file:
        source = file.read()
    harness = Harness(source, lambda text: print("@bfs-puzzle", text, file=messages, flush=True))
    for board in boards:
        harness.answer(board.strip())


main()
