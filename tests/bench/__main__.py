"""Time everything, or only the parts named: python -m tests.bench [table] [pages] [python] [browser] [classes]"""

import sys
import tempfile

from tests.bench import browser, classes, pages, python, table
from webapp.cli.serve import allow_many_connections

PARTS = {"table": table, "pages": pages, "python": python, "browser": browser, "classes": classes}

if unknown := set(sys.argv[1:]) - set(PARTS):
    sys.exit(f"No such part: {', '.join(unknown)}. {__doc__}")
allow_many_connections()
for name in sys.argv[1:] or PARTS:
    print(f"\n{PARTS[name].__doc__}\n\n| What | Measured | Baseline |\n| --- | --- | --- |")
    with tempfile.TemporaryDirectory() as data:
        PARTS[name].run(data)
