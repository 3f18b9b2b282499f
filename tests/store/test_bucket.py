"""The real S3 client, against a server with faults that no real one has on demand."""

import threading
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest
import s3fs

from vektos_pipeline.errors import UserError
from vektos_pipeline.store.files import BucketFiles


class Objects(BaseHTTPRequestHandler):
    protocol_version = "HTTP/1.1"

    def do_PUT(self):
        server, data = self.server, self.rfile.read(int(self.headers["Content-Length"]))
        if server.has_conditions and self.headers["If-None-Match"] and self.path in server.objects:
            self.answer(412, b"<Error><Code>PreconditionFailed</Code></Error>")
            return
        server.objects[self.path] = data
        if self.path == server.loses_reply_of:
            self.close_connection = True
        else:
            self.answer(200, b"")

    def do_GET(self):
        self.answer(200, self.server.objects[self.path])

    def do_HEAD(self):
        self.answer(200, self.server.objects[self.path])

    def answer(self, status, body):
        self.send_response(status)
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(b"" if self.command == "HEAD" else body)

    def log_message(self, *arguments):
        pass


@pytest.fixture
def server(monkeypatch):
    with ThreadingHTTPServer(("127.0.0.1", 0), Objects) as server:
        server.objects, server.has_conditions, server.loses_reply_of = {}, True, None
        monkeypatch.setenv("AWS_ENDPOINT_URL", f"http://127.0.0.1:{server.server_port}")
        monkeypatch.setenv("AWS_ACCESS_KEY_ID", "dummy")
        monkeypatch.setenv("AWS_SECRET_ACCESS_KEY", "dummy")
        monkeypatch.setenv("AWS_DEFAULT_REGION", "us-east-1")
        monkeypatch.setenv("AWS_EC2_METADATA_DISABLED", "true")
        monkeypatch.setattr(s3fs.S3FileSystem, "cachable", False)
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield server
        server.shutdown()


def test_a_write_whose_reply_was_lost_is_known_as_ones_own(server):
    server.loses_reply_of = "/bucket/store/leases/work/1"
    files = BucketFiles("s3://bucket/store")
    assert files.create("leases/work/1", b"mine")
    assert not files.create("leases/work/1", b"a rival's")
    assert files.read("leases/work/1") == b"mine"


def test_a_bucket_that_ignores_conditional_writes_is_refused_before_a_record(server):
    server.has_conditions = False
    with pytest.raises(UserError, match="ignores conditional writes"):
        BucketFiles("s3://bucket/store").create("records/one.json", b"")
    assert "/bucket/store/records/one.json" not in server.objects
