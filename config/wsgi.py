from django.core.wsgi import get_wsgi_application

from api.bodies import measuring_bodies
from api.pacing import refusing_floods
from operations.connections import closing_with_threads

application = closing_with_threads(measuring_bodies(refusing_floods(get_wsgi_application())))
