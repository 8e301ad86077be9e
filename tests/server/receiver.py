"""A receiver of notices on loopback. It stands in for a push service, and for a channel."""

import json
import os
import threading
from base64 import urlsafe_b64encode
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import http_ece
from cryptography.hazmat.primitives.asymmetric import ec
from cryptography.hazmat.primitives.serialization import Encoding, PublicFormat

_KEY, _AUTH = ec.generate_private_key(ec.SECP256R1()), os.urandom(16)
_POINT = _KEY.public_key().public_bytes(Encoding.X962, PublicFormat.UncompressedPoint)
KEYS = {"p256dh": urlsafe_b64encode(_POINT).decode().rstrip("="), "auth": urlsafe_b64encode(_AUTH).decode()}


class _Handler(BaseHTTPRequestHandler):
    def do_POST(self):
        body, receiver = self.rfile.read(int(self.headers["Content-Length"])), self.server
        if self.headers["Content-Encoding"] == "aes128gcm":
            body = http_ece.decrypt(body, private_key=_KEY, auth_secret=_AUTH)
        receiver.headers = self.headers
        receiver.got.append((self.path[1:], json.loads(body)))
        receiver.answering.wait()
        self.send_response(receiver.status)
        self.send_header("Location", f"{receiver.address}/elsewhere")
        self.send_header("Content-Length", "0")
        self.end_headers()

    def log_message(self, *_):
        pass


class Receiver(ThreadingHTTPServer):
    def __init__(self):
        super().__init__(("127.0.0.1", 0), _Handler)
        self.address = f"http://127.0.0.1:{self.server_port}"
        self.channel = f"json://127.0.0.1:{self.server_port}/channel"
        self.got, self.status, self.answering = [], 201, threading.Event()
        self.answering.set()
        threading.Thread(target=self.serve_forever, args=(0.02,)).start()

    def handle_error(self, *_):
        """A sender that was left waiting has gone."""

    def __exit__(self, *_):
        self.answering.set()
        self.shutdown()
        self.server_close()
