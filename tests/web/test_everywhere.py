"""What must hold on every page that a visitor can reach."""

import html
import re

import polib
import pytest

from tests import messages
from tests.crawl import crawl
from webapp import language

# Letters become Cyrillic ones, so any English that is left did not pass through a catalogue.
DISGUISE = str.maketrans("abcdefghijklmnopqrstuvwxyz", "абцдефгхийклмнопярстувшжыз") | str.maketrans(
    "ABCDEFGHIJKLMNOPQRSTUVWXYZ", "АБЦДЕФГХИЙКЛМНОПЯРСТУВШЖЫЗ"
)
NAMES = re.compile(r"Turn Two|\b(Bert|Amy|Don|Clara|English|[A-Z0-9]{3} ?[A-Z0-9]{3})\b")
SPOKEN = ("aria-label", "alt", "title", "placeholder", "label")
NOT_WORDS = "code, kbd, textarea, .languages, [translate=no]"
FORM_MEMBERS = {"action", "elements", "id", "length", "method", "name", "remove", "reset", "submit", "target"}


def disguised(text):
    return re.sub(r"\{\w+\}|[^{]+", lambda part: part[0] if part[0][0] == "{" else part[0].translate(DISGUISE), text)


@pytest.fixture(scope="module")
def pages(make_app, tmp_path_factory):
    """The whole site, under a path and in a pseudo-language."""
    catalogue = polib.POFile()
    catalogue.metadata = {"Content-Type": "text/plain; charset=utf-8"}
    for each in messages.collect():
        if each.pluralizable:
            forms = dict(enumerate(map(disguised, each.id)))
            catalogue.append(polib.POEntry(msgid=each.id[0], msgid_plural=each.id[1], msgstr_plural=forms))
        elif each.id:
            catalogue.append(polib.POEntry(msgctxt=each.context, msgid=each.id, msgstr=disguised(each.id)))
    path = tmp_path_factory.mktemp("pseudo") / "xx.po"
    catalogue.save(path)
    with pytest.MonkeyPatch.context() as patch:
        patch.setitem(language.CATALOGUES, "xx", path)
        app = make_app(TURNTWO_PUBLIC_URL="http://localhost/maths/cards/")
        return list(crawl(app, "/maths/cards", {"HTTP_ACCEPT_LANGUAGE": "xx"}))


def test_nothing_fails(pages):
    assert len(pages) > 300
    assert [page.url for page in pages if page.status >= 500] == []
    assert [page.url for page in pages if page.status == 404 and page.all("#problem")] == ["/maths/cards/nowhere"]


def test_every_address_and_cookie_stays_under_the_prefix(pages):
    for page in pages:
        for tag in page.all("[href], [src], [action], [formaction], [hx-get]"):
            for name in ("href", "src", "action", "formaction", "hx-get"):
                assert tag.get(name, "#").startswith(("#", "/maths/cards/")), (page.url, tag)
        assert page.one("[property='og:image']")["content"].startswith("http://localhost/maths/cards/static/")
        assert all("Path=/maths/cards" in cookie for cookie in page.headers.getlist("Set-Cookie"))


def test_no_link_can_be_taken_for_an_html_entity_or_markdown(pages):
    links = {tag.get("href") or tag["value"] for page in pages for tag in page.all("a[href], #share-link")}
    assert [link for link in links if html.unescape(link) != link or re.search(r"[_*~]|-$", link)] == []


def test_no_control_hides_a_member_of_its_form(pages):
    names = {tag.get(key) for page in pages for tag in page.all("form :is(input, button)") for key in ("name", "id")}
    assert names & FORM_MEMBERS <= {"name", "target"}


def test_every_word_passes_through_a_catalogue(pages):
    escaped = {}
    for page in pages:
        assert page.one("html")["lang"] == "xx"
        silent = {id(text) for tag in page.all(NOT_WORDS) for text in tag.strings}
        texts = [text for text in page.one("html").strings if id(text) not in silent]
        texts += [tag[name] for name in SPOKEN for tag in page.all(f"[{name}]")]
        texts += [tag["content"] for tag in page.all("[name=description]")]
        for text in texts:
            if re.search("[A-Za-z][a-z]{2}", NAMES.sub("", re.sub("“.*?”", "", text))):
                escaped.setdefault(" ".join(text.split()), page.url)
    assert not escaped, "\n".join(f"{url}: {text}" for text, url in escaped.items())
