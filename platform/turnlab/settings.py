"""Django's settings. What an installation can change comes from the environment: see docs/operations.md."""

from pathlib import Path
from urllib.parse import urlsplit

from django.http.request import split_domain_port
from django.utils.functional import SimpleLazyObject
from psycopg import ProgrammingError
from psycopg.conninfo import conninfo_to_dict
from psycopg_pool import ConnectionPool

import turnlab_static
import turnlab_templates
from dm_engine.errors import InputError
from turnlab.runtime import environment
from turnlab.runtime.home import secret_key

DEBUG = False
SECRET_KEY = SimpleLazyObject(secret_key)  # Lazy, so that importing the settings writes nothing.

INSTALLED_APPS = [
    "django.contrib.admin",
    "django.contrib.auth",
    "django.contrib.contenttypes",
    "django.contrib.messages",
    "django.contrib.sessions",
    "django.contrib.staticfiles",
    "django_htmx",
    "turnlab.jobs",
    "turnlab.accounts",
    "turnlab.catalog",
    "turnlab.bots",
    "turnlab.studies",
    "turnlab.access",
    "turnlab.conversations",
    "turnlab.wizards",
    "turnlab.review",
    "turnlab.analysis",
    "turnlab.analysis.simulations",
    "turnlab.learning",
    "turnlab.web.dashboard",
    "turnlab.web.participant",
]

MIDDLEWARE = [
    "django.middleware.security.SecurityMiddleware",
    "csp.middleware.CSPMiddleware",
    "whitenoise.middleware.WhiteNoiseMiddleware",
    "django.contrib.sessions.middleware.SessionMiddleware",
    "django.middleware.common.CommonMiddleware",
    "django.middleware.csrf.CsrfViewMiddleware",
    "django.contrib.auth.middleware.AuthenticationMiddleware",
    "django.contrib.messages.middleware.MessageMiddleware",
    "django.middleware.clickjacking.XFrameOptionsMiddleware",
    "django_htmx.middleware.HtmxMiddleware",
]

DATA_UPLOAD_MAX_NUMBER_FIELDS = 10_000  # The study editor is one form.

ROOT_URLCONF = "turnlab.urls"
ASGI_APPLICATION = "turnlab.asgi.application"

TEMPLATES = [
    {
        "BACKEND": "django.template.backends.django.DjangoTemplates",
        "DIRS": [Path(turnlab_templates.__file__).parent],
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

# Served from where they are installed, so there is no collectstatic step.
STATIC_URL = "/static/"
STATICFILES_DIRS = [Path(turnlab_static.__file__).parent]
WHITENOISE_USE_FINDERS = True
WHITENOISE_ALLOW_ALL_ORIGINS = False

LANGUAGE_CODE = "en"
LANGUAGES = [("en", "English"), ("es", "Español")]
TIME_ZONE = "UTC"

# Database. libpq reads the address, so that Django, the job queue and psql all understand it alike.
try:
    _database = conninfo_to_dict(environment.conninfo())
except ProgrammingError:
    raise InputError("DATABASE_URL is malformed. Percent-encode special characters in it.") from None
if not _database.get("dbname"):
    raise InputError("DATABASE_URL must end with the name of a database.")
# Any number of requests may run at once; without a pool, a crowd exhausts the server.
_pool = {
    "min_size": 1,
    "max_size": 12,
    "max_idle": 60,
    # Its pauses between attempts double, so it would stay away as long again as an outage had lasted.
    "reconnect_timeout": 2,
    "reconnect_failed": ConnectionPool.check,
}
DATABASES = {
    "default": {
        "ENGINE": "turnlab.runtime.backend",
        "NAME": _database.pop("dbname"),
        **{key.upper(): _database.pop(key, "") for key in ("user", "password", "host", "port")},
        "OPTIONS": {**_database, "pool": _pool},
    }
}
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

# Accounts
AUTH_USER_MODEL = "accounts.User"
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": f"django.contrib.auth.password_validation.{name}", "OPTIONS": options}
    for name, options in {
        "MinimumLengthValidator": {"min_length": 10},
        "CommonPasswordValidator": {},
        "NumericPasswordValidator": {},
        "UserAttributeSimilarityValidator": {},
    }.items()
]
LOGIN_URL = "accounts:sign-in"
LOGIN_REDIRECT_URL = "/"
LOGOUT_REDIRECT_URL = LOGIN_URL

# Everything that depends on the public address
PUBLIC_URL = environment.public_url()
ALLOWED_HOSTS = ["127.0.0.1", "localhost", "[::1]"]
CSRF_TRUSTED_ORIGINS = []  # Sockets accept these origins too.
if PUBLIC_URL:
    ALLOWED_HOSTS.append(split_domain_port(urlsplit(PUBLIC_URL).netloc)[0])
    CSRF_TRUSTED_ORIGINS.append(PUBLIC_URL)
SESSION_COOKIE_SECURE = CSRF_COOKIE_SECURE = (PUBLIC_URL or "").startswith("https:")
if SESSION_COOKIE_SECURE:
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    SECURE_HSTS_SECONDS = 30 * 24 * 3600
    # The proxy redirects to https, and the names below a lab's own are not ours to bind to it.
    SILENCED_SYSTEM_CHECKS = ["security.W005", "security.W008", "security.W021"]
elif not PUBLIC_URL:  # Nothing leaves this machine, so there is nothing for TLS to protect.
    SILENCED_SYSTEM_CHECKS = ["security.W004", "security.W008", "security.W012", "security.W016"]

# Browsers share cookies between the ports of one host, and other Django sites use the default names.
SESSION_COOKIE_NAME = "turnlab_session"
CSRF_COOKIE_NAME = "turnlab_csrf"

CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": ["'self'"],
        "img-src": ["'self'", "data:"],
        "object-src": ["'none'"],
        "base-uri": ["'none'"],
        "form-action": ["'self'"],
        "frame-ancestors": ["'none'"],
    }
}

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "handlers": {"stderr": {"()": "turnlab.runtime.logs.handler"}},
    "root": {"handlers": ["stderr"], "level": "WARNING"},
    "loggers": {"django": {"handlers": [], "level": "ERROR"}},
}
