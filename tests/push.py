"""A stand-in for a push service and the browsers behind it, on loopback.

It decrypts (RFC 8291) and checks signatures (RFC 8292) by itself, not by the sender's library.
"""

import json
import secrets
from base64 import urlsafe_b64decode, urlsafe_b64encode
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from threading import Event, Thread
from types import SimpleNamespace

from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.asymmetric.utils import encode_dss_signature
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

from tests.processes import free_port

UNREACHED = "push.invalid"  # for tests that store a subscription, and run no task


class Browser:
    def __init__(self, service_url=f"https://{UNREACHED}"):
        self.key, self.auth = ec.generate_private_key(ec.SECP256R1()), secrets.token_bytes(16)
        self.point = self.key.public_key().public_bytes(
            Encoding.X962, PublicFormat.UncompressedPoint
        )
        self.path = f"/send/?token={secrets.token_hex(8)}%2b%3d"
        keys = {"p256dh": _text(self.point), "auth": _text(self.auth)}
        self.subscription = {"endpoint": service_url + self.path, "keys": keys}
        self.server_key, self.pushes, self.status = None, [], 201

    def decrypt(self, body):
        salt, senders_point, record = body[:16], body[21 : 21 + body[20]], body[21 + body[20] :]
        shared = self.key.exchange(ec.ECDH(), _public_key(senders_point))
        context = b"WebPush: info\0" + self.point + senders_point
        material = HKDF(SHA256(), 32, self.auth, context).derive(shared)
        key = HKDF(SHA256(), 16, salt, b"Content-Encoding: aes128gcm\0").derive(material)
        nonce = HKDF(SHA256(), 12, salt, b"Content-Encoding: nonce\0").derive(material)
        return json.loads(AESGCM(key).decrypt(nonce, record, None).rstrip(b"\0")[:-1])

    def claims_in(self, authorization):
        """They must be signed with the key for which this browser subscribed."""
        scheme, _, rest = authorization.partition(" ")
        parts = dict(part.strip().split("=", 1) for part in rest.split(","))
        assert (scheme, parts["k"]) == ("vapid", self.server_key)
        signed, _, signature = parts["t"].rpartition(".")
        r, s = (int.from_bytes(_bytes(signature)[start : start + 32]) for start in (0, 32))
        signer = _public_key(_bytes(self.server_key))
        signer.verify(encode_dss_signature(r, s), signed.encode(), ec.ECDSA(SHA256()))
        return json.loads(_bytes(signed.partition(".")[2]))


class PushService(ThreadingHTTPServer):
    request_queue_size = 128

    def __init__(self, tls, port):
        super().__init__(("127.0.0.1", port), _Handler)
        if tls:
            self.socket = tls.wrap_socket(self.socket, server_side=True)
        self.url = f"{'https' if tls else 'http'}://127.0.0.1:{port}"
        self.browsers, self.requests, self.location = {}, 0, None
        self.answering = Event()
        self.answering.set()

    def subscribe(self, caller, time="20:00", **more):
        """A new browser, in which the caller has turned the reminder on."""
        browser = Browser(self.url)
        self.browsers[browser.path] = browser
        browser.server_key = caller.put("me/reminder", {"time": time}).json()["public_key"]
        reply = caller.put("me/reminder/subscription", browser.subscription | more)
        assert reply.status_code == 200, reply.text
        return browser


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        self.server.requests += 1
        body = self.rfile.read(int(self.headers["Content-Length"]))
        browser = self.server.browsers[self.path]
        assert self.headers["Content-Encoding"] == "aes128gcm"
        claims = browser.claims_in(self.headers["Authorization"])
        assert claims["aud"] == self.server.url
        if browser.status == 201:
            push = {"claims": claims, "ttl": int(self.headers["TTL"]), **browser.decrypt(body)}
            browser.pushes.append(SimpleNamespace(**push))
        self.server.answering.wait()
        with suppress(OSError):  # the sender may have given up
            self.send_response(browser.status)
            if self.server.location:
                self.send_header("Location", self.server.location)
            self.end_headers()

    def log_message(self, *details):
        pass


@contextmanager
def push_service(tls=None):
    with PushService(tls, free_port()) as service:
        Thread(target=service.serve_forever, args=[0.01], daemon=True).start()
        try:
            yield service
        finally:
            service.answering.set()
            service.shutdown()


def _public_key(point):
    return ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), point)


def _text(raw):
    return urlsafe_b64encode(raw).decode().rstrip("=")


def _bytes(text):
    return urlsafe_b64decode(text + "==")
