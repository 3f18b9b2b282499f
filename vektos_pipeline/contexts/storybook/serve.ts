// Usage: node serve.ts URL_FILE TOOL…
// Runs Storybook on the project in the working directory, and writes its MCP address when it is up.
import { once } from "node:events";
import { renameSync, rmSync, writeFileSync } from "node:fs";
import { createServer, type AddressInfo, type Server } from "node:net";
import { dirname, resolve } from "node:path";
import { buildDevStandalone } from "storybook/internal/core-server";
import { createGateway } from "./gateway.ts";

const HOST = "127.0.0.1";
const [urlFile, ...tools] = process.argv.slice(2);

async function listen(server: Server): Promise<number> {
  await once(server.listen(0, HOST), "listening");
  return (server.address() as AddressInfo).port;
}

async function freePort(): Promise<number> {
  const server = createServer();
  const port = await listen(server);
  await once(server.close(), "close");
  return port;
}

// Vektos holds the other end of stdin. If it is killed, nobody else would stop this process group.
process.stdin.resume().on("end", () => {
  try {
    rmSync(dirname(urlFile), { recursive: true, force: true });
  } finally {
    process.kill(0, "SIGKILL");
  }
});

const { port } = await buildDevStandalone({
  configDir: resolve(".storybook"),
  host: HOST,
  port: await freePort(),
  ci: true,
  quiet: true,
  open: false,
  disableTelemetry: true,
  versionUpdates: false,
});
const gateway = await listen(createGateway(`http://${HOST}:${port}/mcp`, tools));
writeFileSync(`${urlFile}.part`, `http://${HOST}:${gateway}/mcp`);
renameSync(`${urlFile}.part`, urlFile);
