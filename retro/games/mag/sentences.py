"""Our own sentences: how they are made to fit, and how they were worded before."""

import json
from collections.abc import Mapping
from pathlib import Path

ELLIPSIS = "..."

# For each sentence that has been reworded, the template of the first release.
_FORMER: dict[str, str] = json.loads(
    Path(__file__).with_name("former_wording.json").read_text("utf-8")
)


def was_worded_as(text: str, template: str, values: Mapping[str, object]) -> bool:
    """Whether `text` is this sentence in former words, as an old snapshot's top line has it."""
    return template in _FORMER and _FORMER[template].format_map(values) == text


def shortened(template: str, values: Mapping[str, object], width: int) -> str:
    """Fill in a template, cutting its longest value rather than the end of the sentence.

    >>> shortened("Take {item} (y/n)? ", {"item": "a scroll titled `Tudo Poir'"}, 31)
    'Take a scroll titled... (y/n)? '
    """
    text = template.format_map(values)
    excess = len(text) - width
    if excess <= 0:
        return text
    used = {name: str(value) for name, value in values.items() if f"{{{name}}}" in template}
    longest = max(used, key=lambda name: len(used[name]))
    used[longest] = used[longest][: -excess - len(ELLIPSIS)] + ELLIPSIS
    return template.format_map(used)
