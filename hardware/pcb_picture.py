"""Colours and stacks KiCad's own plots into a picture of one face of the bare board."""

import re
from pathlib import Path

from kicad_file import Node
from layout import Layout
from pcb import footprints

COLOURS = {"Cu": "#23794a", "Mask": "#e0bd62", "SilkS": "#ffffff"}
PLOT_UNITS_PER_MM = 1_000_000
# KiCad draws words as strokes, and adds unseen text so large in those units that it can crash the renderer.
_HIDDEN_TEXT = re.compile(r"<text\b.*?</text>", re.DOTALL)


def draw_face(board: Node, layout: Layout, layers: Path, side: str) -> str:
    width, height = layout.size
    origin = board["setup"]["aux_axis_origin"].point
    plots = ""
    for layer, colour in COLOURS.items():
        plot = (layers / f"carrier-{side[0].upper()}_{layer}.svg").read_text(encoding="utf-8")
        plot = _HIDDEN_TEXT.sub("", plot)
        plots += plot[plot.index("<g ") : plot.rindex("</svg>")].replace("#000000", colour)
    holes = "".join(
        f'<circle cx="{pad.at[0]}" cy="{height - pad.at[1]}" r="{pad.drill / 2}" fill="white"/>'
        for footprint in footprints(board).values()
        for pad in footprint.pads
    )
    turn_over = f"translate({width}) scale(-1 1)" if side == "back" else "scale(1)"
    return f"""<svg xmlns="http://www.w3.org/2000/svg" viewBox="-1 -1 {width + 2} {height + 2}">
<g transform="{turn_over}">
<rect width="{width}" height="{height}" rx="{layout.corner_radius}" fill="#124a2c"/>
<g transform="translate({-origin.real} {height - origin.imag}) scale({1 / PLOT_UNITS_PER_MM:f})">{plots}</g>
{holes}
</g></svg>"""
