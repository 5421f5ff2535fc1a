"""Pins the library's API, as rustdoc has just shown it. The argument is the folder of its pages."""

from __future__ import annotations

import html
import re
import sys
from collections.abc import Iterator
from pathlib import Path

from pins import hold

DECLARATION = re.compile(r'<pre class="rust item-decl">(.*?)</pre>', re.DOTALL)
MEMBERS = re.compile(
    r'<section id="[^"]*" class="(?:method|variant|associatedconstant|impl)">'
    r'.*?class="code-header">(.*?)</h[34]>'
    r'|<span id="structfield\.[^"]*".*?<code>(.*?)</code>',
    re.DOTALL,
)
OTHERS_ITEMS = re.compile(r'id="(?:blanket-implementations|foreign-impls|implementors)"')
# Their members are promised by their own crates.
FOREIGN = {"BigUint"}
# Which of these rustdoc lists depends on the compiler.
INCIDENTAL = re.compile(r"impl.* !?(Freeze|\w*Unpin|\w*UnwindSafe|StructuralPartialEq) for ")


def plain(markup: str) -> str:
    text = " ".join(html.unescape(re.sub(r"<[^>]*>", "", markup.replace("<div", " <div"))).split())
    return text.replace("( ", "(").replace(", )", ")").removesuffix(" ⓘ").rstrip(",")


def items(folder: Path) -> Iterator[str]:
    for page in folder.rglob("*.*.html"):
        text = OTHERS_ITEMS.split(page.read_text(encoding="utf-8"))[0]
        if declaration := DECLARATION.search(text):
            name = "::".join([*page.relative_to(folder).parent.parts, page.name.split(".")[1]])
            yield f"{name}: {plain(declaration[1]).split(' {')[0]}"
            if name in FOREIGN:
                continue
            members = (plain(header or field) for header, field in MEMBERS.findall(text))
            yield from (f"{name}: {member}" for member in members if not INCIDENTAL.match(member))


if __name__ == "__main__":
    hold("rust", items(Path(sys.argv[1])))
