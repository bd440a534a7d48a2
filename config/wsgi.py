from django.core.wsgi import get_wsgi_application

from api.bodies import measuring_bodies
from api.pacing import refusing_floods
from config.mounting import under_base_path
from operations.connections import closing_with_threads

_guarded = measuring_bodies(refusing_floods(get_wsgi_application()))
application = closing_with_threads(under_base_path(_guarded))
