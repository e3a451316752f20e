"""The only two ways that text becomes HTML: an escaping template, and the sanitised Markdown of a reply."""

import json
import re
from functools import cache

import nh3
import pyromark
from jinja2 import Environment, FileSystemLoader, StrictUndefined
from jinja2.ext import Extension
from markupsafe import Markup

from hermesbench_generator.site import addresses, wording
from hermesbench_generator.site.repository import addressed, web_address
from hermesbench_generator.site.track_parts import part_of
from hermesbench_runner import scoring
from hermesbench_runner.records import WITHHELD, Record
from hermesbench_runner.resources import bundled
from hermesbench_runner.results.headlines import headline
from hermesbench_runner.results.steps import measured_complexity
from hermesbench_runner.wording import clipped

# Unicode noncharacters stand in for "<" and an image's "!" while Markdown is parsed, so that raw HTML and
# placeholders such as <redacted:email> come out as the text they were, and an image as a link.
_ANGLE, _BANG = "\ufdd0", "\ufdd1"
# Sanitising is quadratic in nesting depth; a reply with more tags than this is shown as plain text.
_MOST_TAGS = 4000
_EXTENSIONS = pyromark.Options.ENABLE_TABLES | pyromark.Options.ENABLE_STRIKETHROUGH
# The page shows a reply's line ends as a chat does, so those that only separate blocks must go.
_BEFORE_BLOCK = re.compile(r"\n(?=</?(?:blockquote|hr|li|ol|p|pre|table|ul)\b)")
_ATTRIBUTE = re.compile(r"<\w+ \w")
_HEADING = re.compile(r"<h[1-6]>(.*?)</h[1-6]>", re.DOTALL)
_CLEANER = nh3.Cleaner(
    tags={"a", "blockquote", "code", "del", "em", "hr", "li", "ol", "p", "pre", "strong", "ul"}
    | {"table", "tbody", "td", "th", "thead", "tr"},
    attributes={"*": set(), "a": {"href"}, "ol": {"start"}},
    url_schemes={"http", "https"},
    url_relative="deny",
    link_rel="nofollow noopener noreferrer ugc",
)


class Page(Record, frozen=True):
    """A page's content, without the theme around it. `indexed` is what search sees, and never a submitter's text."""

    address: str
    title: str
    html: str
    indexed: str = ""


class _Unindented(Extension):
    """Templates are indented for their readers; ten thousand run pages need not be."""

    def preprocess(self, source: str, name: str | None, filename: str | None = None) -> str:
        return re.sub(r"(?m)^ +", "", source)


def reply_html(text: str) -> Markup:
    """An agent's Markdown, with no raw HTML, no image, no heading, and links only to the web."""
    inert = text.replace(_ANGLE, "\ufffd").replace(_BANG, "\ufffd").replace("<", _ANGLE).replace("![", _BANG + "[")
    html = pyromark.html(inert.replace("\0", "\ufffd"), options=_EXTENSIONS)
    if html.count("<") > _MOST_TAGS:
        return Markup('<p class="verbatim">{}</p>').format(text)
    html = _BEFORE_BLOCK.sub("", _HEADING.sub(r"<p><strong>\1</strong></p>", html.replace("<br />\n", "\n")))
    html = html.replace(_ANGLE, "&lt;").replace(_BANG, "!")
    # Every tag is the parser's own, so only an attribute can carry the agent's text. Most replies have none.
    return Markup(_CLEANER.clean(html) if _ATTRIBUTE.search(html) else html)


@cache
def templates() -> Environment:
    environment = Environment(
        loader=FileSystemLoader(bundled("site_src", "templates")),
        autoescape=True,
        undefined=StrictUndefined,
        trim_blocks=True,
        auto_reload=False,
        extensions=[_Unindented],
    )
    environment.globals |= {
        "to": addresses,
        "say": wording,
        "scoring": scoring,
        "WITHHELD": WITHHELD,
        "part_of": part_of,
        "addressed": addressed,
        "web_address": web_address,
        "headline": headline,
    }
    environment.filters |= {
        "axis_rows": lambda score: Markup(_axis_rows().format(**score.top_axes, **score.axes)),
        "clipped": clipped,
        "duration": lambda milliseconds: wording.seconds(milliseconds / 1000),
        "figure": wording.figure,
        "json": json.JSONEncoder(ensure_ascii=False).encode,
        "prose": lambda text, limit: "" if text == WITHHELD else clipped(text, limit),
        "reply": reply_html,
        "steps": measured_complexity,
    }
    return environment


@cache
def _axis_rows() -> str:
    """Looping over the axes in every trial's template took a third of the time of a run's page."""
    return render("axes.html")


def render(template: str, **values: object) -> str:
    return templates().get_template(template).render(values)


def page(template: str, address: str, title: str, indexed: str = "", **values: object) -> Page:
    return Page(address, title, render(template, root=addresses.root_from(address), title=title, **values), indexed)
