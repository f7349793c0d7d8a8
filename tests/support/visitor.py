"""A person with a browser that runs no scripts: they open pages and submit the forms on them."""

from functools import cached_property
from urllib.parse import urljoin, urlsplit

from bs4 import BeautifulSoup


class Page:
    def __init__(self, visitor, response):
        self.visitor, self.response = visitor, response
        self.status, self.html, self.url = response.status_code, response.text, response.request.url

    @cached_property
    def soup(self):
        return BeautifulSoup(self.html, "html.parser")

    @property
    def text(self):
        return " ".join(self.soup.main.get_text().replace("\ufe0e", "").split())

    def has_button(self, label):
        return any(label in button.get_text() for button in self.soup.select("button"))

    def press(self, label, **fields):
        button = next((b for b in self.soup.select("button") if label in b.get_text()), None)
        assert button, f"no button {label!r} on: {self.text}"
        return self.submit(button, **fields)

    def submit(self, button, **fields):
        """Send the button's form as it stands, but for these fields. None leaves one out."""
        button = self.soup.select_one(button) if isinstance(button, str) else button
        form = (
            self.soup.find(id=button["form"]) if button.get("form") else button.find_parent("form")
        )
        data = dict(_filled_in(form))
        if button.get("name"):
            data[button["name"]] = button.get("value", "")
        data = {name: value for name, value in (data | fields).items() if value is not None}
        action = button.get("formaction") or form.get("action", "")
        return self.visitor.post(urljoin(self.url, action), data)

    def follow(self, label):
        link = next(a for a in self.soup.select("a") if label in a.get_text())
        return self.visitor.open(urljoin(self.url, link["href"]))


def _filled_in(form):
    for field in form.select("input[name]"):
        if field.get("type") != "checkbox" or field.has_attr("checked"):
            yield field["name"], field.get("value", "on" if field.get("type") == "checkbox" else "")
    for field in form.select("textarea"):
        yield field["name"], field.get_text()
    for field in form.select("select"):
        yield field["name"], (field.select_one("[selected]") or field.option)["value"]


class Visitor:
    def __init__(self, app, language=None, ip="127.0.0.1"):
        self.client = app.test_client()
        self.client.environ_base["REMOTE_ADDR"] = ip
        if language:
            self.client.environ_base["HTTP_ACCEPT_LANGUAGE"] = language

    def open(self, url):
        return Page(self, self.client.get(_local(url), follow_redirects=True))

    def post(self, url, data):
        return Page(self, self.client.post(_local(url), data=data, follow_redirects=True))

    def force(self, url, **data):
        """Post with a valid CSRF token to an address that no page offered."""
        token = self.open("/sign-in").soup.select_one("[name=csrf_token]")["value"]
        return self.post(url, data | {"csrf_token": token})


def _local(url):
    return urlsplit(url)._replace(scheme="", netloc="", fragment="").geturl()
