"""Single sign-on in Chromium, through a real provider's own pages."""

import pytest
from browser.chromium import launch_chromium, new_context
from harness.command import liftboard
from harness.ports import free_port
from harness.server import ADMIN_KEY, Server
from playwright.sync_api import expect

from deployment.glewlwyd import CLIENT_ID, CLIENT_SECRET, USER, glewlwyd

pytestmark = pytest.mark.deployment


def test_a_person_signs_on_at_glewlwyd(tmp_path):
    port = free_port()
    with glewlwyd(tmp_path, redirect=f"http://127.0.0.1:{port}/api/sign-on") as issuer:
        client = "--oidc-client-id", CLIENT_ID, "--oidc-client-secret", CLIENT_SECRET
        server = Server(tmp_path, "--oidc-issuer", issuer, *client, "--oidc-allowed-domain", "*")
        server.port = port
        with server, launch_chromium() as chromium:
            page = new_context(chromium, None).new_page()
            page.goto(server.url)
            page.get_by_role("button", name="Sign in with single sign-on").click()

            page.locator("#username").fill(USER["username"])
            page.locator("#password").fill(USER["password"])
            page.locator("#loginbut").click()
            page.get_by_role("button", name="Continue").click()

            page.wait_for_url(f"{server.url}/")
            expect(page.locator("body")).to_contain_text(USER["name"])
            [account] = server.request("GET", "/api/accounts", key=ADMIN_KEY).json["accounts"]
            assert (account["name"], account["signsOn"]) == (USER["name"], True)

            for secret, status in (CLIENT_SECRET, 0), ("mistaken", 1):
                flags = "--port", port, "--oidc-issuer", issuer, *client[:-1], secret
                found = liftboard("doctor", *flags, LIFTBOARD_ADMIN_KEY=ADMIN_KEY)
                assert found.returncode == status, found.stdout
