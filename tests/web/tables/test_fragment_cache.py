import pytest
from flask import render_template_string


def draw(app, key, players):
    with app.test_request_context():
        template = '{% call cached("rail", key) %}{{ players }}{% endcall %}'
        return render_template_string(template, key=key, players=players)


def test_a_part_is_reused_for_as_long_as_its_key_is_the_same(make_app):
    app = make_app(TESTING=False)
    assert [draw(app, 1, "Ann"), draw(app, 1, "Bo"), draw(app, 2, "Bo")] == ["Ann", "Ann", "Bo"]


def test_under_test_a_key_that_leaves_something_out_is_an_error(app):
    assert draw(app, 1, "Ann") == draw(app, 1, "Ann")
    with pytest.raises(AssertionError, match="“rail” leaves something out"):
        draw(app, 1, "Bo")
