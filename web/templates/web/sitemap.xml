<?xml version="1.0" encoding="UTF-8"?>
<urlset xmlns="http://www.sitemaps.org/schemas/sitemap/0.9" xmlns:xhtml="http://www.w3.org/1999/xhtml">
{% for paths in pages %}{% for path in paths.values %}  <url>
    <loc>{{ origin }}{{ path }}</loc>
{% for language, other in paths.items %}    <xhtml:link rel="alternate" hreflang="{{ language }}" href="{{ origin }}{{ other }}"/>
{% endfor %}  </url>
{% endfor %}{% endfor %}</urlset>
