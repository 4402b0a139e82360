"""Merges modules that always load together into chunks: files with one namespace each."""

import ast
import itertools
import math
from collections import Counter, defaultdict
from collections.abc import Collection, Iterable, Mapping, Sequence
from functools import cache

from pocket_mimic.linker.modules import PACKAGES, Module, Symbol, bindings
from pocket_mimic.linker.printing import unparse
from pocket_mimic.linker.syntax import refusal

# The board holds a whole file's parse tree while it compiles: see docs/linker.md.
MOST_NODES = 1800
_RESIDENT_FACTOR = 2  # The heap is nearly empty then.
# The board finds a builtin only after searching all of a file's globals, so a file imports its busy ones.
_BUSY_BUILTINS = ("bytes", "int", "len", "max", "min", "str")
_MANY_USES = 3


def load_order(modules: Mapping[str, Module], roots: Iterable[str]) -> list[str]:
    """These modules and all that they import, each after what it needs."""
    done: dict[str, None] = {}

    def load(name: str, chain: tuple[str, ...]) -> None:
        if name in chain:
            last = modules[chain[-1]]
            raise refusal(last.path, last.needs[name], f"a circle of imports: {' > '.join((*chain, name))}")
        if name not in done:
            for needed in modules[name].needs:
                load(needed, (*chain, name))
            done[name] = None

    for root in roots:
        load(root, ())
    return list(done)


class Chunk:
    def __init__(self) -> None:
        self.modules: list[Module] = []
        self.name = ""
        self.nodes = 0
        self._symbols: dict[str, Symbol] = {}
        self._spelling: dict[Symbol, str] = {}

    def take_name(self, taken: set[str]) -> None:
        """Only an entry stays deep in its package, since each folder on the way costs an import.

        Other names fit FAT's eight letters, which makes a folder three times as quick to search.
        """
        last = self.modules[-1]
        package, *_, leaf = last.name.split(".")
        names = (f"{package}._{leaf[: 7 - len(mark)]}{mark}" for mark in ("", *map(str, range(2, 100))))
        self.name = last.name if last.is_entry else next(name for name in names if name not in taken)
        taken.add(self.name)

    @property
    def path(self) -> str:
        package, *rest = self.name.split(".")
        return "/".join([PACKAGES[package], *rest]) + ".py"

    def take(self, module: Module, most_nodes: float) -> bool:
        nodes = sum(_is_node(node) for statement in module.body for node in ast.walk(statement))
        if self.modules and (
            self.modules[-1].is_entry
            or self.nodes + nodes > most_nodes
            or any(self._symbols.get(name, symbol) != symbol for name, symbol in module.fixed.items())
        ):
            return False
        self.modules.append(module)
        self.nodes += nodes
        self._symbols.update(module.fixed)
        return True

    def spell_globals(self, named: Collection[Symbol]) -> None:
        """The `named` keep their names, with underscores if those are taken. The rest are numbered."""
        numbers = (f"_{number}" for number in itertools.count())
        self._spelling = {symbol: name for name, symbol in self._symbols.items()}
        hidden: dict[Symbol, set[str]] = defaultdict(set)
        for module in self.modules:
            for use in module.uses:
                hidden[use.symbol] |= use.hidden
        for module in self.modules:
            for symbol, node, local_names in module.uses:
                if symbol not in self._spelling:
                    name = symbol.name or symbol.module.rpartition(".")[2]
                    if symbol.name and symbol.module and symbol not in named:
                        name = next(numbers)
                    while name in self._symbols or name in hidden[symbol]:
                        name += "_"
                    self._symbols[name], self._spelling[symbol] = symbol, name
                name = self._spelling[symbol]
                if name in local_names:
                    raise refusal(module.path, node, f"a local name hides {symbol.module}.{name}")
                setattr(node, "id" if isinstance(node, ast.Name) else "name", name)

    def text(self, homes: Mapping[str, "Chunk"], needs: Sequence["Chunk"]) -> str:
        body = ast.Module([statement for module in self.modules for statement in module.body], [])
        uses = Counter(node.id for node in ast.walk(body) if isinstance(node, ast.Name))
        unhidden = [name for name in _BUSY_BUILTINS if self._symbols.get(name) == Symbol("", name)]
        busy = [name for name in unhidden if uses[name] >= _MANY_USES]
        lines = [f"from builtins import {','.join(busy)}"] if busy else []
        for chunk in needs:
            names = []
            for symbol, name in self._spelling.items():
                if homes.get(symbol.module) is chunk and symbol.name:
                    theirs = chunk._spelling[symbol]
                    names.append(name if name == theirs else f"{theirs} as {name}")
            lines.append(
                f"from {chunk.name} import {','.join(names)}" if names else f"__import__({chunk.name!r})"
            )
            if alias := self._spelling.get(Symbol(chunk.name, "")):
                parent, _, leaf = chunk.name.rpartition(".")
                lines.append(f"from {parent} import {leaf} as {alias}")
        parts = [f"#{module.path}\n{unparse(module.body)}" for module in self.modules if module.body]
        return "".join(f"{line}\n" for line in lines) + "".join(parts)


