"""Every screen that there is."""

from webapp.content import activities, teaser, why
from webapp.content.repertoire import REPERTOIRE
from webapp.content.screens import ENTRIES, Entry, Setting
from webapp.language import _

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


def families() -> dict[str, str]:
    """The heading of each family, for a teacher."""
    return {"class": _("Play and discuss"), "why": _("Why it works"), "teaser": _("The teaser")}


def suited(name: str, wanted: Setting) -> Setting:
    """A setting for which the entry can be made: the wanted one, if it can."""
    return next(filter(ENTRIES[name].needs, [wanted, Setting(), *(Setting(trick=each) for each in REPERTOIRE)]))
