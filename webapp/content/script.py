"""A script: a trick with the words that go with it, and the seal that puts it in a link.

Empty words stand for the defaults, which are then in the reader's language. Acts are counted from 0.
"""

from collections.abc import Sequence
from dataclasses import dataclass

import msgspec

from webapp.content.wording import act_words, prediction
from webapp.errors import Illegal, Malformed
from webapp.language import _
from webapp.sealing import seal_text, unseal_text
from webapp.tricks.acts import Act, Do, Look, Mix
from webapp.tricks.moves import Flip, Move
from webapp.tricks.notation import write
from webapp.tricks.trick import FIELDS, Trick

MAX_TITLE, MAX_PREDICTION, MAX_LINE = 60, 140, 200  # Characters.
MAX_LINK = 6000
MAX_SEALED = MAX_LINK - 200  # The rest is for the server's address.
_LONGEST_TEXT = 40_000  # Bytes: more than the longest trick with the longest words.

_Sealed = tuple[str, list[str], str, str, str, list[str], list[int]]


@dataclass(frozen=True)
class Script:
    trick: Trick
    title: str = ""
    prediction: str = ""
    patter: Sequence[str] = ()  # Becomes a tuple of one line for each act.
    secret: frozenset[int] = frozenset()  # The acts done unseen. Any that can't be are dropped.

    def __post_init__(self) -> None:
        acts = self.trick.acts
        object.__setattr__(self, "patter", (*self.patter, *[""] * len(acts))[: len(acts)])
        hidden = frozenset(index for index, act in enumerate(acts) if index in self.secret and can_be_secret(act))
        object.__setattr__(self, "secret", hidden)

    def worded(self) -> "Script":
        """The same script with the defaults in place of empty words."""
        usual = default_words(self.trick)
        patter = [own or default for own, default in zip(self.patter, usual.patter, strict=True)]
        return Script(self.trick, self.title or usual.title, self.prediction or usual.prediction, patter, self.secret)


def can_be_secret(act: Act) -> bool:
    """Any other act needs the spectator."""
    return isinstance(act, Do)


def default_words(trick: Trick) -> Script:
    return Script(trick, _("A card trick"), prediction(trick.claim), [default_line(act) for act in trick.acts])


def default_line(act: Act) -> str:
    if isinstance(act, Look):
        return _("This is your card. Remember it.")
    if isinstance(act, Mix):
        return _("Mix them your way, for as long as you like.")
    line = act_words(act).instruction
    if isinstance(act, Do) and any(map(_is_scattered, act.moves)):
        return _("Let me turn some of them over.")
    if len(line) <= MAX_LINE:
        return line
    return _("Leave the next few moves to me.") if isinstance(act, Do) else _("Choose one move.")


def _is_scattered(move: Move) -> bool:
    """A list of places is no patter."""
    return isinstance(move, Flip) and len(move.numbers) > 2


def read_words(text: str, most: int) -> str:
    """Read a title, a prediction or a line of patter, as one line of at `most` so many characters."""
    words = " ".join(text.split())
    if len(words) > most:
        raise Illegal(_("This has {count} characters, and the limit is {most}.", count=len(words), most=most))
    return words


def seal(script: Script) -> str:
    """Write a script for a link's ``sealed``, or refuse it if the link would be too long."""
    trick = script.trick
    parts: _Sealed = (
        write(trick.cards),
        [str(act) for act in trick.acts],
        str(trick.claim),
        read_words(script.title, MAX_TITLE),
        read_words(script.prediction, MAX_PREDICTION),
        [read_words(line, MAX_LINE) for line in script.patter],
        sorted(script.secret),
    )
    return _fitting(seal_text(msgspec.json.encode(parts).decode()))


def unseal(sealed: str) -> Script:
    """Read a JSON list, as `seal` writes it, or the five fields of link format 1."""
    text = unseal_text(_fitting(sealed), _LONGEST_TEXT)
    if text and not text.startswith("["):
        return Script(Trick.read(dict(zip(FIELDS, text.split("|"), strict=False))))
    try:
        cards, acts, claim, title, predicted, patter, secret = msgspec.json.decode(text, type=_Sealed)
    except msgspec.DecodeError:
        raise Malformed(_("The trick in this link is cut short or damaged. Ask for the whole link again.")) from None
    return Script(
        Trick.read_acts(cards, acts, claim),
        read_words(title, MAX_TITLE),
        read_words(predicted, MAX_PREDICTION),
        [read_words(line, MAX_LINE) for line in patter],
        frozenset(secret),
    )


def _fitting(sealed: str) -> str:
    if len(sealed.replace("_", "%5F")) > MAX_SEALED:
        raise too_long()
    return sealed


def too_long() -> Illegal:
    return Illegal(_("A link holds up to {most} characters, and this needs more. Use fewer words.", most=MAX_LINK))
