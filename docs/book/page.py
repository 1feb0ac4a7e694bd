"""Reads one Markdown page, and gives it in the form that mdBook and the search need."""

import re
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from pathlib import Path

from fragments import fragment
from listing import listing
from markdown_it import MarkdownIt
from markdown_it.token import Token

# What follows "](" or "]: ". The parser says which of these are links, but not where they are.
DESTINATION = re.compile(r"(?:(?<=\]\()|(?<=\]: ))(?:<([^>\n]+)>|([^\s)]+))")

PARSER = MarkdownIt("commonmark").enable("table")


@dataclass
class Section:
    heading: str
    fragment: str
    text: str = ""


def plain(inline: Token) -> str:
    """The text that a reader sees."""
    return "".join(
        " " if child.type.endswith("break") else child.content
        for child in inline.children or []
        if child.type in ("text", "code_inline", "softbreak", "hardbreak")
    )


def is_only_a_link(inline: Token) -> bool:
    types = [child.type for child in inline.children or []]
    return types[:1] == ["link_open"] and types.index("link_close") == len(types) - 1


class Page:
    def __init__(self, path: Path, text: str) -> None:
        self.path = path
        self.text = text
        self.tokens = PARSER.parse(text)
        self.sections = self._split()
        if not self.sections:
            raise SystemExit(f"error: {path} has no heading to take its title from")
        self.title = self.sections[0].heading

    def _split(self) -> list[Section]:
        sections: list[Section] = []
        seen: Counter[str] = Counter()
        for i, token in enumerate(self.tokens):
            if token.type == "heading_open":
                heading = plain(self.tokens[i + 1])
                slug = fragment(heading)
                sections.append(Section(heading, f"{slug}-{seen[slug]}" if seen[slug] else slug))
                seen[slug] += 1
            elif not sections:
                continue
            elif token.type in ("fence", "code_block"):
                sections[-1].text += f" {token.content}"
            elif token.type == "inline" and self.tokens[i - 1].type != "heading_open":
                # A list of links to headings would match every search that those headings match.
                in_list = self.tokens[i - 2].type == "list_item_open"
                if not (in_list and is_only_a_link(token)):
                    sections[-1].text += f" {plain(token)}"
        return sections

    def links(self) -> Iterator[str]:
        """The destination of each link and figure."""
        for token in self.tokens:
            for child in token.children or []:
                if child.type in ("link_open", "image"):
                    yield str(child.attrs.get("href") or child.attrs.get("src") or "")

    def for_mdbook(self, relink: Callable[[str], str]) -> str:
        """The page with its listings coloured, its headings named and its links redirected."""
        links = {link: relink(link) for link in self.links() if link}

        def relinked(found: re.Match[str]) -> str:
            return links.get(PARSER.normalizeLink(found[1] or found[2]), found[0])

        lines = DESTINATION.sub(relinked, self.text).split("\n")
        fragments = (section.fragment for section in self.sections)
        for token in self.tokens:
            start, end = token.map or (0, 0)
            if token.type == "heading_open":
                lines[start] += f" {{#{next(fragments)}}}"
            elif token.type == "fence":
                indent = lines[start].partition(token.markup)[0]
                # Blank lines keep the later blocks at the lines where the parser saw them.
                lines[start:end] = [re.sub(r"[^>]", " ", indent)] * (end - start)
                lines[start] = indent + listing(token.content, token.info.strip())
        return "\n".join(lines)
