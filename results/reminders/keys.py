"""The installation's key, by which push services know it (VAPID), and the browsers' keys."""

from base64 import b64decode, urlsafe_b64encode

from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

from results.models import PushKey

CURVE = ec.SECP256R1()
POINT_BYTES = 65
SECRET_BYTES = 16


def private_key() -> ec.EllipticCurvePrivateKey:
    """It is made on first use. Of two processes that make one at once, both get the first's."""
    stored, _ = PushKey.objects.get_or_create({"secret": _new_secret}, pk=1)
    return ec.derive_private_key(int(stored.secret, 16), CURVE)


def public_key() -> str:
    point = private_key().public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
    return urlsafe_b64encode(point).decode().rstrip("=")


def can_encrypt_for(p256dh: str, auth: str) -> bool:
    try:
        point, secret = _decoded(p256dh), _decoded(auth)
        ec.EllipticCurvePublicKey.from_encoded_point(CURVE, point)
    except ValueError:
        return False
    return (len(point), len(secret)) == (POINT_BYTES, SECRET_BYTES)


def _new_secret() -> str:
    return f"{ec.generate_private_key(CURVE).private_numbers().private_value:x}"


def _decoded(text: str) -> bytes:
    return b64decode(text + "=" * (-len(text) % 4), altchars="-_", validate=True)
