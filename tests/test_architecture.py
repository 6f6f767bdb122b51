"""Rules about the source that import-linter cannot state."""

import ast
import re
import subprocess
import sys
from pathlib import Path

import pytest
import textual

import zombienightmare

PACKAGE = Path(zombienightmare.__file__).parent
PRIVATE = re.compile(r"_[a-z]\w*")


def private_uses(path):
    """Yields private modules imported from Textual, private attributes of others, and private overrides."""
    for node in ast.walk(ast.parse(path.read_text(encoding="utf-8"))):
        if isinstance(node, ast.ImportFrom) and (node.module or "").startswith("textual"):
            yield from filter(
                PRIVATE.fullmatch, [*node.module.split("."), *(name.name for name in node.names)]
            )
        elif (
            isinstance(node, ast.Attribute)
            and PRIVATE.fullmatch(node.attr)
            and ast.unparse(node) != "os._exit"
        ):
            yield node.attr
        elif isinstance(node, ast.FunctionDef | ast.AsyncFunctionDef) and PRIVATE.fullmatch(node.name):
            yield node.name


def test_textuals_private_names_appear_only_in_the_terminal_package():
    """A name of our own that is also a widget's would replace Textual's by accident, so that counts too."""
    source = Path(textual.__file__).parent
    bases = ["app", "screen", "widget", "dom", "message_pump", "driver", "scroll_view"]
    bases += ["widgets/_option_list", "widgets/_input", "widgets/_static"]
    text = "\n".join((source / f"{base}.py").read_text(encoding="utf-8") for base in bases)
    theirs = set(re.findall(r"(?:def |self\.|textual\.)(_[a-z]\w*)", text)) - {"_replace"}
    users = [path for path in PACKAGE.rglob("*.py") if "textual" in path.read_text(encoding="utf-8")]
    found = {
        (path.relative_to(PACKAGE).as_posix(), name)
        for path in users
        for name in private_uses(path)
        if name in theirs
    }
    assert any(path.startswith("tui/terminal/") for path, _ in found)
    assert sorted(use for use in found if not use[0].startswith("tui/terminal/")) == []


@pytest.mark.slow
def test_a_game_opens_without_importing_what_it_does_not_need():
    program = "import sys, zombienightmare.cli.play, zombienightmare.tui.screens.game; print(*sys.modules)"
    imported = subprocess.run(
        [sys.executable, "-c", program], capture_output=True, text=True, check=True
    ).stdout
    deferred = {"asyncssh", "filelock", "tomlkit", "tomli_w", "cattrs", "textual.widgets._data_table"}
    deferred |= {f"zombienightmare.tui.screens.{name}" for name in ("title", "reference", "setup", "dialogs")}
    assert deferred & set(imported.split()) == set()
