import os

from django.core.wsgi import get_wsgi_application

from api.bodies import measuring_bodies

os.environ.setdefault("DJANGO_SETTINGS_MODULE", "config.settings")

application = measuring_bodies(get_wsgi_application())
