"""Rules that hold across the whole source, which no linter knows."""

import ast
import builtins
import tomllib
from collections import Counter
from pathlib import Path
from string import Formatter

import exgen
from exgen.messages import entries

SOURCE = Path(exgen.__file__).parent
TREES = {path: ast.parse(path.read_text(encoding="utf-8")) for path in SOURCE.rglob("*.py")}
ENTRIES = {
    f"{file.stem}.{name}": entry
    for file in (SOURCE / "messages/english").glob("*.toml")
    for name, entry in entries(file.stem).items()
}


def nodes(kind):
    return [(path, n) for path, tree in TREES.items() for n in ast.walk(tree) if type(n) is kind]


def fields(entry):
    texts = entry.values() if isinstance(entry, dict) else [entry]
    return {name for text in texts for _, name, _, _ in Formatter().parse(text) if name}


def test_each_message_is_given_just_the_arguments_that_its_words_use():
    for path, call in nodes(ast.Call):
        code = call.args and getattr(call.args[0], "value", None)
        if isinstance(code, str) and code in ENTRIES:
            given = {keyword.arg for keyword in call.keywords} - {"place"}
            assert None in given or given == fields(ENTRIES[code]), f"{path}:{call.lineno}"


def test_every_code_has_words_and_all_words_are_used():
    areas = {code.partition(".")[0] for code in ENTRIES}
    texts = {node.value for _, node in nodes(ast.Constant) if isinstance(node.value, str)}
    named = (text.partition(".") for text in texts)
    codes = {f"{area}.{name}" for area, _, name in named if area in areas and name.isidentifier()}
    # A file or an endpoint of the app may be named like a code, but is never given to a message.
    made = {
        call.args[0].value
        for _, call in nodes(ast.Call)
        if getattr(call.func, "id", "") in ("Message", "ExgenError")
        and isinstance(call.args[0], ast.Constant)
    }
    assert codes & made <= set(ENTRIES) <= codes


def test_no_sentence_is_given_in_place_of_a_code():
    for path, call in nodes(ast.Call):
        if getattr(call.func, "id", "").endswith(("Message", "Error", "Unreadable")) and call.args:
            first = call.args[0]
            text = first.value if isinstance(first, ast.Constant) else ""
            is_words = isinstance(first, ast.JoinedStr) or " " in str(text)
            is_ours = not hasattr(builtins, call.func.id)
            assert not (is_ours and is_words), f"{path}:{call.lineno}"


def test_no_two_classes_share_a_name():
    names = Counter(node.name for _, node in nodes(ast.ClassDef) if node.name[0] != "_")
    assert [name for name, count in names.items() if count > 1] == []


def test_the_import_linter_sees_every_import():
    names = {node.id for _, node in nodes(ast.Name)} | {n.attr for _, n in nodes(ast.Attribute)}
    assert not names & {"import_module", "__import__"}


def test_every_package_is_installed():
    settings = tomllib.loads((SOURCE.parent / "pyproject.toml").read_text(encoding="utf-8"))
    packages = {".".join(path.parent.relative_to(SOURCE.parent).parts) for path in TREES}
    assert packages <= set(settings["tool"]["setuptools"]["packages"])
