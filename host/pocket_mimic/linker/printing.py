"""Prints a tree as the text that the board parses soonest: few lines, few brackets and no spare space."""

import ast
import io
import itertools
import tokenize
from collections.abc import Iterator, Sequence


def unparse(statements: list[ast.stmt]) -> str:
    for node in (node for statement in statements for node in ast.walk(statement)):
        if getattr(node, "body", None) == []:
            node.body = [ast.Pass()]  # type: ignore[attr-defined]
        if isinstance(node, ast.Try) and not (node.handlers or node.finalbody):
            node.finalbody = [ast.Pass()]
    text = ast.unparse(ast.fix_missing_locations(ast.Module(statements, [])))
    tokens = [token for token in tokenize.generate_tokens(io.StringIO(text).readline) if token.string.strip()]
    lines = (list(line) for _, line in itertools.groupby(tokens, lambda token: token.start[0]))
    return "".join(_packed([(line[0].start[1] // 4, _spelt(_bared(line))) for line in lines]))


def _bared(tokens: list[tokenize.TokenInfo]) -> list[tokenize.TokenInfo]:
    """Without the brackets that `ast.unparse` puts round a whole tuple, `:=` or lone generator argument.

    The board descends its whole grammar again for each pair, and allocates for `a,b=(b,a)` but not `a,b=b,a`.
    """
    words = [token.string for token in tokens]
    last = len(words) - 1 - (words[-1] == ":")
    opened: list[int] = []
    pairs = {}
    for at, word in enumerate(words):
        if word in ("(", "[", "{"):
            opened.append(at)
        elif word in (")", "]", "}"):
            start = opened.pop()
            if word == ")" and 0 < start < at - 1:
                pairs[start] = at
    spare = set()
    for start, end in pairs.items():
        before, own = words[start - 1], _outermost(words[start + 1 : end])
        if "for" in own:
            is_spare = pairs.get(start - 1) == end + 1
        elif "," in own:
            is_value = before in ("return", "=") or (words[0] == "for" and words.index("in") == start - 1)
            is_spare = end == last and is_value and (",", "*") not in itertools.pairwise([",", *own])
        else:
            is_spare = end == last and start == 1 and before in ("if", "elif", "while") and ":=" in own
        if is_spare:
            spare |= {start, end}
    return [token for at, token in enumerate(tokens) if at not in spare]


def _outermost(words: Sequence[str]) -> list[str]:
    depths = itertools.accumulate((word in ("(", "[", "{")) - (word in (")", "]", "}")) for word in words)
    return [word for word, depth in zip(words, depths, strict=True) if not depth]


def _spelt(tokens: list[tokenize.TokenInfo]) -> str:
    text = tokens[0].string
    for left, right in itertools.pairwise(tokens):
        words = tokenize.OP not in (left.type, right.type)
        text += " " * (words or (left.type == tokenize.NUMBER and right.string == ".")) + right.string
    return text


def _packed(lines: Sequence[tuple[int, str]]) -> Iterator[str]:
    """Simple statements in a row share a line, which is their heading's if they are its whole body."""
    runs: list[tuple[int, str, bool]] = []
    for (depth, is_simple), run in itertools.groupby(lines, lambda line: (line[0], _is_simple(line[1]))):
        texts = [text for _, text in run]
        runs += [(depth, text, is_simple) for text in ([";".join(texts)] if is_simple else texts)]
    depths = [depth for depth, _, _ in runs] + [0]
    for at, (depth, text, is_simple) in enumerate(runs):
        is_whole_body = is_simple and at and depths[at - 1] < depth > depths[at + 1]
        yield text if is_whole_body else "\n" * bool(at) + " " * depth + text
    yield "\n" * bool(runs)


def _is_simple(line: str) -> bool:
    return not (line.endswith(":") or line.startswith("@"))
