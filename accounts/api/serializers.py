from typing import Any

from django.contrib.auth.password_validation import validate_password
from django.utils.translation import gettext as _
from rest_framework import serializers

from accounts.models import LONGEST_DISPLAY_NAME, LONGEST_EMAIL, LONGEST_USERNAME, Player
from accounts.names import tidy_display_name, validate_display_name, validate_username
from accounts.zones import zone_name
from api.fields import Schema

LONGEST_PASSWORD = 1024


class ZoneField(serializers.CharField):
    def to_internal_value(self, data: Any) -> str:
        return zone_name(super().to_internal_value(data))


class UsernameField(serializers.CharField):
    def to_internal_value(self, data: Any) -> str:
        # Normalised before the validators run: it can grow longer.
        return Player.normalize_username(super().to_internal_value(data))


class DisplayNameField(serializers.CharField):
    def to_internal_value(self, data: Any) -> str:
        name = tidy_display_name(super().to_internal_value(data))
        if len(name) <= LONGEST_DISPLAY_NAME:  # or it is refused for its length, at less cost
            validate_display_name(name)
        return name


def password_field(**options: Any) -> serializers.CharField:
    return serializers.CharField(max_length=LONGEST_PASSWORD, trim_whitespace=False, **options)


class PlayerSerializer(serializers.ModelSerializer[Player]):
    name = serializers.CharField(help_text="What other players see.")
    display_name = serializers.CharField(help_text="Empty if there is none.")
    email = serializers.CharField(help_text="Empty if there is none.")
    guest = serializers.BooleanField(source="is_guest")

    class Meta:
        model = Player
        fields = [
            "id",
            "username",
            "display_name",
            "name",
            "name_hidden",
            "guest",
            "timezone",
            "email",
            "listed",
            "created_at",
        ]
        read_only_fields = fields


class LeftClubSerializer(Schema):
    name = serializers.CharField()
    invite_code = serializers.CharField()


class SessionSerializer(Schema):
    token = serializers.CharField(help_text="Send it as `Authorization: Bearer TOKEN`.")
    player = PlayerSerializer()
    clubs_left = LeftClubSerializer(
        many=True,
        required=False,
        help_text="On logging in: the guest's clubs for which the account had no room.",
    )


class ProfileFields(Schema):
    username = UsernameField(
        required=False, max_length=LONGEST_USERNAME, validators=[validate_username]
    )
    password = password_field(required=False, validators=[validate_password])
    timezone = ZoneField(required=False, help_text="An IANA name, such as Europe/Rome.")
    email = serializers.EmailField(
        required=False,
        allow_blank=True,
        max_length=LONGEST_EMAIL,
        help_text="Only to log in and to reset the password.",
    )
    listed = serializers.BooleanField(required=False, help_text="False stays off public boards.")


class SignUpSerializer(ProfileFields):
    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        for given, needed in (
            ("username", "password"),
            ("password", "username"),
            ("email", "username"),
        ):
            if attrs.get(given) and needed not in attrs:
                message = _("This is required with {field}.").format(field=given)
                raise serializers.ValidationError({needed: message})
        return attrs


class ProfileSerializer(ProfileFields):
    display_name = DisplayNameField(
        required=False,
        allow_blank=True,
        max_length=LONGEST_DISPLAY_NAME,
        help_text="What others see instead of the username. Empty takes it away.",
    )
    current_password = password_field(
        required=False, help_text="Needed to change an account's username, password or email."
    )


class DeletionSerializer(Schema):
    current_password = password_field(required=False, help_text="A guest has none.")


class LogInSerializer(Schema):
    username = UsernameField(max_length=LONGEST_EMAIL, help_text="Or the account's email address.")
    password = password_field()


class TokenSerializer(Schema):
    id = serializers.CharField()
    device = serializers.CharField(help_text="The User-Agent that asked for it.")
    created_at = serializers.DateTimeField()
    current = serializers.BooleanField(help_text="This request carries it.")


class ForgottenPasswordSerializer(Schema):
    email = serializers.EmailField(max_length=LONGEST_EMAIL)


class NewPasswordSerializer(Schema):
    code = serializers.CharField(max_length=200, help_text="From the email.")
    password = password_field(validators=[validate_password])
