"""A loopback stand-in for model providers, scriptable, that records what it is sent.

    with Provider() as provider:
        provider.script(Reply(status=429), Reply(text="Hello"))  # First these, in order,
        provider.respond = writes_page(SOURCE)                   # then this for the rest.
        subprocess.run([..., "--model", MODEL], env={**os.environ, **provider.env})
        assert "Use tokens" in provider.requests[0].text

It speaks OpenAI's Chat Completions and Responses, Anthropic's Messages and Gemini's API.
"""

import json
import socket
import struct
import threading
from collections import deque
from contextlib import contextmanager, suppress
from dataclasses import dataclass, field
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

from tests.support.provider_protocols import PROTOCOLS

MODEL = "openai/gpt-4o-mini"
"""A litellm model with a known price, which `Provider.env` points at the stand-in."""
KEY = "sk-dummy-4f9c1e7b2a6d"
PAGE = "export default function Page() {\n  return <main>Hello</main>;\n}\n"


@dataclass(frozen=True)
class Tokens:
    """Buckets that do not overlap. Each protocol reports them in its own way."""

    fresh: int = 1000
    cache_read: int = 0
    cache_write: int = 0
    cache_write_1h: int = 0
    output: int = 77


@dataclass(frozen=True)
class Call:
    tool: str
    arguments: dict | str = field(default_factory=dict)
    """A string is sent as it is."""


@dataclass(frozen=True)
class Reply:
    text: str = ""
    """With an error status, the error's message."""
    calls: tuple[Call, ...] = ()
    tokens: Tokens | None = Tokens()
    status: int = 200
    error_type: str = "api_error"
    delay_s: float = 0
    """Waits this long first, or until the provider is closed."""
    truncated: bool = False
    """Stops for the limit on output tokens."""
    dropped: bool = False
    """Closes the connection halfway through."""
    held: threading.Event | None = None
    """Sends half of a stream, and the rest once this is set."""
    reset: bool = False
    """Resets the connection, with no response."""
    refused: bool = False
    """Declines to answer, in the protocol's own way."""
    headers: dict = field(default_factory=dict)
    model: str | None = None
    """The model that answers, if not the one asked for."""


@dataclass(frozen=True)
class Received:
    protocol: str
    """`chat`, `responses`, `messages` or `gemini`."""
    body: dict
    headers: dict

    @property
    def text(self):
        """Every string in the request, to search in."""
        return "\n".join(_strings(self.body))

    @property
    def tools(self):
        """The names of the tools on offer."""
        return PROTOCOLS[self.protocol].tools(self.body)

    @property
    def tool_results(self):
        """The text of each tool result in the conversation so far."""
        results = PROTOCOLS[self.protocol].tool_results(self.body)
        return ["\n".join(_strings(result)) for result in results]


def _strings(value):
    if isinstance(value, str):
        yield value
    elif isinstance(value, dict | list):
        for item in value.values() if isinstance(value, dict) else value:
            yield from _strings(item)


def write_call(request, path, content):
    """The call with which the agent that sent `request` writes a file."""
    if request.protocol == "gemini" and "glob" in request.tools:
        return Call("write_file", {"file_path": path, "content": content})
    if "write_file" in request.tools:
        return Call("write_file", {"path": path, "content": content})
    if "Write" in request.tools:
        return Call("Write", {"file_path": path, "content": content})
    added = "".join(f"+{line}\n" for line in content.splitlines())
    patch = f"*** Begin Patch\n*** Add File: {path}\n{added}*** End Patch\n"
    return (
        script_call("apply_patch", patch) if "exec" in request.tools else Call("apply_patch", patch)
    )


def script_call(tool, arguments):
    """A call as Codex's newer models make it: from a script."""
    return Call("exec", f"text(await tools.{tool}({json.dumps(arguments)}))")


def writes_page(source=PAGE, **options):
    """Plays a model that writes the page with any agent's tool and then says so: two requests.

    `source` may be a function of the request. `options` are those of `Reply`.
    """

    def respond(request):
        if request.tool_results:
            return Reply("Done.", **options)
        content = source(request) if callable(source) else source
        return Reply(calls=(write_call(request, "src/task/page.tsx", content),), **options)

    return respond


