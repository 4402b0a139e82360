"""Links a whole drive: finds the modules and the entries among them, resolves names, and merges."""

import ast
import itertools
import re
from collections.abc import Iterator, Mapping, Sequence
from string import ascii_letters

from pocket_mimic.linker.attributes import shorten_attributes
from pocket_mimic.linker.chunks import load_order, merge
from pocket_mimic.linker.libraries import trim
from pocket_mimic.linker.modules import PACKAGES, Module, bindings, firmware_imports
from pocket_mimic.linker.printing import unparse
from pocket_mimic.linker.scopes import Resolver, check_shared
from pocket_mimic.linker.syntax import parse, refusal

_LICENCE = re.compile(rb"(?:#.*\n|\s*\n)*")


def link_sources(sources: Mapping[str, bytes], to_compile: bool = False) -> dict[str, bytes]:
    """Python files by their path on the drive, in and out. Those that the host compiles may be any length."""
    trees = {path: parse(path, source) for path, source in sources.items()}
    nodes = {path: list(ast.walk(tree)) for path, tree in trees.items()}
    paths = dict(_module_paths(trees))
    scripts = [path for path in trees if "/" not in path]
    modules = {name: Module(name, path, trees[path], paths) for name, path in paths.items()}
    for path in (*scripts, *paths.values()):
        _mark_entries(path, nodes[path], [] if path in scripts else trees[path].body, modules)

    ours = [node for path in paths.values() for node in nodes[path]]
    shorten_attributes(ours, (node for path in trees if not _dotted(path) for node in nodes[path]))
    keywords = set(_keywords([node for found in nodes.values() for node in found]))
    start = trees["code.py"].body if "code.py" in trees else []
    resident = [symbol.module for node in start for _, symbol in firmware_imports("code.py", node, modules)]
    staying = load_order(modules, resident)
    early_names, late_names = (_short_names(ours, keywords, initial) for initial in "AB")
    for name in load_order(modules, modules):
        _check_layer(modules[name])
        modules[name].find_constants(modules)
        short_names = early_names if name in staying else late_names
        Resolver(modules[name], modules, keywords, short_names).resolve()

    libraries = {path: tree for path, tree in trees.items() if path not in scripts and not _dotted(path)}
    trim(libraries.values(), (node for path in trees if path not in libraries for node in nodes[path]))
    files = {path: _licence(sources[path]) + unparse(tree.body).encode() for path, tree in libraries.items()}
    return files | merge(modules, resident, to_compile) | {path: sources[path] for path in scripts}


def _dotted(path: str) -> str:
    for package, folder in PACKAGES.items():
        if path.startswith(f"{folder}/"):
            return package + path.removeprefix(folder).removesuffix(".py").replace("/", ".")
    return ""


def _module_paths(trees: Mapping[str, ast.Module]) -> Iterator[tuple[str, str]]:
    """A folder is a package without its `__init__.py`, and loads faster."""
    for path, tree in trees.items():
        name = _dotted(path)
        if name.endswith(".__init__"):
            if tree.body:
                raise refusal(path, tree.body[0], "move this code out of __init__.py, into a module")
        elif name:
            yield name, path


def _mark_entries(
    path: str, nodes: Sequence[ast.AST], linked: Sequence[ast.stmt], modules: Mapping[str, Module]
) -> None:
    """Modules that a string names, or an import that stays as it was written."""
    for node in nodes:
        if isinstance(node, ast.Constant) and isinstance(node.value, str) and node.value in modules:
            modules[node.value].is_entry = True
        for _, (module, name) in firmware_imports(path, node, modules):
            if node not in linked:
                modules[module].is_entry = True
                if name.startswith("_"):
                    raise refusal(path, node, f"{name} is private to {module}")
            if name:
                check_shared(path, node, modules[module], name)


def _check_layer(module: Module) -> None:
    for name, statement in module.needs.items():
        if module.name.startswith("engine.") and not name.startswith("engine."):
            raise refusal(module.path, statement, f"the engine may not import {name}")


def _keywords(nodes: Sequence[ast.AST]) -> Iterator[str]:
    """Parameters that keep their names, because some call on the drive may spell them out."""
    for node in nodes:
        if isinstance(node, ast.keyword) and node.arg:
            yield node.arg
        elif isinstance(node, ast.arguments):
            yield from (parameter.arg for parameter in node.kwonlyargs)


def _short_names(nodes: Sequence[ast.AST], keywords: set[str], initial: str) -> list[str]:
    """Names that the firmware uses nowhere, so that a renamed local can hide nothing.

    The board compares each name with the keywords in order until one is greater, so these begin before
    `False`. It then looks among the names that it has read, the newest first, so the modes have their own.
    """
    used = keywords | {node.id for node in nodes if isinstance(node, ast.Name)}
    used |= {node.arg for node in nodes if isinstance(node, ast.arg)}
    binders = (ast.alias, ast.FunctionDef, ast.ClassDef, ast.ExceptHandler)
    used |= {name for name, _ in bindings(node for node in nodes if isinstance(node, binders))}
    names = itertools.product(["", *"0123456789"], ascii_letters)
    return [name for digit, letter in names if (name := initial + letter + digit) not in used]


def _licence(source: bytes) -> bytes:
    """The comments at the top of a file."""
    header = _LICENCE.match(source)
    return header[0] if header else b""
