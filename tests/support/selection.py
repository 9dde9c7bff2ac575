"""A pytest plugin that says which tests run, and in what order."""

import os

import pytest


def pytest_addoption(parser):
    parser.addoption(
        "--quick", action="store_true", help="leave out the browsers, the built site and tests marked slow"
    )


def is_slow(test):
    return test.get_closest_marker("slow") is not None


def is_in_a_browser(test):
    return test.path.parent.name == "browser"


def needs_the_site(test):
    return "site" in test.fixturenames


def rank(test):
    if is_slow(test):
        return 1 if needs_the_site(test) else 0
    return 2 if is_in_a_browser(test) else 3


def pytest_collection_modifyitems(config, items):
    """The longest come first, so that the many short ones at the end leave no worker idle."""
    if config.getoption("quick"):
        left_out = {test for test in items if is_slow(test) or is_in_a_browser(test) or needs_the_site(test)}
        config.hook.pytest_deselected(items=list(left_out))
        items[:] = [test for test in items if test not in left_out]
    items.sort(key=rank)
    # One worker builds the site while the others get on with slow tests that do not wait for it.
    builder = next((test for test in reversed(items) if needs_the_site(test)), None)
    items.sort(key=lambda test: test is not builder)


def pytest_runtest_setup(item):
    for marker in item.iter_markers("needs"):
        program, found = marker.args
        if not found:
            (pytest.fail if os.environ.get("CI") else pytest.skip)(f"needs {program}")
