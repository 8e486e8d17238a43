"""Every screen that there is."""

from webapp.content import activities, teaser, why
from webapp.content.screens import ENTRIES, Entry, Setting

FAMILIES = (activities, why, teaser)  # Importing each enters its screens.


def entries() -> dict[str, Entry]:
    return ENTRIES


def walkthrough(family: str, setting: Setting) -> dict[str, Entry]:
    """One family's entries that suit the setting, by slug."""
    return {
        name.partition("/")[2]: entry
        for name, entry in ENTRIES.items()
        if name.startswith(f"{family}/") and entry.needs(setting)
    }
