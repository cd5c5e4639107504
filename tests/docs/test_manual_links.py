"""Every relative link of today's manual leads to a file, and to a heading if it names one."""

import re

import pytest
from pages import FENCE, ROOT, today


def anchors(text: str) -> set[str]:
    """As GitHub makes them: in lower case, without punctuation, and with a hyphen for each space."""
    headings = re.findall(r"(?m)^#+ (.*)$", FENCE.sub("", text))
    return {re.sub(r"[^\w -]", "", heading.lower()).replace(" ", "-") for heading in headings}


def resolves(page: str, link: str) -> bool:
    path, _, anchor = link.partition("#")
    file = (ROOT / page).parent / path if path else ROOT / page
    return file.exists() and (not anchor or anchor in anchors(file.read_text(encoding="utf-8")))


@pytest.mark.parametrize("page", today())
def test_links_resolve(page: str) -> None:
    links = re.findall(r"\]\((?!https?://)([^)]*)\)", re.sub(r"`[^`\n]*`", "", FENCE.sub("", today()[page])))
    assert [link for link in links if not resolves(page, link)] == []


def test_the_readme_lists_every_page() -> None:
    listed = set(re.findall(r"(?m)^\| \[.*?\]\((.*?)\)", today()["README.md"]))
    assert listed == today().keys() - {"README.md"}