def merge(modules: Mapping[str, Module], resident: Sequence[str], to_compile: bool) -> dict[str, bytes]:
    """The linked files. `resident` is what code.py imports, in order, which is never let go."""
    loaders = _loaders(modules, resident)
    for module in modules.values():
        _settle(module)
    chunks: list[Chunk] = []
    filling: dict[tuple[str, ...], Chunk] = {}
    homes: dict[str, Chunk] = {}
    for name in load_order(modules, [*resident, *(name for name in modules if modules[name].is_entry)]):
        if modules[name].body or modules[name].is_entry:
            group = (name.partition(".")[0], *loaders[name])
            most_nodes = math.inf if to_compile else MOST_NODES
            most_nodes *= _RESIDENT_FACTOR if loaders[name][0] in resident else 1
            if group not in filling or not filling[group].take(modules[name], most_nodes):
                chunks.append(Chunk())
                filling[group] = chunks[-1]
                chunks[-1].take(modules[name], most_nodes)
            homes[name] = filling[group]
    named = {  # For the sake of tracebacks.
        module.own(node.name)
        for module in modules.values()
        for node in module.body
        if isinstance(node, ast.FunctionDef | ast.ClassDef) and not node.name.startswith("_")
    }
    taken = {name for name, module in modules.items() if module.is_entry}
    for chunk in chunks:
        chunk.take_name(taken)
        chunk.spell_globals(named)

    def needed_by(module: Module) -> set[Chunk]:
        """A module of constants has vanished, but what it imported must still load."""
        found = ({homes[name]} if name in homes else needed_by(modules[name]) for name in module.needs)
        return set().union(*found)

    needs = {chunk: set().union(*map(needed_by, chunk.modules)) - {chunk} for chunk in chunks}

    @cache
    def longest_in(chunk: Chunk) -> int:
        return max([chunk.nodes, *map(longest_in, needs[chunk])])

    # Compiling a long file takes the most room, so it is reached first, while the heap is emptiest.
    order = sorted(chunks, key=lambda chunk: (-longest_in(chunk), -chunk.nodes))
    return {chunk.path: chunk.text(homes, sorted(needs[chunk], key=order.index)).encode() for chunk in chunks}


def _loaders(modules: Mapping[str, Module], resident: Sequence[str]) -> dict[str, list[str]]:
    """The entries that can bring each module in. Modules with the same list always load together."""
    loaders: dict[str, list[str]] = defaultdict(list)
    for entry in resident:
        for name in load_order(modules, [entry]):
            loaders.setdefault(name, [entry])
    always = set(loaders)
    for entry in (name for name, module in modules.items() if module.is_entry and name not in always):
        for name in set(load_order(modules, [entry])) - always:
            loaders[name].append(entry)
    for name in modules.keys() - loaders.keys():  # The firmware never loads it, but its owner may.
        modules[name].is_entry = True
        loaders[name] = [name]
    return loaders


def _settle(module: Module) -> None:
    """Drops what inlining left unused, and fixes an entry's names."""
    kept = {name for name in module.defined if module.is_entry and not name.startswith("_")}
    unused = module.constants.keys() - kept
    if module.fixed.get("const") == Symbol("", "micropython:const") and not any(
        use.symbol == module.fixed["const"] for use in module.uses
    ):
        unused.add("const")
    body = []
    for statement in module.body:
        names = {name for name, _ in bindings([statement])}
        if not names or not names <= unused:
            body.append(statement)
    module.body = body
    left = {node for statement in body for node in ast.walk(statement)}
    module.uses = [use for use in module.uses if use.node in left]
    module.fixed.update({name: module.own(name) for name in sorted(kept)})


def _is_node(node: ast.AST) -> bool:
    return isinstance(node, ast.stmt | ast.expr | ast.arg)
