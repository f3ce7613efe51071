"""Drawing a figure as SVG."""

import io
from dataclasses import dataclass

import matplotlib
import numpy as np
from matplotlib.axes import Axes
from matplotlib.figure import Figure as Canvas
from matplotlib.ticker import MaxNLocator

from grading.problems.values import Special

INCHES = (4.6, 2.9)
_INK, _TINT, _GREY = "#1f5fa8", "#a9c8ec", "#c3c9d1"
_CURVES = ((_INK, "-"), ("#b4540a", "--"), ("#2c7a4b", ":"), ("#6b4aa0", "-."))
_STYLE = {
    "svg.hashsalt": "st2334", "font.size": 11, "axes.spines.top": False, "axes.spines.right": False,
    "axes.edgecolor": "#555b64", "figure.constrained_layout.use": True,
}  # fmt: skip


@dataclass(frozen=True)
class Layer:
    kind: str
    columns: tuple[tuple[float, ...], ...]
    label: str = ""


@dataclass(frozen=True)
class Figure(Special):
    kind = "a figure"
    alt: str
    layers: tuple[Layer, ...]
    xlabel: str
    ylabel: str


def draw(figure: Figure) -> str:
    with matplotlib.rc_context(_STYLE):  # type: ignore[arg-type]
        canvas = Canvas(figsize=INCHES)
        axes = canvas.add_subplot(xlabel=figure.xlabel, ylabel=figure.ylabel)
        for layer in figure.layers:
            _add(axes, layer)
        if any(layer.label for layer in figure.layers):
            axes.legend(frameon=False)
        svg = io.StringIO()
        canvas.savefig(
            svg, format="svg", metadata=dict.fromkeys(["Date", "Creator", "Format", "Type"])
        )
    return svg.getvalue()[svg.getvalue().index("<svg") :]


def _add(axes: Axes, layer: Layer) -> None:
    xs, ys, *more = (np.array(column) for column in layer.columns)
    match layer.kind:
        case "line":
            colour, dashes = _CURVES[len(axes.lines) % len(_CURVES)]
            (line,) = axes.plot(xs, ys, dashes, color=colour, linewidth=1.8, label=layer.label)
            line.sticky_edges.x[:] = [xs[0], xs[-1]]
            line.sticky_edges.y[:] = [0]
        case "fill":
            axes.fill_between(xs, ys, color=_TINT, linewidth=0)
        case "bars":
            gap = np.diff(xs).min() if len(xs) > 1 else 1
            axes.bar(xs, ys, 0.6 * gap, color=[_INK if marked else _GREY for marked in more[0]])
            _mark_values(axes, xs)
        case "steps":
            margin = max((xs[-1] - xs[0]) / 5, 0.5)
            levels = np.concatenate([[0], ys])
            axes.hlines(levels, [xs[0] - margin, *xs], [*xs, xs[-1] + margin], color=_INK)
            axes.plot(xs, levels[:-1], "o", color=_INK, markerfacecolor="white")
            axes.plot(xs, ys, "o", color=_INK)
            axes.grid(axis="y", color="#e6e9ed")
            _mark_values(axes, xs)
        case "region":
            depth = more[0].reshape(len(ys), len(xs))
            axes.contourf(xs, ys, depth, levels=[0.5, 1.5, 2.5], colors=[_TINT, _INK])
            axes.grid(color="#8a919b", alpha=0.3)
            if 0.5 < np.ptp(xs) / np.ptp(ys) < 2:
                axes.set_aspect("equal")
        case "histogram":
            axes.bar(xs[:-1], ys, np.diff(xs), align="edge", color=_TINT, edgecolor=_INK)
            axes.yaxis.set_major_locator(MaxNLocator(integer=True))
        case "points":
            axes.plot(xs, ys, "o", color=_INK, markersize=5)


def _mark_values(axes: Axes, xs: np.ndarray) -> None:
    if len(xs) <= 12:
        axes.set_xticks(xs, [f"{x:.4g}" for x in xs])
    else:
        axes.xaxis.set_major_locator(MaxNLocator(integer=True))
