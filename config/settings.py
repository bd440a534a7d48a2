"""The one settings file. docs/operating.md lists what the environment can change."""

import sys
from importlib.metadata import version
from urllib.parse import urlsplit

import django_stubs_ext
from django.core.exceptions import ImproperlyConfigured

from accounts.zones import prefer_pinned_zones
from config import environment as env
from config.home import find_home, stored_secret_key
from config.redis_tls import with_explicit_tls
from config.site_url import read_site_url

django_stubs_ext.monkeypatch()  # lets `ModelAdmin[Deal]` and the like run
prefer_pinned_zones()

HOME = find_home()
SECRET_KEY = env.text("SECRET_KEY") or stored_secret_key(HOME)
DEBUG = False  # Django's debug pages would show sealed lines
SITE_ORIGIN, BASE_PATH = read_site_url(env.url("PAZIENZA_URL", "http", "https"))
SITE_URL = SITE_ORIGIN + BASE_PATH
CSRF_TRUSTED_ORIGINS = [SITE_ORIGIN] if SITE_ORIGIN else []  # a proxy may send another Host
ALLOWED_HOSTS = env.words("ALLOWED_HOSTS", "localhost, 127.0.0.1, [::1]")
ALLOWED_HOSTS += filter(None, [urlsplit(SITE_URL).hostname])
DATABASES = {"default": env.database(HOME)}
REDIS_URL = with_explicit_tls(env.url("REDIS_URL", "redis", "rediss"))

DAYS_AHEAD = env.number("PAZIENZA_DAYS_AHEAD", 14)
RESERVE_SIZE = env.number("PAZIENZA_RESERVE", 5)
SOLVER_NODES = env.number("PAZIENZA_SOLVER_NODES", 2_000_000, least=50_000)

THROTTLE = env.switch("PAZIENZA_THROTTLE", True)
THROTTLE_LIMITS = {  # scope: (requests, seconds)
    # For one player, or one name that is tried.
    "achievements": (30, 60),
    "club": (30, 60),
    "export": (5, 60),
    "hint": (240, 60),
    "idempotency_key": (1200, 60),  # or for the strangers at one address
    "log_in": (10, 60),  # also one address's password resets
    "new_deal": (30, 60),
    "pacemaker": (20, 60),
    "profile": (20, 60),
    "progress": (600, 60),
    "reminder": (60, 60),
    "reset_mail": (3, 3600),
    "review": (20, 60),
    "submit": (120, 60),
    # For one address, which a school of 500 may share.
    "any_log_in": (1500, 3600),
    "any_new_deal": (6000, 3600),
    "failed_invitation": (60, 60),
    "failed_log_in": (25, 60),
    "picture": (60, 60),
    "sign_up": (1500, 3600),
}

DEFAULT_FROM_EMAIL = env.text("EMAIL_FROM", "pazienza@localhost")
EMAIL_TIMEOUT = 10
PASSWORD_RESET_TIMEOUT = 3600
vars().update(env.email())

PUSH_HOSTS = env.push_hosts()

PROXY_COUNT = env.number("PAZIENZA_PROXIES", 0)
if PROXY_COUNT:
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
if SITE_URL.startswith("https:"):
    if not PROXY_COUNT:
        raise ImproperlyConfigured("PAZIENZA_PROXIES must be set: https needs a proxy in front.")
    SECURE_SSL_REDIRECT = SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = True
    SECURE_SSL_HOST = urlsplit(SITE_URL).netloc
    SECURE_HSTS_SECONDS = 365 * 24 * 3600
    # HSTS for subdomains and preloading bind a whole domain, which is not ours to decide.
    SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W021"]
if BASE_PATH:
    FORCE_SCRIPT_NAME = BASE_PATH
    # The rest of the domain may be another Django site, with cookies of the usual names.
    SESSION_COOKIE_NAME, CSRF_COOKIE_NAME = "pazienza_session", "pazienza_csrf"
    SESSION_COOKIE_PATH = CSRF_COOKIE_PATH = f"{BASE_PATH}/"
    MESSAGE_STORAGE = "django.contrib.messages.storage.session.SessionStorage"

METRICS_TOKEN = env.text("PAZIENZA_METRICS_TOKEN")
LOG_FORMAT = env.choice(
    "PAZIENZA_LOG", *(["text", "json"] if sys.stderr.isatty() else ["json", "text"])
)

INSTALLED_APPS = [
    "common",
    "api",
    "accounts",
    "clubs",
    "deals",
    "results",
    "contests",
    "curation",
    "web",
    "operations",
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "corsheaders",
    "drf_spectacular",
    "drf_spectacular_sidecar",
    "rest_framework",
]

