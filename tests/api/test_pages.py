"""The pages in a real browser, against a real server."""

import re
from urllib.parse import parse_qs, urlencode, urlsplit

import pytest
from selenium.webdriver import ActionChains, Keys
from selenium.webdriver.common.by import By
from selenium.webdriver.support.wait import WebDriverWait

from platebank.store.database import open_database
from tests.browsers import set_viewport, start_browser
from tests.histories import MARKUP, START, Recorder, failed, plate, seen, write_picture
from tests.services import serving

NUMBER = "12الف34567"
PAGES = "/", "/images", "/images/1", "/runs", "/runs/1", "/statistics?by=worker", "/docs"


class Site:
    def __init__(self, browser, root, recorder):
        self.browser, self.root, self.recorder = browser, root, recorder

    def open(self, path, width=1280):
        set_viewport(self.browser, width, 800)
        self.browser.get(self.root + path)

    def find(self, selector):
        return self.browser.find_elements(By.CSS_SELECTOR, selector)

    def script(self, expression):
        return self.browser.execute_script(f"return {expression}")

    def text(self):
        return self.script("document.body.innerText")

    def wait(self, condition):
        WebDriverWait(self.browser, 60, 0.05).until(lambda _: condition())

    def press(self, *keys):
        ActionChains(self.browser).send_keys(*keys).perform()

    def tab_to(self, selector):
        for _ in range(40):
            self.press(Keys.TAB)
            if self.script(f"document.activeElement.matches({selector!r})"):
                return
        pytest.fail(f"Tab never reaches {selector}")

    def enter(self, *keys):
        """Type, press Enter, and wait for the page that it leads to."""
        self.script("window.old = true")
        self.press(*keys, Keys.ENTER)
        self.wait(lambda: self.script("!window.old && document.readyState == 'complete'"))

    def query(self):
        return parse_qs(urlsplit(self.browser.current_url).query, keep_blank_values=True)


@pytest.fixture(scope="module")
def site(tmp_path_factory):
    folder = tmp_path_factory.mktemp("pages")
    bank = folder / f"bank {MARKUP}"
    results = {
        f"{MARKUP}.png": seen(plate(NUMBER), camera=MARKUP, captured_at=START),
        f"{'long' * 50}.png": seen(*(plate("98ت76543") for _ in range(50)), camera="wide" * 50),
        "gone.png": seen(plate("11ب11111")),
        f"bad {MARKUP}.png": failed(MARKUP),
    }
    for name in results:
        write_picture(bank / name)
    with open_database(folder / "db", "create") as database:
        recorder = Recorder(database)
        recorder.scan_folder(bank, results, worker=MARKUP)
        (bank / "gone.png").unlink()
        with serving(folder / "db") as root, start_browser() as browser:
            yield Site(browser, root, recorder)


def test_search_to_image_by_keyboard_alone(site):
    site.open("/")
    site.tab_to("[name=plate]")
    site.enter("۱۲الف۳۴۵??")
    assert list(site.query()) == ["plate"]
    assert len(site.find(".card")) == 1
    site.wait(lambda: site.script("document.querySelector('.crop img').naturalWidth") == 480)

    groups = sorted(site.find(".plate span"), key=lambda group: group.rect["x"])
    assert [group.text for group in groups] == ["12", "الف", "345", "67"]

    site.tab_to(".card")
    site.enter()
    assert "latest" in site.find(".history")[0].text
    site.wait(lambda: site.script("document.querySelector('.picture img').naturalWidth") == 320)


def test_filters_live_in_the_url_through_forms_and_pages(site):
    filters = {"plate": "98*", "kind": "optical", "min_score": "0.5", "all_results": "true"}
    site.open(f"/?{urlencode(filters)}")
    site.tab_to("button")
    site.enter()
    kept = {name: value.replace("\u200e", "") for name, (value,) in site.query().items()}
    assert kept == filters
    assert len(site.find(".card")) == 48
    site.open(site.find("[rel=next]")[0].get_dom_attribute("href"))
    assert site.query().keys() == {*filters, "cursor"}
    assert len(site.find(".card")) == 2
    assert not site.find("[rel=next]")


def test_markup_in_names_stays_text(site):
    typed = urlencode({"camera": MARKUP, "path": MARKUP, "plate": MARKUP, MARKUP: "1"})
    site.open(f"/?{urlencode({'camera': MARKUP})}")
    assert site.find("[name=camera]")[0].get_property("value") == MARKUP
    image = site.find(".card")[0].get_dom_attribute("href")
    for path in ("/images", image, "/runs", "/runs/1", "/statistics?by=worker", f"/?{typed}"):
        site.open(path)
        assert not site.find("[onerror]"), path
        assert "=x onerror" in site.text().lower(), path
    site.open(image)
    assert site.find("h1")[0].text == f"{MARKUP}.png"


@pytest.mark.parametrize("path", PAGES)
def test_a_page_fits_a_phone_and_names_no_other_host(site, path):
    site.open(path, width=360)
    site.script("document.querySelectorAll('details').forEach(each => each.open = true)")
    assert site.find("h1")
    assert site.script("[innerWidth, document.documentElement.scrollWidth <= 360]") == [360, True]
    assert not re.search(r"""(src|href|action)=["']?(\w+:|//)""", site.browser.page_source)
    assert site.script("[...document.querySelectorAll('input, select')].every(e => e.labels[0])")


def test_problems_and_empty_results_say_what_to_do(site):
    site.open("/?plate=12x")
    assert "12 be 345 67" in site.find("[role=alert]")[0].text
    assert site.find("[name=plate][aria-invalid]")
    site.open("/?plate=11ب11112")
    site.tab_to(".empty a")
    site.enter()
    site.wait(lambda: "File removed" in site.text())
    site.open("/images/999")
    assert "no image with this id" in site.text()


def test_the_reference_can_try_a_request(site):
    site.open("/docs")
    site.script("document.querySelectorAll('details').forEach(each => each.open = true)")
    site.find("[action='/v1/runs/{id}'] input")[0].send_keys("1", Keys.ENTER)
    site.wait(lambda: site.browser.current_url == f"{site.root}/v1/runs/1")


def test_progress_updates_by_itself_and_keeps_the_focus(site):
    origin = site.recorder.begin("later", queued=3)
    site.open("/runs")
    assert "0 of 3 files" in site.text()
    site.tab_to("#run-2")
    site.recorder.store(origin, {"/z/a.jpg": seen(), "/z/b.jpg": failed("empty")})
    site.wait(lambda: "2 of 3 files" in site.text() and "1 failed: empty" in site.text())
    assert site.script("document.activeElement.id") == "run-2"


@pytest.mark.parametrize("path", ["/", "/images", "/runs", "/statistics"])
def test_a_new_database_says_how_to_fill_it(connect, sqlite_recorder, path):
    assert "platebank scan FOLDER" in connect(sqlite_recorder).get(path).text


def test_an_empty_search_offers_the_replaced_results_that_match(connect, sqlite_recorder):
    sqlite_recorder.scan({"/a.jpg": seen(plate(NUMBER))})
    sqlite_recorder.scan({"/a.jpg": seen(plate(None))}, settings="no reading")
    client = connect(sqlite_recorder)
    assert "all_results=true" in client.get("/", params={"plate": NUMBER}).text
    assert "all_results=true" not in client.get("/", params={"plate": "99*"}).text