class Provider:
    def __init__(self, respond=None):
        self.respond = respond or writes_page()
        """Makes the `Reply` to a `Received` once the script has run out."""
        self.requests = []
        self.waits = []
        """Under `standing_in`, the seconds for which this process would have slept."""
        self.closing = threading.Event()
        self._script = deque()
        self._arrived = threading.Condition()
        self._server = ThreadingHTTPServer(("127.0.0.1", 0), _Handler)
        self._server.provider = self
        self.url = f"http://127.0.0.1:{self._server.server_port}"

    def __enter__(self):
        threading.Thread(target=self._server.serve_forever, args=(0.02,), daemon=True).start()
        return self

    def __exit__(self, *exception):
        self.closing.set()
        self._server.shutdown()
        self._server.server_close()

    @property
    def env(self):
        """Points litellm's `openai/…` and `anthropic/…` models, and Claude Code, here."""
        return {
            "OPENAI_BASE_URL": f"{self.url}/v1",
            "OPENAI_API_BASE": f"{self.url}/v1",
            "OPENAI_API_KEY": KEY,
            "ANTHROPIC_BASE_URL": self.url,
            "ANTHROPIC_API_BASE": self.url,
            "ANTHROPIC_API_KEY": KEY,
            "GEMINI_API_BASE": f"{self.url}/v1beta",
            "GOOGLE_GEMINI_BASE_URL": self.url,
            "GEMINI_API_KEY": KEY,
        }

    def script(self, *replies):
        """Queues replies, or functions that make one from the request."""
        self._script.extend(replies)

    def wait_for(self, count, timeout_s=120):
        """Returns once `count` requests have arrived."""
        with self._arrived:
            arrived = self._arrived.wait_for(lambda: len(self.requests) >= count, timeout_s)
        assert arrived, f"{len(self.requests)} of {count} requests arrived"

    def reply_to(self, request):
        with self._arrived:
            self.requests.append(request)
            reply = self._script.popleft() if self._script else self.respond
            self._arrived.notify_all()
        return reply(request) if callable(reply) else reply


@contextmanager
def standing_in(monkeypatch, respond=None):
    """A provider that this process, and all that it starts, is pointed at."""
    with Provider(respond) as provider:
        monkeypatch.setattr("vektos_pipeline.agents.waiting.sleep", provider.waits.append)
        for name, value in provider.env.items():
            monkeypatch.setenv(name, value)
        yield provider


class _Handler(BaseHTTPRequestHandler):
    def do_GET(self):
        self._send(404, "application/json", "{}")

    def do_POST(self):
        body = self.rfile.read(int(self.headers.get("Content-Length", 0)))
        path = self.path.partition("?")[0]
        name = next((name for name, each in PROTOCOLS.items() if path.endswith(each.path)), None)
        if name is None:
            self._send(404, "application/json", "{}")
            return
        provider, protocol = self.server.provider, PROTOCOLS[name]
        headers = {header.lower(): value for header, value in self.headers.items()}
        request = Received(name, json.loads(body), headers)
        reply = provider.reply_to(request)
        provider.closing.wait(reply.delay_s)
        model = reply.model or request.body.get("model") or path.split("/")[-1].partition(":")[0]
        if reply.reset:
            self.connection.setsockopt(socket.SOL_SOCKET, socket.SO_LINGER, struct.pack("ii", 1, 0))
            self.connection.close()
        elif reply.status != 200:
            error = {"type": reply.error_type, "code": reply.error_type, "message": reply.text}
            if name == "gemini":
                error = {"code": reply.status, "status": reply.error_type, "message": reply.text}
            content = json.dumps({"type": "error", "error": error})
            self._send(reply.status, "application/json", content, headers=reply.headers)
        elif request.body.get("stream") or "streamGenerate" in path:
            content = "".join(protocol.stream(reply, model))
            self._send(200, "text/event-stream", content, reply.dropped, held=reply.held)
        else:
            content = json.dumps(protocol.whole(reply, model))
            self._send(200, "application/json", content, reply.dropped)

    def _send(self, status, content_type, content, dropped=False, headers=None, held=None):
        data = content.encode()
        # A client that was stopped on purpose has hung up by now.
        with suppress(ConnectionError):
            self.send_response(status)
            self.send_header("Content-Type", content_type)
            self.send_header("Content-Length", str(len(data)))
            for header, value in (headers or {}).items():
                self.send_header(header, value)
            self.end_headers()
            half = len(data) // 2 if dropped or held else 0
            self.wfile.write(data[:half])
            while held and not (held.wait(0.05) or self.server.provider.closing.is_set()):
                pass
            if not dropped:
                self.wfile.write(data[half:])

    def log_message(self, *arguments):
        pass
