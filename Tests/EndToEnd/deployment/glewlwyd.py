"""Glewlwyd, a real OpenID Connect provider, on loopback with one user and one client."""

import json
import shutil
import sqlite3
import subprocess
import urllib.request
from contextlib import closing, contextmanager
from pathlib import Path

from cryptography.hazmat.primitives import serialization
from harness.ports import free_port, is_listening
from harness.provider import Key
from harness.waiting import PATIENCE, wait_until

SCHEMA = Path("/usr/share/dbconfig-common/data/glewlwyd/install/sqlite3")
PAGES = Path("/usr/share/glewlwyd/webapp")
CLIENT_ID, CLIENT_SECRET = "liftboard", "the-secret-of-the-tests"
USER = {"username": "ana", "password": "ana's password", "name": "Ana Ruiz"}


@contextmanager
def glewlwyd(folder, redirect):
    """Yields the issuer."""
    port = free_port()
    url = f"http://127.0.0.1:{port}"
    with closing(sqlite3.connect(folder / "glewlwyd.db")) as database:
        database.executescript(SCHEMA.read_text())
    copy_pages(folder / "pages")
    (folder / "glewlwyd.conf").write_text(configuration(folder, port, url))
    with subprocess.Popen(["glewlwyd", f"--config-file={folder}/glewlwyd.conf"]) as process:
        try:
            wait_until(lambda: is_listening(port), "Glewlwyd to listen")
            populate(url, redirect)
            yield f"{url}/api/oidc"
        finally:
            process.kill()


def copy_pages(pages):
    """Glewlwyd follows no link out of its folder, and Debian 12 links config.json to a folder."""
    shutil.copytree(PAGES, pages, ignore=shutil.ignore_patterns("config.json", "*.map"))
    config = PAGES / "config.json"
    shutil.copy(config / "config.json" if config.is_dir() else config, pages / "config.json")


def configuration(folder, port, url):
    types = {"html": "text/html", "css": "text/css", "js": "text/javascript"}
    types["json"] = "application/json"
    listed = ", ".join(
        f'{{ extension=".{end}" mime_type="{kind}" }}' for end, kind in types.items()
    )
    return f"""
        port={port}
        bind_address="127.0.0.1"
        external_url="{url}"
        login_url="login.html"
        api_prefix="api"
        log_mode="console"
        log_level="WARNING"
        cookie_secure=0
        session_key="GLEWLWYD"
        admin_scope="g_admin"
        profile_scope="g_profile"
        hash_algorithm="SHA512"
        user_module_path="/usr/lib/glewlwyd/user"
        client_module_path="/usr/lib/glewlwyd/client"
        user_auth_scheme_module_path="/usr/lib/glewlwyd/scheme"
        plugin_module_path="/usr/lib/glewlwyd/plugin"
        static_files_path="{folder}/pages/"
        static_files_mime_types=({listed})
        database={{ type="sqlite3" path="{folder}/glewlwyd.db" }}
    """


def populate(url, redirect):
    admin = urllib.request.build_opener(
        urllib.request.ProxyHandler({}), urllib.request.HTTPCookieProcessor()
    )

    def send(path, body, method="POST"):
        headers = {"Content-Type": "application/json"}
        data = json.dumps(body).encode()
        request = urllib.request.Request(f"{url}/api/{path}", data, headers, method=method)
        admin.open(request, timeout=PATIENCE).close()

    # The schema comes with this admin.
    send("auth/", {"username": "admin", "password": "password"})
    send(
        "scope/openid", {"display_name": "Open ID", "password_required": True, "scheme": {}}, "PUT"
    )
    plugin = {"module": "oidc", "name": "oidc", "display_name": "OpenID Connect"}
    send("mod/plugin/", plugin | {"parameters": plugin_parameters(url)})
    send("user/", USER | {"scope": ["openid", "g_profile"], "enabled": True})
    client = {"client_id": CLIENT_ID, "name": "Liftboard", "password": CLIENT_SECRET}
    client |= {"confidential": True, "enabled": True, "scope": [], "redirect_uri": [redirect]}
    client |= {"token_endpoint_auth_method": ["client_secret_basic"]}
    send("client/", client | {"authorization_type": ["code"]})


def plugin_parameters(url):
    key, pem = Key.rsa().private, serialization.Encoding.PEM
    private = key.private_bytes(
        pem, serialization.PrivateFormat.PKCS8, serialization.NoEncryption()
    )
    public = key.public_key().public_bytes(pem, serialization.PublicFormat.SubjectPublicKeyInfo)
    return {
        "iss": f"{url}/api/oidc",
        "jwt-type": "rsa",
        "jwt-key-size": "256",
        "key": private.decode(),
        "cert": public.decode(),
        "jwks-show": True,
        "access-token-duration": 3600,
        "refresh-token-duration": 3600,
        "code-duration": 600,
        "auth-type-code-enabled": True,
        "auth-type-refresh-enabled": True,
        "pkce-allowed": True,
        "pkce-required": True,
        "subject-type": "public",
        "allowed-scope": ["openid"],
        "name-claim": "mandatory",
    }
