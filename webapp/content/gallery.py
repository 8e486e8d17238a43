"""Every screen that there is."""

from webapp.content import activities, teaser, why
from webapp.content.repertoire import REPERTOIRE
from webapp.content.screens import ENTRIES, HUMMER, Entry, Setting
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


def suits(name: str, setting: Setting) -> bool:
    """Whether a lesson can have the screen. The proof is of Hummer's trick, and of no other."""
    return ENTRIES[name].needs(setting) and (setting.trick == HUMMER or not name.startswith("why/"))


def suited(name: str, wanted: Setting) -> Setting:
    """A setting for which the entry can be made: the wanted one, if it can."""
    settings = [wanted, Setting(), *(Setting(trick=each) for each in REPERTOIRE)]
    return next(setting for setting in settings if suits(name, setting))
