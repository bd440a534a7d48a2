"""About, Privacy and Terms: the host's own in Markdown, or else those that are built in."""

from typing import NamedTuple

from django.conf import settings
from django.template.loader import render_to_string
from django.utils.safestring import SafeString
from markdown_it import MarkdownIt

from common.models import Site

SUBJECTS = ["about", "privacy", "terms"]
LANGUAGES = [code for code, _ in settings.LANGUAGES]

# Markup stays text, and a link to a script is no link. The site's policy would block an image.
_MARKDOWN = MarkdownIt("js-default", {"html": False}).disable("image")


class Text(NamedTuple):
    html: SafeString
    language: str


def text_of(subject: str, language: str) -> Text:
    """A host's words in the other language come before ours, which they may contradict."""
    fields = [f"{subject}_{code}" for code in LANGUAGES]
    own = dict(zip(LANGUAGES, Site.objects.values_list(*fields).first() or (), strict=False))
    for code in [language, *LANGUAGES]:
        if own.get(code):
            return Text(_as_html(own[code]), code)
    return Text(_as_html(built_in(subject, language)), language)


def built_in(subject: str, language: str) -> str:
    return render_to_string(f"web/texts/{subject}.{language}.md").strip()


def _as_html(markdown: str) -> SafeString:
    tokens = _MARKDOWN.parse(markdown)
    for token in tokens:
        token.tag = "h2" if token.tag == "h1" else token.tag  # the page has its own
    return SafeString(_MARKDOWN.renderer.render(tokens, _MARKDOWN.options, {}))
