"""`python long-run.py SOURCE BOARDS`: exits with 1 at the first board that SOURCE gets wrong."""

from __future__ import annotations

import json
import sys
from pathlib import Path
from typing import Any

code = compile(Path(sys.argv[1]).read_text(encoding="utf-8"), sys.argv[1], "exec")
for board, expected in json.loads(Path(sys.argv[2]).read_text(encoding="utf-8")):
    scope: dict[str, Any] = {"__name__": "solution", "print": lambda *_, **__: None}
    exec(code, scope)
    if scope["solution"](board) != expected:
        sys.exit(1)
