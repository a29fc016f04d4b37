"""Charts as inline SVG. The page's style sheet sets their colours, for light and dark."""

import xml.etree.ElementTree as ElementTree
from collections.abc import Mapping, Sequence
from typing import Any

import leather
from markupsafe import Markup

from dramaturg.core.results import Estimate

WIDTH = 460


def svg(chart: Any, label: str, height: int, width: int = WIDTH) -> Markup:
    root = ElementTree.Element("svg", {"aria-label": label, "class": "chart", "role": "img"})
    root.set("viewBox", f"0 0 {width} {height}")
    root.append(chart.to_svg_group(width, height))
    return Markup(ElementTree.tostring(root, encoding="unicode"))


def colour(index: int) -> str:
    return f"var(--series-{index % 5})"


def trend(
    series: Mapping[str, Mapping[int, Estimate]], label: str, across: str = "Reply number"
) -> Markup:
    """A line for each score; the last has its interval drawn."""
    chart = leather.Chart()
    turns = sorted({turn for points in series.values() for turn in points})
    chart.add_x_scale(turns[0], turns[-1])
    chart.add_x_axis(ticks=turns[:: -(-len(turns) // 8)], name=across)
    chart.add_y_scale(0, 1)
    chart.add_y_axis(ticks=[0, 0.25, 0.5, 0.75, 1])
    for index, points in enumerate(series.values()):
        line = [(turn, estimate.value) for turn, estimate in points.items()]
        chart.add_line(line, stroke_color=colour(index), width=2)
    for turn, estimate in points.items():
        whisker = [(turn, estimate.low), (turn, estimate.high)]
        chart.add_line(whisker, stroke_color=colour(len(series) - 1), width=1)
    return svg(without_legend(chart), label, 280)


def histogram(counts: Sequence[int], label: str) -> Markup:
    chart = leather.Chart()
    chart.add_y_scale(0, max(counts))
    chart.add_y_axis(ticks=sorted({0, max(counts) // 2, max(counts)}), name="Replies")
    bins = [(f"{index / len(counts):.1f}".lstrip("0"), count) for index, count in enumerate(counts)]
    chart.add_columns(bins, fill_color=colour(4))
    return svg(chart, label, 280)


def without_legend(chart: Any) -> Any:
    """The page draws legends itself, where they can wrap."""
    for _, shape in chart._layers:
        shape.legend_to_svg = lambda *_: []
    return chart
