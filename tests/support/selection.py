"""A pytest plugin that says which tests run, and in what order."""

import os

import pytest


def pytest_addoption(parser):
    parser.addoption("--quick", action="store_true", help="leave out the browser tests and those marked slow")


def is_slow(test):
    return test.get_closest_marker("slow") is not None


def is_in_a_browser(test):
    return test.path.parent.name == "browser"


def pytest_collection_modifyitems(config, items):
    """The longest come first, so that the many short ones at the end leave no worker idle."""
    if config.getoption("quick"):
        left_out = {test for test in items if is_slow(test) or is_in_a_browser(test)}
        config.hook.pytest_deselected(items=list(left_out))
        items[:] = [test for test in items if test not in left_out]
    items.sort(key=lambda test: (not is_slow(test), not is_in_a_browser(test)))


def pytest_runtest_setup(item):
    for marker in item.iter_markers("needs"):
        program, found = marker.args
        if not found:
            (pytest.fail if os.environ.get("CI") else pytest.skip)(f"needs {program}")