MIDDLEWARE = [
    "operations.health.probes",
    "django.middleware.security.SecurityMiddleware",
    "web.middleware.static_files",
    "corsheaders.middleware.CorsMiddleware",
    "api.middleware.conventions",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "api.conflicts.RunAgain",
]

ROOT_URLCONF = "config.urls"
WSGI_APPLICATION = "config.wsgi.application"
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"
TIME_ZONE = "UTC"
LANGUAGE_CODE = "en"
LANGUAGES = [("en", "English"), ("it", "Italiano")]

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "APP_DIRS": True,
        "OPTIONS": {
            "context_processors": [
                "django.template.context_processors.request",
                "django.contrib.auth.context_processors.auth",
                "django.contrib.messages.context_processors.messages",
            ]
        },
    }
]

BODY_LIMITS = dict.fromkeys(  # bytes, where not the usual
    ["/admin/common/site/1/change/", "/admin/curation/numbereddeal/import/"], 8 * 2**20
)

STATIC_URL = f"{BASE_PATH}/static/"
STORAGES = {
    "default": {"BACKEND": "django.core.files.storage.FileSystemStorage"},
    "staticfiles": {"BACKEND": "web.static_files.ReleaseStorage"},
}

AUTH_USER_MODEL = "accounts.Player"
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator"},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
    {"NAME": "django.contrib.auth.password_validation.NumericPasswordValidator"},
]

# Any origin is safe: the API reads tokens, never cookies. /device does, so it is left out.
CORS_ALLOW_ALL_ORIGINS = True
CORS_URLS_REGEX = r"^/api/"
CORS_ALLOW_HEADERS = [
    "Accept",
    "Accept-Language",
    "Authorization",
    "Content-Type",
    "Idempotency-Key",
    "If-None-Match",
]
CORS_EXPOSE_HEADERS = ["ETag", "Idempotent-Replayed", "Retry-After"]

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": ["accounts.api.authentication.BearerToken"],
    "DEFAULT_CONTENT_NEGOTIATION_CLASS": "api.parsing.JSONOnly",
    "DEFAULT_METADATA_CLASS": None,
    "DEFAULT_PARSER_CLASSES": ["api.parsing.JSONObjectParser"],
    "DEFAULT_RENDERER_CLASSES": ["rest_framework.renderers.JSONRenderer"],
    "DEFAULT_SCHEMA_CLASS": "api.schema.SchemaWithProblems",
    "EXCEPTION_HANDLER": "api.problems.handle_exception",
    "NUM_PROXIES": PROXY_COUNT,
    "UNICODE_JSON": False,  # an echoed lone surrogate has no UTF-8 form
}

SPECTACULAR_SETTINGS = {
    "TITLE": "Pazienza",
    "DESCRIPTION": "The same fair solitaire deals for everyone, every day.",
    "VERSION": version("pazienza"),
    "COMPONENT_SPLIT_REQUEST": True,
    "ENUM_GENERATE_CHOICE_DESCRIPTION": False,
    "ENUM_NAME_OVERRIDES": {
        "AchievementKind": "results.api.achievements.KINDS",
        "GameEnum": "api.fields.SLUGS",
        "ProblemCode": "api.schema.CODES",
        "SlotKind": "deals.api.games.SLOT_KINDS",
        "CalendarDayStateEnum": "results.api.streaks.STATES",
        "ClubInvitationState": "clubs.api.STATES",
        "RaceState": "contests.api.races.STATES",
        "RaceInvitationState": "contests.race_invitations.STATES",
    },
    "POSTPROCESSING_HOOKS": [
        "drf_spectacular.hooks.postprocess_schema_enums",
        "api.schema.tell_defaults",
    ],
    "SCHEMA_PATH_PREFIX": "/api/v1",
    "SERVERS": [{"url": BASE_PATH}] if BASE_PATH else [],
    "SERVE_AUTHENTICATION": [],
    "SERVE_INCLUDE_SCHEMA": False,
    "SWAGGER_UI_DIST": "SIDECAR",
    "SWAGGER_UI_FAVICON_HREF": "SIDECAR",
}

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {
        "json": {"()": "operations.logs.JSONFormatter"},
        "text": {"()": "operations.logs.PlainFormatter"},
    },
    "handlers": {"stderr": {"class": "logging.StreamHandler", "formatter": LOG_FORMAT}},
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {
        "cli": {"level": "INFO"},
        "deals": {"level": "INFO"},
        "django": {"level": "WARNING"},
        "django.request": {"level": "ERROR"},
        "django.security.DisallowedHost": {"level": "CRITICAL"},  # the caller is told
    },
}
