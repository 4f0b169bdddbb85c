"""An OpenID Connect provider on loopback, which a test can make misbehave."""

import base64
import hashlib
import hmac
import itertools
import json
import secrets
import ssl
import threading
import time
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from urllib.parse import parse_qsl, unquote, urlencode, urlsplit

from cryptography.hazmat.primitives import hashes, serialization
from cryptography.hazmat.primitives.asymmetric import ec, padding, rsa, utils

CLIENT_ID = "liftboard"
# It has characters that HTTP Basic must carry percent-encoded (RFC 6749 §2.3.1).
CLIENT_SECRET = "the secret: 100% +/"


def base64url(data):
    return base64.urlsafe_b64encode(data).rstrip(b"=").decode()


def shortest(number):
    return base64url(number.to_bytes((number.bit_length() + 7) // 8))


def jwt(header, claims, sign):
    signed = ".".join(base64url(json.dumps(part).encode()) for part in (header, claims))
    return f"{signed}.{base64url(sign(signed.encode()))}"


class Key:
    def __init__(self, private):
        self.private = private
        self.id = secrets.token_hex(4)
        self.is_rsa = isinstance(private, rsa.RSAPrivateKey)

    @classmethod
    def rsa(cls):
        return cls(rsa.generate_private_key(65537, 2048))

    @classmethod
    def ec(cls):
        return cls(ec.generate_private_key(ec.SECP256R1()))

    @classmethod
    def ec_with_short(cls, coordinate):
        """A key whose `x` or `y` begins with a zero byte, which `jwk` leaves out."""
        keys = (ec.derive_private_key(number, ec.SECP256R1()) for number in itertools.count(1))
        return cls(
            next(k for k in keys if getattr(k.public_key().public_numbers(), coordinate) < 1 << 248)
        )

    @property
    def jwk(self):
        numbers = self.private.public_key().public_numbers()
        kind = {"kty": "RSA"} if self.is_rsa else {"kty": "EC", "crv": "P-256"}
        parts = {name: shortest(getattr(numbers, name)) for name in ("ne" if self.is_rsa else "xy")}
        return kind | parts | {"kid": self.id}

    def token(self, claims, id=None):
        header = {"alg": "RS256" if self.is_rsa else "ES256", "kid": id or self.id}
        return jwt(header, claims, self._sign)

    def token_by_hmac(self, claims):
        """Signed with the public key as a shared secret, which a careless verifier accepts."""
        public = self.private.public_key().public_bytes(
            serialization.Encoding.PEM, serialization.PublicFormat.SubjectPublicKeyInfo
        )
        header = {"alg": "HS256", "kid": self.id}
        return jwt(header, claims, lambda data: hmac.digest(public, data, "sha256"))

    def _sign(self, data):
        if self.is_rsa:
            return self.private.sign(data, padding.PKCS1v15(), hashes.SHA256())
        pair = utils.decode_dss_signature(self.private.sign(data, ec.ECDSA(hashes.SHA256())))
        return b"".join(number.to_bytes(32) for number in pair)


@dataclass
class Grant:
    request: dict
    id_token: str
    userinfo: dict
    access_token: str = field(default_factory=secrets.token_hex)


class Provider:
    """It has its port from the first, but refuses connections until `start`."""

    def __init__(self, tls=None, slash=""):
        self.http = ThreadingHTTPServer(("127.0.0.1", 0), Handler, bind_and_activate=False)
        self.http.provider = self
        self.http.server_bind()
        self.tls = tls
        self.url = f"{'https' if tls else 'http'}://127.0.0.1:{self.http.server_port}"
        self.issuer = self.url + slash
        self.keys = [Key.ec()]
        self.codes, self.redeemed = {}, []
        self.userinfo_status = 200
        self.thread = None

    def __enter__(self):
        return self.start()

    def __exit__(self, *_):
        self.close()

    def start(self):
        if self.tls:
            context = ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER)
            context.load_cert_chain(*self.tls)
            self.http.socket = context.wrap_socket(self.http.socket, server_side=True)
        self.http.server_activate()
        self.thread = threading.Thread(target=self.http.serve_forever, args=[0.02], daemon=True)
        self.thread.start()
        return self

    def close(self):
        if self.thread:
            self.http.shutdown()
        self.http.server_close()

    def flags(self, issuer=None, secret=CLIENT_SECRET):
        client = ["--oidc-client-id", CLIENT_ID, "--oidc-client-secret", secret]
        return ["--oidc-issuer", issuer or self.issuer, *client]

    def authorize(self, url, claims, userinfo=None, sign=None):
        """Stands for the person signing in at `url`. Returns where the browser is sent back to."""
        request = dict(parse_qsl(urlsplit(url).query))
        assert url.startswith(f"{self.url}/authorize?") and request["client_id"] == CLIENT_ID
        assert (request["response_type"], request["code_challenge_method"]) == ("code", "S256")
        now = int(time.time())
        usual = {"iss": self.issuer, "aud": CLIENT_ID, "iat": now, "exp": now + 300}
        token = (sign or self.keys[0].token)(usual | {"nonce": request["nonce"]} | claims)
        code = secrets.token_hex()
        self.codes[code] = Grant(request, token, {"sub": claims["sub"]} | (userinfo or {}))
        return f"{request['redirect_uri']}?{urlencode({'code': code, 'state': request['state']})}"

    def answer(self, path, authorization, form):
        match path:
            case "/.well-known/openid-configuration":
                return 200, {
                    "issuer": self.issuer,
                    "authorization_endpoint": f"{self.url}/authorize",
                    "token_endpoint": f"{self.url}/token",
                    "userinfo_endpoint": f"{self.url}/userinfo",
                    "end_session_endpoint": f"{self.url}/sign-out",
                    "jwks_uri": f"{self.url}/keys",
                    "scopes_supported": ["openid", "profile", "email", "groups"],
                }
            case "/keys":
                return 200, {"keys": [key.jwk for key in self.keys]}
            case "/token":
                return self._redeem(authorization, form)
            case "/userinfo":
                grants = {f"Bearer {grant.access_token}": grant for grant in self.redeemed}
                grant = grants.get(authorization)
                return (self.userinfo_status, grant.userinfo) if grant else (401, {})
        return 404, {}

    def _redeem(self, authorization, form):
        pair = base64.b64decode(authorization.removeprefix("Basic ")).decode().split(":")
        if [unquote(part) for part in pair] != [CLIENT_ID, CLIENT_SECRET]:
            return 401, {"error": "invalid_client"}
        grant = self.codes.pop(form["code"], None)
        challenge = base64url(hashlib.sha256(form["code_verifier"].encode()).digest())
        proof = {"code_challenge": challenge, "redirect_uri": form["redirect_uri"]}
        if not grant or not proof.items() <= grant.request.items():
            return 400, {"error": "invalid_grant"}
        self.redeemed.append(grant)
        tokens = {"id_token": grant.id_token, "access_token": grant.access_token}
        return 200, tokens | {"token_type": "Bearer"}


class Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        form = dict(parse_qsl(self.rfile.read(int(self.headers["Content-Length"] or 0)).decode()))
        status, answer = self.server.provider.answer(self.path, self.headers["Authorization"], form)
        body = json.dumps(answer).encode()
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    do_POST = do_GET

    def log_message(self, *_):
        pass
