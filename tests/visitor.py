"""A visitor with a cookie jar and no JavaScript, who reads pages, follows links and presses buttons."""

from bs4 import BeautifulSoup
from werkzeug.datastructures import MultiDict

from webapp.web import links

HTMX = {"HX-Request": "true"}


def address(path, **fields):
    return links.address(path, fields.items())


class Page:
    def __init__(self, visitor, response):
        self.visitor, self.response = visitor, response
        self.status, self.headers, self.html = response.status_code, response.headers, response.text
        self.url = response.request.full_path.rstrip("?")
        self.soup = BeautifulSoup(self.html, "html.parser")

    def all(self, selector):
        return self.soup.select(selector)

    def one(self, selector):
        found = self.soup.select_one(selector)
        assert found is not None, f"no {selector} in: {self.text()}"
        return found

    def text(self, selector=None):
        return " ".join((self.one(selector) if selector else self.soup).get_text(" ").split())

    @property
    def packet(self):
        return self.text("#packet-text")

    def control(self, name, kinds="a, button"):
        for control in self.all(kinds):
            if name in (control.get("aria-label"), " ".join(control.get_text(" ").split())):
                return control
        return None

    def press(self, name, **typed):
        """Follow the link, or submit the form of the button, that has this name."""
        control = self.control(name)
        assert control is not None, f"no control named {name!r} in: {self.text()}"
        return self.activate(control, **typed)

    def activate(self, control, **typed):
        if control.name == "a":
            return self.visitor.get(control["href"])
        form = control.find_parent("form")
        fields = MultiDict(_values(form))
        for field, value in typed.items():
            assert form.select_one(f"[name={field}]"), f"the form has no field {field}"
            fields.setlist(field, value if isinstance(value, list) else [value])
        if control.get("name"):
            fields.add(control["name"], control.get("value", ""))
        action = control.get("formaction", form["action"])
        if form.get("method") == "post":
            return self.visitor.post(action, fields)
        return self.visitor.get(action.partition("?")[0], fields)


def _values(form):
    for field in form.select("input[name], textarea[name], select[name]"):
        if field.name == "textarea":
            yield field["name"], field.text
        elif field.name == "select":
            yield field["name"], (field.select_one("[selected]") or field.option)["value"]
        elif field.get("type") not in ("checkbox", "radio") or field.has_attr("checked"):
            yield field["name"], field.get("value", "")


class Visitor:
    def __init__(self, app):
        self.client = app.test_client()

    def get(self, path, query=None, follow=True, **options):
        return Page(self, self.client.get(path, query_string=query, follow_redirects=follow, **options))

    def post(self, path, data=None, follow=True, **options):
        return Page(self, self.client.post(path, data=data, follow_redirects=follow, **options))

    def move(self, *moves):
        return [self.post("/table/move", {"move": move}, headers=HTMX) for move in moves][-1]
