"""A real headless browser: the system's Chromium, or else Firefox from conda-forge."""

import os
import shutil

from selenium import webdriver

from tests.services import IS_ROOT, conda_prefix

_CHROMIUM_FLAGS = (
    "--headless",
    "--disable-gpu",
    "--disable-quic",
    "--no-first-run",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
    "--hide-scrollbars",
)


def start_browser():
    """Drivers are given by path, so Selenium looks for none on the internet."""
    program = shutil.which("chromium") or shutil.which("google-chrome")
    driver = shutil.which("chromedriver")
    return _chromium(program, driver) if program and driver else _firefox()


def set_viewport(browser, width, height):
    """Phone widths are narrower than a browser lets its window be."""
    size = {"width": width, "height": height}
    if browser.name == "firefox":
        browser.browsing_context.set_viewport(browser.current_window_handle, size)
    else:
        metrics = {**size, "deviceScaleFactor": 1, "mobile": False}
        browser.execute_cdp_cmd("Emulation.setDeviceMetricsOverride", metrics)


def _chromium(program, driver):
    options = webdriver.ChromeOptions()
    options.binary_location = program
    for flag in (*_CHROMIUM_FLAGS, *(["--no-sandbox"] if IS_ROOT else [])):
        options.add_argument(flag)
    return webdriver.Chrome(options, webdriver.ChromeService(driver))


def _firefox():
    prefix = conda_prefix("firefox", "geckodriver", "gtk3", "alsa-lib")
    options = webdriver.FirefoxOptions()
    options.binary_location = str(prefix / "bin/FirefoxApp/firefox")
    options.add_argument("-headless")
    options.set_preference("network.dns.disabled", True)  # Keeps it from calling its makers.
    options.enable_bidi = True
    variables = {**os.environ, "LD_LIBRARY_PATH": str(prefix / "lib")}
    service = webdriver.FirefoxService(str(prefix / "bin/geckodriver"), env=variables)
    return webdriver.Firefox(options, service)
