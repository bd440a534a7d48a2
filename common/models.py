from django.core.validators import RegexValidator
from django.db import models

DEFAULT_NAME = "Pazienza"
LONGEST_TEXT = 50_000

ONE_LINE = RegexValidator(
    r"[\x00-\x1f\x7f-\x9f\u2028\u2029]", "Write one line.", inverse_match=True
)
HEX_COLOUR = RegexValidator(r"^#[0-9a-f]{6}\Z", "Write a colour such as #8a2b3d.")


class Site(models.Model):
    """What a host has made their own. There is one row at most, and an empty text is built in."""

    name = models.CharField(max_length=40, default=DEFAULT_NAME, validators=[ONE_LINE])
    contact = models.EmailField(
        "contact address",
        blank=True,
        help_text="Shown on About, Privacy and Terms. Replies to the site's mail go to it.",
    )
    accent = models.CharField("accent colour", max_length=7, blank=True, validators=[HEX_COLOUR])
    logo = models.BinaryField(default=b"", help_text="A square PNG that the server has drawn.")
    has_logo = models.BooleanField(default=False, editable=False)

    about_en = models.TextField("About", blank=True, max_length=LONGEST_TEXT)
    about_it = models.TextField("About, in Italian", blank=True, max_length=LONGEST_TEXT)
    privacy_en = models.TextField("Privacy", blank=True, max_length=LONGEST_TEXT)
    privacy_it = models.TextField("Privacy, in Italian", blank=True, max_length=LONGEST_TEXT)
    terms_en = models.TextField("Terms", blank=True, max_length=LONGEST_TEXT)
    terms_it = models.TextField("Terms, in Italian", blank=True, max_length=LONGEST_TEXT)

    changed_at = models.DateTimeField(auto_now=True)

    class Meta:
        verbose_name = verbose_name_plural = "name, look and texts"
        constraints = [models.CheckConstraint(condition=models.Q(id=1), name="one_site")]

    def __str__(self) -> str:
        return self.name
