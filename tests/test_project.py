"""The project's own promises: its layers, its templates' width and its docs."""

import re

from importlinter.cli import lint_imports

from tests.servers import ROOT
from webapp.cli import main

HOSTING = (ROOT / "docs/hosting.md").read_text(encoding="utf-8")


def test_imports_point_one_way():
    assert lint_imports(str(ROOT / "pyproject.toml"), no_cache=True) == 0


def test_every_setting_and_option_is_documented():
    source = "".join(path.read_text(encoding="utf-8") for path in (ROOT / "webapp").rglob("*.py"))
    names = {*re.findall(r"TURNTWO_\w+", source), *(option.opts[0] for option in main.params)}
    assert names == set(re.findall(r"^\| `(TURNTWO_\w+|--[\w-]+)` \|", HOSTING, re.MULTILINE))


def test_links_between_the_docs_lead_somewhere():
    for page in [ROOT / "README.md", *(ROOT / "docs").glob("*.md")]:
        for target in re.findall(r"\]\(([^)#]+)", page.read_text(encoding="utf-8")):
            assert (page.parent / target).exists(), (page.name, target)


def test_no_line_of_a_template_is_too_long():
    lines = [
        (path.name, line) for path in (ROOT / "templates").rglob("*.*") for line in path.read_text("utf-8").split("\n")
    ]
    assert [(name, line) for name, line in lines if len(line) > 120] == []
