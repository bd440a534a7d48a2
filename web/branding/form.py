"""The admin's form for the site's name, look and texts."""

import re
from itertools import product
from typing import Any

from django import forms

from common.models import Site
from web.branding.logos import read_logo
from web.branding.texts import LANGUAGES, SUBJECTS, built_in

TEXTS = {f"{subject}_{code}": (subject, code) for subject, code in product(SUBJECTS, LANGUAGES)}
LARGEST_UPLOAD = 5 * 2**20


class SiteForm(forms.ModelForm[Site]):
    """A built-in text is offered to start from. Left as it is, it goes on following releases."""

    accent = forms.CharField(
        label="Accent colour",
        required=False,
        help_text="Such as #8a2b3d, or empty for green. Links and buttons get a readable shade.",
    )
    new_logo = forms.FileField(
        required=False,
        widget=forms.FileInput({"accept": "image/png,image/jpeg,image/webp,image/gif"}),
        help_text="PNG, JPEG, WebP or GIF, up to 5 MB. A square one looks best.",
    )
    remove_logo = forms.BooleanField(required=False)

    class Meta:
        model = Site
        fields = ["name", "contact", "accent", *TEXTS]

    def __init__(self, *args: Any, **kwargs: Any) -> None:
        super().__init__(*args, **kwargs)
        for field, which in TEXTS.items():
            self.initial[field] = self.initial.get(field) or built_in(*which)

    def clean_accent(self) -> str:
        digits = self.cleaned_data["accent"].lower().removeprefix("#")
        if re.fullmatch("[0-9a-f]{3}", digits):
            digits = "".join(2 * digit for digit in digits)
        return f"#{digits}" if digits else ""

    def clean_new_logo(self) -> bytes:
        upload = self.cleaned_data["new_logo"]
        if upload and upload.size > LARGEST_UPLOAD:
            raise forms.ValidationError("This file is over 5 MB. Make it smaller.")
        return read_logo(upload) if upload else b""

    def clean(self) -> dict[str, Any]:
        cleaned = self.cleaned_data
        for field in TEXTS.keys() & cleaned.keys():
            text = cleaned[field].replace("\r\n", "\n")
            cleaned[field] = "" if text == built_in(*TEXTS[field]) else text
        if cleaned.get("new_logo") or cleaned.get("remove_logo"):
            self.instance.logo = cleaned.get("new_logo", b"")
            self.instance.has_logo = bool(self.instance.logo)
        return cleaned
