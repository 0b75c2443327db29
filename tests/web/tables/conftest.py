import pytest

from tests.web.party import party


@pytest.fixture
def sit(app, script):
    def sit_down(dice="22", throws=1, **rules):
        """Alone, after the first of these throws."""
        script(dice)
        (ann,) = party(app.test_client, "Ann", **rules)
        for _ in range(throws):
            ann.throw()
        return ann

    return sit_down
