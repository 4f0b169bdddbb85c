"""Real nginx and Caddy on loopback, with the files of `deploy/`."""

import os
import subprocess
from contextlib import contextmanager

from harness.ports import is_listening
from harness.server import ROOT
from harness.waiting import wait_until

NGINX = "/usr/sbin/nginx"


def nginx(folder, port, upstream, site=None):
    """`site` is the rest of the `server` block, with its `listen`."""
    ours = (ROOT / "deploy/nginx.conf").read_text().replace("127.0.0.1:8080", upstream)
    site = site or f"listen 127.0.0.1:{port};"
    kinds = "client_body", "proxy", "fastcgi", "uwsgi", "scgi"
    temporary = "".join(f"{kind}_temp_path {folder}/{kind};" for kind in kinds)
    (folder / "nginx.conf").write_text(
        f"daemon off; master_process off; pid {folder}/pid; events {{}}"
        f"http {{ access_log off; {temporary} server {{ {site}\n{ours} }} }}"
    )
    return subprocess.Popen([NGINX, "-e", "stderr", "-c", folder / "nginx.conf"])


def caddy(folder, port, upstream):
    options = "{\nadmin off\nauto_https off\ndefault_bind 127.0.0.1\n}\n"
    (folder / "Caddyfile").write_text(options + (ROOT / "deploy/Caddyfile").read_text())
    environment = {"LIFTBOARD_DOMAIN": f"http://127.0.0.1:{port}", "LIFTBOARD_UPSTREAM": upstream}
    environment |= {"HOME": str(folder), "PATH": os.environ["PATH"]}
    return subprocess.Popen(["caddy", "run", "--config", folder / "Caddyfile"], env=environment)


PROXIES = {"nginx": (nginx, "/boards"), "caddy": (caddy, "")}
"""How each is started, and the path under which it serves."""


@contextmanager
def running(start_proxy, folder, port, upstream_port, **options):
    with start_proxy(folder, port, f"127.0.0.1:{upstream_port}", **options) as proxy:
        try:
            wait_until(lambda: is_listening(port), "the proxy to listen")
            yield
        finally:
            proxy.kill()
