"""A push service and a chat's webhooks, on loopback and over HTTPS. A push is checked with no push library."""

import json
import os
import ssl
import threading
import time
from base64 import urlsafe_b64decode, urlsafe_b64encode
from collections import defaultdict
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple
from uuid import uuid4

from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.asymmetric.utils import encode_dss_signature
from cryptography.hazmat.primitives.ciphers.aead import AESGCM
from cryptography.hazmat.primitives.hashes import SHA256
from cryptography.hazmat.primitives.kdf.hkdf import HKDF
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

from tests.support import proxies

HANG = "hang"


class Call(NamedTuple):
    at: float
    headers: dict
    body: bytes


class Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        service, body = self.server, self.rfile.read(int(self.headers["content-length"]))
        if len(body) < int(self.headers["content-length"]):
            # Its sender was killed, and no real service would act on half of a request.
            return
        answers = service.answers[self.path]
        answer = answers.pop(0) if answers else 201
        service.calls[self.path].append(Call(time.time(), self.headers, body))
        if answer == HANG:
            service.closing.wait(120)
            return
        status, headers = answer if isinstance(answer, tuple) else (answer, {})
        self.send_response(status)
        for name, value in {"Content-Length": 0, **headers}.items():
            self.send_header(name, value)
        self.end_headers()

    def log_message(self, *_):
        pass


class Service(ThreadingHTTPServer):
    """By path: the `answers` to give, after which it accepts, and the `calls` that it has had."""

    def __init__(self, folder):
        super().__init__(("127.0.0.1", 0), Handler)
        self.cert, self.key = proxies.certify(folder)
        self.tls = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
        self.tls.load_cert_chain(self.cert, self.key)
        self.host = f"127.0.0.1:{self.server_port}"
        self.answers, self.calls, self.connections, self.closing = (
            defaultdict(list),
            defaultdict(list),
            0,
            threading.Event(),
        )
        threading.Thread(target=self.serve_forever, args=(0.05,), daemon=True).start()

    def get_request(self):
        self.connections += 1
        connection, address = super().get_request()
        return self.tls.wrap_socket(connection, server_side=True), address

    def __exit__(self, *_):
        self.closing.set()
        self.shutdown()
        self.server_close()


class Hook:
    PATHS = {"Discord": "/api/webhooks/1234/{}", "Slack": "/services/T0/B0/{}", "ntfy": "/{}", "push": "/push/{}"}

    def __init__(self, service, kind, *answers):
        self.secret = uuid4().hex
        path = self.PATHS[kind].format(self.secret)
        self.service, self.address = service, f"https://{service.host}{path}"
        self.answers, self.calls = service.answers[path], service.calls[path]
        self.answers += answers

    @property
    def posted(self):
        return [json.loads(call.body) for call in self.calls]


def _text(raw):
    return urlsafe_b64encode(raw).decode().rstrip("=")


def _raw(text):
    return urlsafe_b64decode(text + "==")


def _point(raw):
    return ec.EllipticCurvePublicKey.from_encoded_point(ec.SECP256R1(), raw)


class Device(Hook):
    """A browser's subscription."""

    def __init__(self, service, *answers):
        super().__init__(service, "push", *answers)
        self.private, self.auth = ec.generate_private_key(ec.SECP256R1()), os.urandom(16)
        self.public = self.private.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
        self.subscription = {"endpoint": self.address, "keys": {"p256dh": _text(self.public), "auth": _text(self.auth)}}

    def subscribe(self, seat):
        self.server_key = seat.page("GET", "/push").json()["key"]
        answer = seat.page("PUT", "/push", json=self.subscription)
        assert answer.status_code == 204, answer.text
        return self

    @property
    def shown(self):
        for call in self.calls:
            self._verify(call)
        return [json.loads(self._decrypted(call.body)) for call in self.calls]

    def _verify(self, call):
        """RFC 8292 and RFC 8030."""
        scheme, _, fields = call.headers["Authorization"].partition(" ")
        fields = dict(each.strip().split("=", 1) for each in fields.split(","))
        assert (scheme, fields["k"]) == ("vapid", self.server_key)
        signed, _, signature = fields["t"].rpartition(".")
        halves = (int.from_bytes(half) for half in (_raw(signature)[:32], _raw(signature)[32:]))
        _point(_raw(self.server_key)).verify(encode_dss_signature(*halves), signed.encode(), ec.ECDSA(SHA256()))
        claims = json.loads(_raw(signed.partition(".")[2]))
        assert claims["aud"] == f"https://{self.service.host}"
        assert call.at < claims["exp"] < call.at + 86_400
        assert claims["sub"].startswith(("mailto:", "https://"))
        assert (call.headers["Content-Encoding"], int(call.headers["TTL"]) > 0) == ("aes128gcm", True)
        assert (len(call.headers["Topic"]) <= 32, len(call.body) <= 4096) == (True, True)

    def _decrypted(self, body):
        """RFC 8291."""
        salt, theirs, sealed = body[:16], body[21:86], body[86:]
        shared = self.private.exchange(ec.ECDH(), _point(theirs))
        secret = HKDF(SHA256(), 32, self.auth, b"WebPush: info\0" + self.public + theirs).derive(shared)
        key = HKDF(SHA256(), 16, salt, b"Content-Encoding: aes128gcm\0").derive(secret)
        nonce = HKDF(SHA256(), 12, salt, b"Content-Encoding: nonce\0").derive(secret)
        return AESGCM(key).decrypt(nonce, sealed, None).rstrip(b"\0").removesuffix(b"\2")
