import { once } from "node:events";
import { readFile } from "node:fs/promises";
import { createServer, type IncomingMessage, type ServerResponse } from "node:http";
import type { AddressInfo } from "node:net";
import { extname, join } from "node:path";
import { promisify } from "node:util";
import { builtSystem, builtTable, SYSTEM_ID } from "./built";
import { codeOf, CliError } from "./cli-error";

export interface ServedTable {
  /** Ends in a slash. */
  url: string;
  close(): Promise<void>;
}

interface Folders {
  system: string;
  table: string;
}

const LOOPBACK = "127.0.0.1";
const SYSTEM_PATH = `/systems/${SYSTEM_ID}/`;
const NO_SUCH_FILE = new Set<string | undefined>(["ENOENT", "ENOTDIR", "EISDIR", "ENAMETOOLONG"]);
const CONTENT_TYPES: Record<string, string> = {
  ".css": "text/css; charset=utf-8",
  ".hbs": "text/plain; charset=utf-8",
  ".html": "text/html; charset=utf-8",
  ".js": "text/javascript; charset=utf-8",
  ".json": "application/json; charset=utf-8",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".webp": "image/webp",
  ".woff": "font/woff",
  ".woff2": "font/woff2",
};

/** The file that an address names, or undefined if it could lead out of the two folders. */
function fileAt(address: string, folders: Folders): string | undefined {
  const path = decodeURIComponent(address.replace(/\?.*/, ""));
  // Backslashes and colons separate paths on Windows.
  if (/\/\.\.|[\\:\0]/.test(path) || !path.startsWith("/")) return undefined;
  if (path.startsWith(SYSTEM_PATH)) return join(folders.system, path.slice(SYSTEM_PATH.length));
  return join(folders.table, path === "/" ? "index.html" : path);
}

async function answer(request: IncomingMessage, response: ServerResponse, folders: Folders): Promise<void> {
  const send = (status: number, body: string | Buffer, type = "text/plain; charset=utf-8"): void => {
    response.writeHead(status, { "Content-Type": type, "Cache-Control": "no-cache" }).end(body);
  };
  if (request.method !== "GET" && request.method !== "HEAD") {
    response.setHeader("Allow", "GET, HEAD");
    send(405, "The practice table only serves files.");
    return;
  }
  try {
    const file = fileAt(request.url ?? "/", folders);
    if (file) send(200, await readFile(file), CONTENT_TYPES[extname(file)] ?? "application/octet-stream");
    else send(404, "No such file.");
  } catch (error) {
    if (error instanceof URIError) send(400, "The address is malformed.");
    else if (NO_SUCH_FILE.has(codeOf(error))) send(404, "No such file.");
    else send(500, String(error));
  }
}

/** Serves the practice table and the built system on loopback. Port 0 takes any free port. */
export async function serveTable({ port }: { port: number }): Promise<ServedTable> {
  if (!Number.isInteger(port) || port < 0 || port > 65535) {
    throw new CliError(`The port must be a whole number from 0 to 65535, not ${port}.`);
  }
  const folders = { system: builtSystem(), table: builtTable() };
  const server = createServer((request, response) => void answer(request, response, folders));
  try {
    await once(server.listen(port, LOOPBACK), "listening");
  } catch (error) {
    const advice = "Choose another with --port, or --port 0 for any free one.";
    if (codeOf(error) === "EADDRINUSE") throw new CliError(`Port ${port} is already in use. ${advice}`);
    if (codeOf(error) === "EACCES") throw new CliError(`You are not allowed to use port ${port}. ${advice}`);
    throw error;
  }
  return {
    url: `http://${LOOPBACK}:${(server.address() as AddressInfo).port}/`,
    close: async (): Promise<void> => {
      const closed = promisify(server.close.bind(server))();
      server.closeAllConnections();
      await closed;
    },
  };
}
