import os
import shutil
from contextlib import contextmanager

from harness.waiting import PATIENCE
from playwright.sync_api import expect, sync_playwright

INSECURE_HOST = "boards.test"
"""Loopback under another name, which a browser does not treat as a secure context."""
PHONE = {"viewport": {"width": 390, "height": 760}, "has_touch": True, "is_mobile": True}


def system_chromium():
    """None if there is only Ubuntu's snap, which cannot read the tests' files in /tmp."""
    path = shutil.which("chromium")
    return None if path and os.path.basename(os.path.realpath(path)) == "snap" else path


@contextmanager
def launch_chromium(prefers_shell=False):
    """The one that CHROMIUM names, or else the system's, or else Playwright's own. The headless
    shell is the same engine without the browser's windows, which cost more than a test's page."""
    shell = prefers_shell and shutil.which("chromium-headless-shell")
    rule = f"--host-resolver-rules=MAP {INSECURE_HOST} 127.0.0.1"
    expect.set_options(timeout=PATIENCE * 1000)
    with sync_playwright() as playwright:
        own = playwright.chromium.executable_path
        path = os.environ.get("CHROMIUM") or shell or system_chromium() or own
        browser = playwright.chromium.launch(executable_path=path, args=[rule])
        yield browser
        browser.close()


def new_context(browser, name, **options):
    """A browser profile of its own, in which a person has already chosen a name."""
    defaults = {"viewport": {"width": 1280, "height": 720}, "locale": "en-US"}
    # Each profile would otherwise download all of the page, which only a few tests need.
    defaults["service_workers"] = "block"
    context = browser.new_context(**(defaults | options))
    context.set_default_timeout(PATIENCE * 1000)
    if name:
        key = "liftboard:preferences:name"
        context.add_init_script(
            f"if (location.host) localStorage['{key}'] ??= JSON.stringify({name!r})"
        )
    return context
