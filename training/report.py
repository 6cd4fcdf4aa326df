"""One self-contained HTML page of text, tables and plots, which also prints as plain text."""

import base64
import io
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager
from html import escape
from pathlib import Path
from typing import TYPE_CHECKING

from edge_agent.core.files import write_atomically

if TYPE_CHECKING:
    from matplotlib.figure import Figure

_STYLE = """
body { font: 16px/1.5 system-ui, sans-serif; max-width: 64rem; margin: 2rem auto; padding: 0 1rem }
table { border-collapse: collapse; font-variant-numeric: tabular-nums; margin: 1rem 0 }
th, td { padding: .2rem .8rem; border-bottom: 1px solid #ccc; text-align: right }
th:first-child, td:first-child { text-align: left }
img { max-width: 100% }
"""


class Report:
    def __init__(self, title: str, simulated: bool = False) -> None:
        self.title = title + (" (simulated data)" if simulated else "")
        self._html: list[str] = []
        self._lines = [self.title]

    def heading(self, words: str) -> None:
        self._html.append(f"<h2>{escape(words)}</h2>")
        self._lines += ["", words]

    def text(self, words: str) -> None:
        self._html.append(f"<p>{escape(words)}</p>")
        self._lines.append(words)

    def table(self, headers: Sequence[str], rows: Iterable[Iterable[object]]) -> None:
        cells = [[f"{c:.4g}" if isinstance(c, float) else str(c) for c in row] for row in rows]

        def line(tag: str, row: Sequence[str]) -> str:
            return "<tr>" + "".join(f"<{tag}>{escape(cell)}</{tag}>" for cell in row) + "</tr>"

        body = "".join(line("td", row) for row in cells)
        self._html.append(f"<table>{line('th', headers)}{body}</table>")
        widths = [max(map(len, column)) for column in zip(headers, *cells, strict=True)]
        for first, *rest in (headers, *cells):
            padded = (cell.rjust(width) for cell, width in zip(rest, widths[1:], strict=True))
            self._lines.append("  ".join([first.ljust(widths[0]), *padded]))

    @contextmanager
    def figure(self, caption: str, height: float = 3.2) -> Iterator["Figure"]:
        """Draw on the figure inside the block; it joins the report at the end."""
        from matplotlib import rc_context
        from matplotlib.figure import Figure

        with rc_context({"text.parse_math": False}):  # A dollar in a signal's name is just text.
            figure = Figure(figsize=(10, height), layout="constrained")
            yield figure
            image = io.BytesIO()
            figure.savefig(image, format="png", dpi=100, metadata={"Software": None})
        source = "data:image/png;base64," + base64.b64encode(image.getvalue()).decode()
        self._html.append(
            f'<figure><img src="{source}" alt="{escape(caption)}">'
            f"<figcaption>{escape(caption)}</figcaption></figure>"
        )

    def save(self, path: Path) -> None:
        title = escape(self.title)
        page = (
            f'<!doctype html><html lang="en"><meta charset="utf-8"><title>{title}</title>'
            f"<style>{_STYLE}</style><h1>{title}</h1>{''.join(self._html)}</html>"
        )
        write_atomically(path, page.encode())

    def __str__(self) -> str:
        return "\n".join(self._lines)
