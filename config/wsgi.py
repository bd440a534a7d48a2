import os

from django.core.wsgi import get_wsgi_application

from api.bodies import measuring_bodies
from operations.connections import closing_with_threads

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")

application = closing_with_threads(measuring_bodies(get_wsgi_application()))
