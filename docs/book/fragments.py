"""Names headings, for the book and for the pages that link to its sections."""

import re


def fragment(heading: str) -> str:
    """The name that GitHub gives a heading, so that one link serves both there and in the book."""
    return re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-")
