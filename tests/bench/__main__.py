"""Time everything, or only the parts named: python -m tests.bench [PART...]"""

import sys
import tempfile
from importlib import import_module

from webapp.cli.serve import allow_many_connections

PARTS = (
    "table",
    "pages",
    "replays",
    "performances",
    "lab",
    "learn",
    "lessons",
    "builder",
    "python",
    "browser",
    "classes",
)

if unknown := set(sys.argv[1:]) - set(PARTS):
    sys.exit(f"No such part: {', '.join(unknown)}. There are: {', '.join(PARTS)}.")
allow_many_connections()
for name in sys.argv[1:] or PARTS:
    part = import_module(f"tests.bench.{name}")
    print(f"\n{part.__doc__}\n\n| What | Measured | Baseline |\n| --- | --- | --- |")
    with tempfile.TemporaryDirectory() as data:
        part.run(data)
