// Stands in front of Storybook's MCP server, which has no switch for its other tools. Previews and
// reviews would give one context a browser, and its instructions send agents to them.
import { createServer, type IncomingMessage, type Server, type ServerResponse } from "node:http";
import { text } from "node:stream/consumers";

interface Message {
  id?: number | string;
  method?: string;
  params?: { name?: string };
  result?: { tools?: { name: string }[]; instructions?: string; capabilities?: object };
}

const INSTRUCTIONS = "The design system's Storybook. Consult it before writing UI.";
const HEADERS = /^(accept|content-type|mcp-.*)$/;

export function createGateway(upstream: string, tools: string[]): Server {
  function isAllowed({ method = "", params }: Message): boolean {
    return method === "tools/call" ? tools.includes(params?.name ?? "") : !method.startsWith("resources/");
  }

  function narrow(json: string): string {
    const message: Message = JSON.parse(json);
    const { result } = message;
    if (result?.tools) result.tools = result.tools.filter((tool) => tools.includes(tool.name));
    if (result?.instructions) result.instructions = INSTRUCTIONS;
    if (result?.capabilities) result.capabilities = { tools: {} };
    return JSON.stringify(message);
  }

  async function relay(request: IncomingMessage, response: ServerResponse): Promise<void> {
    const body = await text(request);
    const message: Message = JSON.parse(body);
    if (Array.isArray(message) || !isAllowed(message)) {
      const error = { code: -32601, message: `Only ${tools.join(" and ")} are served.` };
      response.writeHead(200, { "content-type": "application/json" });
      response.end(JSON.stringify({ jsonrpc: "2.0", id: message.id ?? null, error }));
      return;
    }
    const headers = Object.entries(request.headers).filter(([name]) => HEADERS.test(name));
    const answer = await fetch(upstream, { method: "POST", headers: headers as [string, string][], body });
    const said = await answer.text();
    response.writeHead(answer.status, Object.fromEntries([...answer.headers].filter(([name]) => HEADERS.test(name))));
    // The answer is one JSON document, or events that each hold one.
    response.end(said.startsWith("{") ? narrow(said) : said.replace(/^data: ?(\{.*)$/gm, (_, json) => `data: ${narrow(json)}`));
  }

  return createServer((request, response) => {
    // Only a web page sends an origin, and none has any business here.
    if (request.headers.origin) response.writeHead(403).end();
    else if (request.url !== "/mcp") response.writeHead(404).end();
    else if (request.method !== "POST") response.writeHead(405, { allow: "POST" }).end();
    else relay(request, response).catch((error) => response.writeHead(502).end(String(error)));
  });
}
