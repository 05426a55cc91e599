"""Filling in the homebrew forms without a browser."""

from html.parser import HTMLParser


class Form(HTMLParser):
    """What a browser would post from a page."""

    def __init__(self, page):
        super().__init__()
        self.values, self.open = {}, None
        self.feed(page.text)

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        name, kind = given.get("name"), given.get("type")
        if tag in ("select", "textarea"):
            self.open = tag, name
        elif tag == "option" and ("selected" in given or self.open[1] not in self.values):
            self.values[self.open[1]] = [given.get("value", "")]
        elif (
            tag == "input"
            and name
            and kind != "file"
            and (kind != "checkbox" or "checked" in given)
        ):
            self.values.setdefault(name, []).append(given.get("value", ""))

    def handle_data(self, text):
        if self.open and self.open[0] == "textarea":
            self.values[self.open[1]] = [text]

    def handle_endtag(self, tag):
        self.open = None if tag in ("select", "textarea") else self.open


def send(client, page, action="save", **changes):
    return client.post(str(page.url), data=Form(page).values | changes | {"@do": action})


def make(client, shelf, **typed):
    """Fill in a new one's form, with `__` for a dot in a field's name, and save it."""
    typed = {name.replace("__", "."): value for name, value in typed.items()}
    saved = send(client, client.get(f"/homebrew/{shelf}/form"), **typed)
    assert "Saved in" in saved.text, saved.text.partition('class="error"')[2][:3000]
    return saved
