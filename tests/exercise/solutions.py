"""A student's solution, and the slips that turn it into wrong ones. It shares no code with the product."""

import doctest
import traceback

SOURCE = """
RANKS = "2 3 4 5 6 7 8 9 10 J Q K A".split()

def is_valid_card(card):
    if not isinstance(card, str): return False
    if not (card.isupper() or card.islower()): return False
    return card[:-1].upper() in RANKS and card[-1].upper() in "CDHS"

def check(packet):
    assert isinstance(packet, list) and all(map(is_valid_card, packet)), "invalid stack"
    assert len({card.upper() for card in packet}) == len(packet), "invalid stack"

def string_representation(packet):
    check(packet)
    return " ".join(card if card.isupper() else "**" for card in packet)

def turn_selection(packet, positions=None):
    check(packet)
    if positions is None: positions = range(1, len(packet) + 1)
    for place in positions: packet[place - 1] = packet[place - 1].swapcase()
    return packet

def turn_top(packet, count):
    check(packet)  # top
    packet[:count] = [card.swapcase() for card in packet[:count][::-1]]
    return packet  # top

def cut(packet, count):
    check(packet)  # cut
    packet[:] = packet[count:] + packet[:count]
    return packet  # cut
"""

# What the checker should call it, the right text, and the wrong.
SLIPS = [
    ("mixed-case", "not (card.isupper() or card.islower())", "not card"),
    ("only-up", "(card.isupper() or card.islower())", "card.isupper()"),
    ("no-ten", "card[:-1].upper() in RANKS", "len(card) == 2 and card[0].upper() in RANKS"),
    ("any-rank", "card[:-1].upper() in RANKS", "(card[:-1].isdigit() or card[:-1].upper() in RANKS)"),
    ("crash", "if not isinstance(card, str): return False", ""),
    ("duplicates", "len({card.upper() for card in packet})", "len(packet)"),
    ("duplicates", "{card.upper() for card in packet}", "set(packet)"),
    ("unchecked", "check(packet)  # cut", "packet = packet if isinstance(packet, list) else list(str(packet))"),
    ("unchecked", "isinstance(packet, list)", "isinstance(packet, (list, tuple))"),
    ("hides-up", 'card if card.isupper() else "**"', 'card if card.islower() else "**"'),
    ("first-character", 'card if card.isupper() else "**"', 'card if card[0].isupper() else "**"'),
    ("prints", 'return " ".join(card if card.isupper() else "**" for card in packet)',
     'print(*(card if card.isupper() else "**" for card in packet))'),
    ("empty-is-all", "positions is None", "not positions"),
    ("from-zero", "range(1, len(packet) + 1)\n    for place in positions: packet[place - 1] = packet[place - 1]",
     "range(len(packet))\n    for place in positions: packet[place] = packet[place]"),
    ("one-way", "packet[place - 1].swapcase()", "packet[place - 1].lower()"),
    ("not-reversed", "[:count][::-1]", "[:count]"),
    ("not-turned", "[card.swapcase() for", "[card for"),
    ("", "packet[:count][::-1]", "packet[count - 1::-1]"),
    ("wrong-end", "packet[count:] + packet[:count]", "packet[-count:] + packet[:-count]"),
    ("copy", "packet[:] = packet[count:]", "packet = packet[count:]"),
    ("returns-copy", "return packet  # top", "return list(packet)"),
    ("no-return", "return packet  # cut", ""),
]  # fmt: skip


def solution(right="", wrong=""):
    assert right in SOURCE
    names = {}
    exec(SOURCE.replace(right, wrong), names)
    return names


def session(text, names, capsys):
    """What someone with this solution sees on typing in a doctest's statements."""
    lines = []
    for example in doctest.DocTestParser().get_examples(text):
        lines.append(">>> " + example.source.rstrip())
        try:
            exec(compile(example.source, "<stdin>", "single"), names)
        except Exception as error:
            lines += ["Traceback (most recent call last):", '  File "<stdin>", line 1, in <module>']
            lines += [traceback.format_exception_only(error)[-1].rstrip()]
        lines += capsys.readouterr().out.splitlines()
    return "\n".join(lines)
