from io import BytesIO

import pytest

from api.bodies import MAX_BODY, measuring_bodies


@pytest.mark.parametrize(
    ("path", "read"),
    [("/api/v1/players", MAX_BODY + 1), ("/admin/curation/numbereddeal/import/", 2 * MAX_BODY)],
)
def test_a_chunked_body_is_read_whole_up_to_its_own_paths_limit(path, read):
    upload = BytesIO(bytes(2 * MAX_BODY))
    environ = {"PATH_INFO": path, "HTTP_TRANSFER_ENCODING": "chunked", "wsgi.input": upload}
    measuring_bodies(lambda *_: [])(environ, None)
    assert environ["CONTENT_LENGTH"] == str(read)
