"""Forms as a browser holds them: opened at one moment, and sent at another."""

from bs4 import BeautifulSoup

WRITTEN = "textarea[name], input[name]:not([type]), input[name][type=text]"


class OpenForm:
    def __init__(self, client, tag):
        self.client, self.tag, self.action = client, tag, tag.get("action", "")
        self.written = [control["name"] for control in tag.select(WRITTEN)]
        self.values = {}
        for control in tag.select("input[name], textarea[name], select[name]"):
            if (value := _value(control)) is not None:
                self.values.setdefault(control["name"], []).append(value)

    def send(self, at="", **changes):
        return self.client.post(at or self.action, data=self.values | changes)


def _value(control):
    if control.name == "textarea":
        return control.text.replace("\n", "\r\n")
    if control.name == "select":
        option = control.select_one("option[selected]") or control.option
        return option and option.get("value", option.text)
    unticked = control.get("type") in ("radio", "checkbox") and not control.has_attr("checked")
    return None if unticked or control.get("type") == "file" else control.get("value", "")


def soup(reply):
    return BeautifulSoup(getattr(reply, "text", reply), "html.parser")


def forms_in(client, page):
    return [OpenForm(client, tag) for tag in page.select("form[method=post]")]


def form_to(client, address, action=""):
    """The first form at an address whose action ends with `action`."""
    reply = client.get(address)
    assert reply.status_code == 200, reply.text
    return next(form for form in forms_in(client, soup(reply)) if form.action.endswith(action))
