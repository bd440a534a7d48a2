from typing import Any

from django import template
from django.urls import reverse

from web.languages import ITALIAN, is_at_italian_address, paths_of

register = template.Library()


@register.simple_tag(takes_context=True)
def link_to(context: template.RequestContext, route: str, *args: Any) -> str:
    """As `url`, but one Italian address leads to another, where there is one."""
    paths = paths_of(route, *args) if is_at_italian_address(context.request) else {}
    return paths.get(ITALIAN) or reverse(route, args=args)
