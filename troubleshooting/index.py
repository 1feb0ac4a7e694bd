"""Writes the index in docs/troubleshooting.md from the headings of the pages that it leads to."""

from pathlib import Path

import cog
from book.fragments import fragment


def entries(page: str) -> None:
    """Lists a link to every entry of a page in docs/."""
    for line in (Path(cog.inFile).parent / page).read_text(encoding="utf-8").splitlines():
        if line.startswith("### "):
            heading = line.removeprefix("### ")
            cog.outl(f"- [{heading}](./{page}#{fragment(heading)})")
