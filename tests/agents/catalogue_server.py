"""A small MCP server over stdio, written out so that it starts in a few milliseconds."""

import json
import os
import sys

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
            sys.exit(1)
        name = params["arguments"].get("name")
        text = f"{name} takes a cerulean tone. Access: {os.environ.get('CATALOGUE_ACCESS')}"
        return {"content": [{"type": "text", "text": text}], "isError": name is None}
    return None


for line in sys.stdin:
    message = json.loads(line)
    if "id" in message:
        result = answer(message["method"], message.get("params"))
        body = {"result": result} if result else {"error": {"code": -32601, "message": "Unknown"}}
        print(json.dumps({"jsonrpc": "2.0", "id": message["id"], **body}), flush=True)
