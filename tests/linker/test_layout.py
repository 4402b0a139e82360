"""Which files linking makes, and when they load."""

import ast

import pytest

from pocket_mimic import firmware
from pocket_mimic.deploy.contents import LIBRARY_PATHS, drive_contents
from pocket_mimic.linker import cache, chunks


def says(name, *imports):
    return "".join(f"import handheld.{other}\n" for other in imports) + f"print({name!r}, end=' ')\n"


def test_a_mode_brings_in_only_what_it_needs_and_can_be_let_go(run):
    app = """
        import sys
        import handheld.resident
        def main():
            before = set(sys.modules)
            for mode in ("handheld.dice", "handheld.cave", "handheld.dice"):
                __import__(mode)
                print(sys.modules[mode].LEVELS)
                for name in set(sys.modules) - before:
                    del sys.modules[name]
            from handheld.pause import LEVELS
            return LEVELS
    """
    said = run(
        app=app,
        resident=says("resident"),
        shared=says("shared", "resident"),
        map=says("map"),
        dice=says("dice", "shared") + "LEVELS = 1",
        cave=says("cave", "shared", "map") + "LEVELS = 2",
        pause=says("pause", "resident") + "LEVELS = 3",
    )
    assert said == "resident shared dice 1\nshared map cave 2\nshared dice 1\npause 3"


def test_modules_that_load_together_share_a_file_until_it_is_full(link, monkeypatch):
    modules = {"one": says("one"), "two": says("two", "one"), "app": says("app", "two") + "main = None"}
    assert list(link(**modules)) == ["lib/handheld/app.py", "code.py"]
    monkeypatch.setattr(chunks, "MOST_NODES", 6)  # Twice that for what code.py imports.
    assert list(link(**modules)) == ["lib/handheld/_two.py", "lib/handheld/app.py", "code.py"]


def test_constants_annotations_and_the_names_of_locals_never_reach_the_board(link):
    app = '''
        """Words."""
        from engine.codes import SIDES
        TYPE_CHECKING = False
        if TYPE_CHECKING:
            from typing import Any
        def main(count: "Any") -> int:
            """More words."""
            total: int = count * SIDES
            return total
    '''
    files = link(engine_codes="SIDES = 20", app=app)
    del files["code.py"]
    assert files == {"lib/handheld/app.py": b"#lib/handheld/app.py\ndef main(Aa):Ab=Aa*20;return Ab\n"}


def test_the_real_drive_keeps_its_scripts_its_licences_and_its_engine_apart():
    linked, plain = drive_contents(), drive_contents(source=True)
    for script in ("boot.py", "code.py"):
        assert linked[script] == (firmware.ROOT / script).read_bytes()
    for path in LIBRARY_PATHS:
        assert all(line in linked[path] for line in plain[path].splitlines() if b"SPDX" in line)
    engine = [ast.parse(data) for path, data in linked.items() if path.startswith("engine/")]
    imports = [node for tree in engine for node in ast.walk(tree) if isinstance(node, ast.ImportFrom)]
    assert {node.module.partition(".")[0] for node in imports} == {"array", "builtins", "engine"}


def test_a_library_keeps_only_what_the_drive_names():
    linked = drive_contents()
    text, panel = linked["lib/adafruit_display_text/__init__.py"], linked["lib/adafruit_ssd1306.py"]
    assert (b"def wrap_text_to_lines" in text, b"LabelBase" in text) == (True, False)
    assert (b"class _SSD1306" in panel, b"SSD1306_SPI" in panel) == (True, False)


@pytest.fixture
def link_afresh(tmp_path, monkeypatch):
    """As a new run of the command would. Returns whether it had to do the work."""
    monkeypatch.setattr(cache, "folder", lambda: tmp_path / "cache")

    def link(source):
        monkeypatch.setattr(cache, "_remembered", {})
        calls = []
        result = cache.cached(lambda files: calls.append(files) or {"out.py": source}, {"in.py": source})
        assert result == {"out.py": source}
        return bool(calls)

    return link


def test_the_same_source_is_linked_only_once(link_afresh):
    assert [link_afresh(source) for source in (b"1", b"1", b"2", b"1")] == [True, False, True, False]


def test_a_damaged_or_unwritable_cache_costs_only_time(link_afresh):
    link_afresh(b"first")
    (file,) = cache.folder().iterdir()
    file.write_bytes(file.read_bytes().replace(b"first", b"wrong"))
    assert link_afresh(b"first")
    file.unlink()
    cache.folder().rmdir()
    cache.folder().write_bytes(b"")
    assert link_afresh(b"first")
