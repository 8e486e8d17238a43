import pytest
from hypothesis import given
from hypothesis import strategies as st

from tests.exercise.solutions import SLIPS, session, solution
from webapp.content.exercise import advice, game_doctest, marking_doctest
from webapp.exercise.calls import EXAMPLE_CARDS, EXAMPLE_MOVES
from webapp.exercise.checker import check
from webapp.exercise.mistakes import MISTAKES

PLAIN = """\
>>> stack = ['AH', '3s', '10H']
>>> turn_top(stack, 2)
['3S', 'ah', '10H']
>>> cut(['AH', '11H'], 1)
Traceback (most recent call last):
  File "<stdin>", line 1, in <module>
AssertionError: invalid stack
>>> string_representation(stack)
'3S ** 10H'
"""
IDLE = """\
Python 3.12.1 (tags/v3.12.1) [MSC v.1937 64 bit (AMD64)] on win32
Type "help", "copyright", "credits" or "license()" for more information.

= RESTART: C:\\Users\\me\\hummer.py
stack = ['AH', '3s', '10H']
turn_top(stack, 2)
['3S', 'ah', '10H']
cut(['AH', '11H'], 1)
Traceback (most recent call last):
  File "<pyshell#2>", line 1, in <module>
    cut(['AH', '11H'], 1)
  File "C:\\Users\\me\\hummer.py", line 9, in cut
    check(packet)
AssertionError: invalid packet
string_representation(stack)
'3S ** 10H'
"""
IPYTHON = """\
In [1]: from hummer import turn_top, cut

In [2]: stack = ['AH',
   ...:          '3s', '10H']

In [3]: turn_top(stack, count=2)
Out[3]:
['3S',
 'ah',
 '10H']

In [4]: hummer.cut(['AH', '11H'], 1)
---------------------------------------------------------------------------
AssertionError                            Traceback (most recent call last)
Cell In[4], line 1
----> 1 hummer.cut(['AH', '11H'], 1)

AssertionError: invalid packet

In [5]: print(string_representation(stack))
3S ** 10H
"""
PASTES = {
    "plain": PLAIN,
    "IDLE": IDLE,
    "IDLE with prompts": "\n".join(line if ">>>" in line else f"    {line}" for line in PLAIN.splitlines()),
    "IPython": IPYTHON,
    "Thonny": ">>> %Run hummer.py\n" + PLAIN + ">>> ",
    "word processor": PLAIN.replace("'", "’").replace("[’", "[‘").replace(" ", "\xa0").replace("\n", "\r\n\r\n"),
    "double quotes": PLAIN.replace("'", '"').replace(", ", ","),
    "debugging prints": PLAIN.replace("2)\n", "2)\nturning 2\n['AH', '3s']\n"),
    "a typo on the way": PLAIN.replace(">>> turn", ">>> turn_top(stack 2)\n  ^\nSyntaxError: invalid syntax\n>>> turn"),
}


@pytest.mark.parametrize("text", PASTES.values(), ids=PASTES)
def test_real_pastes_are_read(text):
    report = check(text)
    assert (report.agreed, report.differs, report.skipped) == (3, None, [])
    wrong = check(text.replace("3S", "??").replace("ah", "3S").replace("??", "ah"))
    assert (wrong.agreed, wrong.mistake, wrong.culprit) == (0, "not-reversed", "turn_top")


def test_a_right_solution_agrees_throughout(capsys):
    for text in (marking_doctest(1), game_doctest(EXAMPLE_CARDS, EXAMPLE_MOVES)):
        report = check(session(text, solution(), capsys))
        assert (report.agreed > 16, report.differs, report.skipped) == (True, None, [])


@pytest.mark.parametrize(("name", "right", "wrong"), SLIPS)
def test_each_slip_is_named(capsys, name, right, wrong):
    report = check(session(marking_doctest(2), solution(right, wrong), capsys))
    assert report.differs
    assert report.mistake == name
    assert not name or advice(name)


def test_every_mistake_has_advice():
    assert all(advice(mistake.name) for mistake in MISTAKES)


def test_a_copy_is_blamed_on_its_function_though_a_later_line_shows_it():
    report = check(">>> s = ['AH', '2h']\n>>> cut(s, 1)\n['2h', 'AH']\n>>> string_representation(s)\n'AH **'")
    assert (report.differs.entry.output_line, report.mistake, report.culprit) == (5, "copy", "cut")


@pytest.mark.parametrize("line", ["cut(s, 9)", "cut(s, -1)", "turn_selection(s, [0])", "s.reverse()", "s[0] = 'KS'"])
def test_what_is_not_settled_is_never_called_wrong(line):
    report = check(
        f">>> s = ['AH', '2h']\n>>> {line}\n>>> cut(s, 1)\n['5C']\n>>> s\n['3D', '5C']\n>>> cut(s, 1)\n['5C', '3D']"
    )
    assert (report.agreed, report.differs) == (1, None)
    assert report.skipped[-1].line == 3


@pytest.mark.parametrize(
    "pasted", [">>> is_valid_card({})\nTrue", ">>> cut(['AH'], 1)\n['AH', '\\ud800']", ">>> print('\\ud800')\nx"]
)
def test_odd_values_never_break_the_page(visitor, pasted):
    assert visitor.post("/exercise/check", {"pasted": pasted}).status in (200, 400)


def test_nothing_is_run(tmp_path):
    made = tmp_path / "made"
    check(f">>> cut(open({str(made)!r}, 'w'), 1)\n>>> is_valid_card('AS')\nopen({str(made)!r}, 'w')")
    assert not made.exists()


PIECES = [
    ">>> ",
    "\n",
    "s",
    " = ",
    "cut(",
    "turn_selection(",
    "is_valid_card(",
    "print(",
    "range(",
    ")",
    "[",
    "]",
    ", ",
]
PIECES += ["'AH'", "['AH', '2h']", "1", "0x" + "f" * 4000, "{[]}", "-" * 999, "None", "KeyError", "...", "\x00", "()"]


@given(st.lists(st.sampled_from(PIECES), max_size=25).map("".join))
def test_no_paste_breaks_the_page(app, text):
    pasted = ">>> s = ['AH', '2h']\n>>> cut(s, 1)\n" + text
    for each in (pasted, pasted.replace("1)\n", "1)\n['2h', 'AH']\n>>> ", 1)):
        assert app.test_client().post("/exercise/check", data={"pasted": each}).status_code in (200, 400, 413)
