import http.client
import io
from contextlib import closing

from werkzeug.datastructures import FileStorage
from werkzeug.test import encode_multipart

from tests.web.visitor import COOKIE


def upload(visitor, record):
    """Send a file from the Check page of a real server. Returns the page of its verdict."""
    address, hidden = visitor.get("/verify").form("main form")
    file = FileStorage(io.BytesIO(record), "record.json")
    boundary, body = encode_multipart({**hidden, "record": file})
    headers = {
        "Cookie": f"{COOKIE}={visitor.cookie}",
        "Content-Type": f'multipart/form-data; boundary="{boundary}"',
    }
    connection = http.client.HTTPConnection("127.0.0.1", visitor.client.port, timeout=40)
    with closing(connection):
        connection.request("POST", address, body, headers)
        answer = connection.getresponse()
        assert answer.status == 303, answer.read()
    return visitor.get(answer.headers["Location"])
