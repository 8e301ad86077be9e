"""The ways in which a driver can press things. Each takes a locator."""


def click(thing):
    thing.click()


def tap(thing):
    """Needs a tab with touch."""
    thing.tap()
