"""Browser tabs that go from one test to the next, wiped but for their cache.

A page loads in a used tab for a quarter of the work, and loading pages is most of what these tests do.
"""

import json
from functools import wraps

from playwright.sync_api import Error

DESKTOP = {"viewport": {"width": 1280, "height": 800}}
PATIENCE = 60
_MOST_SPARE = 8

# A test scrolls to the next control and presses it faster than a person can, often on the very same spot, and
# the page would drop that as half of a double tap. So presses count as a second apart, but for `dblclick`,
# and after `stop_time`, whose clock replaces this one. The browser's own count of taps goes by the real time.
_UNHURRIED = """{
  const { get } = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp");
  let presses = 0;
  addEventListener("click", (event) => {
    presses++;
    if (event.pointerType === "touch") Object.defineProperty(event, "detail", { value: 1 });
  }, true);
  Object.defineProperty(Event.prototype, "timeStamp", {
    get() { return get.call(this) + 1000 * presses; },
  });
}"""

# What these do cannot be undone, so a device that has had one called is not used again.
_LASTING = {
    "page": "add_init_script close emulate_media expose_function once route_web_socket set_viewport_size "
    "set_default_timeout set_extra_http_headers",
    "context": "add_init_script close expose_function new_cdp_session on route route_web_socket "
    "set_default_timeout set_extra_http_headers set_offline",
    "clock": "fast_forward install pause_at run_for set_fixed_time set_system_time",
}


class Device:
    """A browser context with one tab. `script` runs first in each of its pages."""

    def __init__(
        self, browser, url, *, screen=DESKTOP, pace="instant", motion="reduce", locale=None, script=""
    ):
        self.context = browser.new_context(base_url=url, reduced_motion=motion, locale=locale, **screen)
        self.context.set_default_timeout(PATIENCE * 1000)
        pacing = f"localStorage['cardwright.pace'] ??= '\"{pace}\"'"
        for source in filter(None, (pacing, _UNHURRIED, script)):
            self.context.add_init_script(source)
        self.page = self.context.new_page()
        self.clock = self.page.clock
        self._session = self.context.new_cdp_session(self.page)
        self._url, self._changed, self._listeners = url, False, []
        self.page.on = self._after(self.page.on, lambda *listener: self._listeners.append(listener))
        for part, names in _LASTING.items():
            for name in names.split():
                method = getattr(getattr(self, part), name)
                setattr(getattr(self, part), name, self._after(method, self._note_change))

    @staticmethod
    def _after(method, note):
        @wraps(method)
        def noted(*arguments, **named):
            note(*arguments)
            return method(*arguments, **named)

        return noted

    def _note_change(self, *_):
        self._changed = True

    def wipe(self):
        """Whether it is now as good as new."""
        if self._changed or self.context.pages != [self.page] or not self.page.url.startswith(self._url):
            return False
        try:
            self._clear()
        except Error:  # The test has left the page on its way to another.
            return False
        return True

    def _clear(self):
        while self._listeners:
            self.page.remove_listener(*self._listeners.pop())
        # After the page's own listeners, which may store something as it goes.
        self.page.evaluate("addEventListener('pagehide', () => sessionStorage.clear())")
        self.page.goto("about:blank")
        self.page.unroute_all(behavior="ignoreErrors")
        self.page.mouse.move(0, 0)
        self.context.clear_permissions()
        self._session.send("Page.resetNavigationHistory")
        self._session.send(
            "Storage.clearDataForOrigin", {"origin": self._url, "storageTypes": "cookies,local_storage"}
        )


class Devices:
    def __init__(self, browser):
        self.browser = browser
        self._spare, self._lent = [], []

    def lend(self, url, **options):
        kind = json.dumps([url, options], sort_keys=True)
        if found := [each for each in self._spare if each[0] == kind]:
            self._spare.remove(found[-1])
        self._lent.append(found[-1] if found else (kind, Device(self.browser, url, **options)))
        return self._lent[-1][1]

    def take_back(self):
        while self._lent:
            kind, device = self._lent.pop()
            if device.wipe():
                self._spare.append((kind, device))
            else:
                device.context.close()
        while len(self._spare) > _MOST_SPARE:
            self._spare.pop(0)[1].context.close()
