import pytest

from tests.studio.driving import Tab, running_studio


@pytest.fixture(scope="session")
def studio(tmp_path_factory, compiled_kernel, this_checkout_in_subprocesses):
    """One real `gala serve`. Its games and drafts live in each test's own browser, so only file names must differ."""
    folder = tmp_path_factory.mktemp("studio") / "class room"
    folder.mkdir()
    with running_studio(folder) as server:
        yield server


@pytest.fixture
def tab(page, studio):
    """It also fails the test if the server complains, or if the page asks anything of another host."""
    logged, requested = len(studio.log()), []
    page.context.on("request", lambda request: requested.append(request.url))
    yield Tab(page, studio)
    assert [url for url in requested if not url.startswith((studio.address, "blob:", "data:"))] == []
    assert studio.log()[logged:] == ""
