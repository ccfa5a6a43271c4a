// An article with real photographs, and a stand-in for Prismic's image host that resizes them.
import { execFileSync } from "node:child_process";
import { once } from "node:events";
import { existsSync, readFileSync } from "node:fs";
import { createServer } from "node:https";
import type { AddressInfo } from "node:net";
import { basename, join } from "node:path";
import sharp from "sharp";
import type { ApiDocument } from "../../content-cache/source/api.ts";

/** From Debian's package mate-backgrounds (GPL-2+). They are read where they are installed. */
const FOLDER = "/usr/share/backgrounds/mate/nature";
const NAMES = ["Garden.jpg", "Dune.jpg", "LadyBird.jpg", "RainDrops.jpg"];
const HOST = "images.prismic.io";

export const PHOTOGRAPHS_PATH = "/articles/photographs";
export const hasPhotographs = (): boolean => existsSync(FOLDER);

async function imageField(name: string): Promise<object> {
  const { width, height } = await sharp(join(FOLDER, name)).metadata();
  const url = `https://${HOST}/sample/${name}?auto=format,compress`;
  return { id: name, url, alt: "A photograph of nature", copyright: null, dimensions: { width, height } };
}

/** A copy of a sample article, with one photograph at its head and three in its text. It is the oldest, so lists show it last. */
export async function withPhotographs(documents: ApiDocument[]): Promise<ApiDocument[]> {
  const article = documents.find(({ uid }) => uid === "first-hearing-exam") as ApiDocument;
  const data = article.data as { body: object[] };
  const [image, ...others] = await Promise.all(NAMES.map(imageField));
  const body = data.body.flatMap((block, index) => {
    const photograph = index % 4 === 0 && others[index / 4];
    return photograph ? [block, { type: "image", ...photograph }] : [block];
  });
  const identity = { id: "photographs", uid: basename(PHOTOGRAPHS_PATH), alternate_languages: [] };
  return [...documents, { ...article, ...identity, data: { ...data, date: "2000-01-01", image, body } }];
}

/**
 * Answers `w` as imgix does with `auto=format,compress`, whose quality is 45 (docs.imgix.com/apis/rendering/automatic).
 * It sends WebP where imgix would send the smaller AVIF. Chromium's `hostRule` leads the host's name here.
 */
export async function startImageHost(folder: string): Promise<{ hostRule: string; close(): void }> {
  const [key, cert] = [join(folder, "key.pem"), join(folder, "cert.pem")] as const;
  const request = `req -x509 -newkey rsa:2048 -nodes -days 1 -subj /CN=${HOST}`.split(" ");
  execFileSync("openssl", [...request, "-keyout", key, "-out", cert], { stdio: "ignore" });
  const made = new Map<string, Promise<Buffer>>();
  const server = createServer({ key: readFileSync(key), cert: readFileSync(cert) }, async ({ url = "" }, response) => {
    const { pathname, searchParams } = new URL(url, `https://${HOST}`);
    const name = basename(pathname);
    if (!NAMES.includes(name)) return void response.writeHead(404).end();
    const resized = sharp(join(FOLDER, name)).resize(Number(searchParams.get("w")) || undefined);
    if (!made.has(url)) made.set(url, resized.webp({ quality: 45 }).toBuffer());
    response.writeHead(200, { "content-type": "image/webp", "cache-control": "public, max-age=31536000" });
    response.end(await made.get(url));
  }).listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  return { hostRule: `MAP ${HOST} 127.0.0.1:${port}`, close: () => server.close().closeAllConnections() };
}
