"""Examples that the docs give."""

import re

from tests.support import ROOT


def blocks(page, language=r"\w+"):
    return re.findall(rf"```{language}\n(.*?)```", (ROOT / page).read_text(encoding="utf-8"), re.DOTALL)


COFFEE, COMMANDS = blocks("docs/tutorial.md")
