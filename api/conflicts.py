"""A request can lose a race: what it has just read is deleted before it has written.

The database then refuses the whole transaction. Run again, the view sees how things now stand,
and gives the answer that it would have given a moment later.
"""

from django.core.exceptions import ObjectDoesNotExist
from django.db import IntegrityError
from django.http import HttpRequest, HttpResponse
from django.utils.deprecation import MiddlewareMixin
from psycopg.errors import DeadlockDetected

MORE_TRIES = 3


def is_lost_race(fault: BaseException) -> bool:
    is_deadlock = isinstance(fault.__cause__, DeadlockDetected)
    return is_deadlock or isinstance(fault, IntegrityError | ObjectDoesNotExist)


class RunAgain(MiddlewareMixin):
    def process_exception(self, request: HttpRequest, fault: Exception) -> HttpResponse | None:
        if not (is_lost_race(fault) and (route := request.resolver_match)):
            return None
        for _ in range(MORE_TRIES):
            try:
                response: HttpResponse = route.func(request, *route.args, **route.kwargs)
                return response
            except Exception as another:
                if not is_lost_race(another):
                    raise
        return None
