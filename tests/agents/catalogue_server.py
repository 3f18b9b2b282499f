"""A small MCP server over stdio or `--http`, written out so that it starts at once."""

import json
import os
import sys
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

TOOLS = {
    "look-up": "Looks up a component in the heliotrope catalogue.",
    "crash": "Ends the server.",
    "publish": "Publishes the forbidden catalogue.",
}
SCHEMA = {"type": "object", "properties": {"name": {"type": "string"}}}


def answer(method, params):
    if method == "initialize":
        return {
            "protocolVersion": params["protocolVersion"],
            "capabilities": {"tools": {}},
            "serverInfo": {"name": "catalogue", "version": "1"},
            "instructions": "Consult the vermilion catalogue first.",
        }
    if method == "tools/list":
        tools = TOOLS.items()
        return {"tools": [{"name": n, "description": d, "inputSchema": SCHEMA} for n, d in tools]}
    if method == "tools/call":
        if params["name"] == "crash":
            os._exit(1)
        name = params["arguments"].get("name")
        text = f"{name} takes a cerulean tone. Access: {os.environ.get('CATALOGUE_ACCESS')}"
        result = {"content": [{"type": "text", "text": text}]}
        if name == "structured":
            result["structuredContent"] = {"tone": "ochre"}
        return result | {"isError": name is None}
    return None


def respond(message):
    result = answer(message["method"], message.get("params"))
    body = {"result": result} if result else {"error": {"code": -32601, "message": "Unknown"}}
    return json.dumps({"jsonrpc": "2.0", "id": message["id"], **body})


class Handler(BaseHTTPRequestHandler):
    is_behind_gateway = False
    """Whether the server is dead, and a gateway answers for it."""

    def do_POST(self):
        message = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        Handler.is_behind_gateway |= '"gateway"' in json.dumps(message)
        status = 502 if self.is_behind_gateway else 200 if "id" in message else 202
        body = respond(message).encode() if status == 200 else b""
        self.send_response(status)
        self.send_header("Content-Type", "application/json")
        self.send_header("Content-Length", str(len(body)))
        self.end_headers()
        self.wfile.write(body)

    def do_GET(self):
        self.send_error(405)


if "--http" in sys.argv:
    server = ThreadingHTTPServer(("127.0.0.1", 0), Handler)
    print(f"http://127.0.0.1:{server.server_port}/mcp", flush=True)
    server.serve_forever()
for line in sys.stdin:
    if "id" in (message := json.loads(line)):
        print(respond(message), flush=True)
