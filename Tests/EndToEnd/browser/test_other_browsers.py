"""The basic drag in Firefox and WebKit, through Selenium."""

import os
import shutil
import subprocess
from contextlib import contextmanager
from glob import glob

import pytest
from harness.waiting import wait_until

pytestmark = pytest.mark.other_browsers


@contextmanager
def firefox(webdriver):
    options = webdriver.FirefoxOptions()
    options.add_argument("-headless")
    options.binary_location = shutil.which("firefox-esr") or shutil.which("firefox")
    service = webdriver.FirefoxService(shutil.which("geckodriver"))
    with webdriver.Firefox(options, service) as driver:
        yield driver


@contextmanager
def webkit(webdriver):
    options = webdriver.WebKitGTKOptions()
    [options.binary_location, *_] = glob("/usr/lib/*/webkit2gtk-4.*/MiniBrowser")
    options.add_argument("--automation")
    with virtual_display() as display:
        service = webdriver.WebKitGTKService(
            shutil.which("WebKitWebDriver"), env=os.environ | {"DISPLAY": display}
        )
        with webdriver.WebKitGTK(options, service) as driver:
            yield driver


@contextmanager
def virtual_display():
    command = ["Xvfb", "-displayfd", "1", "-screen", "0", "1280x800x24", "-nolisten", "tcp"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as server:
        try:
            yield f":{server.stdout.readline().strip()}"
        finally:
            server.terminate()


@pytest.fixture(params=[firefox, webkit])
def driver(request, monkeypatch):
    # Imported here, so that the other tests are collected where Selenium is not installed.
    from selenium import webdriver

    monkeypatch.setenv("SE_OFFLINE", "true")
    monkeypatch.setenv("SE_AVOID_STATS", "true")
    with request.param(webdriver) as running:
        running.set_window_size(1200, 700)
        yield running


def test_cards_are_dragged_by_mouse_and_keys_and_others_drags_show(driver, board):
    from selenium.webdriver import ActionChains, Keys

    def find(selector):
        return wait_until(lambda: driver.find_elements("css selector", selector), selector)[0]

    ben = board.join("Ben")
    driver.get(board.link())
    lift = ActionChains(driver).click_and_hold(find('[data-item="a"]')).move_by_offset(10, 0)
    lift.move_to_element(find('[data-item="doing"]')).perform()
    ben.until(
        lambda: any(
            (drag.get("to") or {}).get("in") == "doing" for drag in ben.presence["drags"].values()
        )
    )
    ActionChains(driver).release().perform()
    ben.until(lambda: ben.replica.children.get("doing") == ["a"])

    find('[data-item="b"]').send_keys(Keys.SPACE, Keys.ARROW_DOWN, Keys.ENTER)
    ben.until(lambda: ben.replica.children["todo"] == ["c", "b"])

    ben.send(type="lift", items=["x"])
    assert "Ben" in find(f'[data-drag-of="{ben.id}"]').get_attribute("textContent")
