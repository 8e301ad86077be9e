import pytest

pytest.register_assert_rewrite("browser.online.wiretap")
