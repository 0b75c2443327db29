"""The site. Only `create_app` is public."""

from craps.web.factory import create_app

__all__ = ["create_app"]
