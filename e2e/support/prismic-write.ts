import { createServer } from "node:http";
import { DynamicCustomTypeModelSchema, SharedSliceModelSchema } from "@prismicio/types-internal/zod4";
import { Hono } from "hono";
import { nodeListener, open } from "../../services/listen.ts";
import { createLocalPrismic } from "../../services/local-prismic/local-prismic.ts";
import { LocalRepository } from "../../services/local-prismic/repository.ts";
import { apiDocument } from "./prismic.ts";

export const WRITE_TOKEN = "write-token";
const SCHEMAS = { customtypes: DynamicCustomTypeModelSchema, slices: SharedSliceModelSchema };

const objectsIn = (value) =>
  value && typeof value === "object" ? [value, ...Object.values(value).flatMap(objectsIn)] : [];

/**
 * Stand-ins for the Custom Types, Asset and Migration APIs, beside the local Prismic. They have no way to delete.
 * `fault(request)` may return a response to send instead, or "lose" to do the work and then drop the connection.
 */
export async function startWritablePrismic(locales = ["en-us", "es-es"]) {
  const repository = new LocalRepository([]);
  const content = createLocalPrismic(repository, {});
  const state = {
    models: { customtypes: new Map(), slices: new Map() },
    assets: [],
    /** Drafts, until `publishRelease`. */
    documents: [],
    writes: [] as string[],
    fault: (_request: string) => undefined,
  };

  function complaintAbout({ type, data }) {
    const zones = objectsIn(state.models.customtypes.get(type)).filter((field) => field.type === "Slices");
    for (const value of objectsIn(data)) {
      const among =
        value.link_type === "Document"
          ? state.documents
          : (value.link_type === "Media" || value.dimensions) && state.assets;
      if (among && !among.some(({ id }) => id === value.id)) return `${value.id} is not known`;
      // The API's schema takes any text as a Web link's address, a relative one too:
      // @prismicio/types-internal 2.2.0, src/import/validators/fields/nestable/Link.ts
      if (value.link_type === "Web" && typeof value.url !== "string") return "a Web link has no address";
      if (value.type === "hyperlink" && value.data.link_type === "Any") return "a hyperlink is empty";
      const isOffered =
        zones.some(({ config }) => config?.choices?.[value.slice_type]) && state.models.slices.has(value.slice_type);
      if (value.slice_type && !isOffered) return `the slice ${value.slice_type} is not offered`;
    }
  }

  const app = new Hono()
    .get("/api/v2", async ({ req, json }) =>
      json({ ...(await (await content(req.raw)).json()), languages: locales.map((id) => ({ id })) }),
    )
    .get("/api/*", ({ req }) => content(req.raw))
    .use(async ({ req, json }, next) => {
      const isAllowed = req.header("authorization") === `Bearer ${WRITE_TOKEN}` && req.header("repository");
      return isAllowed ? next() : json({ message: `${req.header("authorization")} is not allowed` }, 403);
    })
    .get("/customtypes/:kind", ({ req, json }) => json([...state.models[req.param("kind")].values()]))
    .post("/customtypes/:kind/:action", async ({ req, body }) => {
      const { kind, action } = req.param();
      const { data: model } = SCHEMAS[kind].safeParse(await req.json());
      if (!model) return body("Invalid model", 400);
      if (state.models[kind].has(model.id) !== (action === "update"))
        return body(null, action === "update" ? 422 : 409);
      state.models[kind].set(model.id, model);
      return body(null, action === "update" ? 204 : 201);
    })
    .get("/asset-api/assets", ({ req, json }) => {
      const start = Number(req.query("cursor") ?? 0);
      return json({ items: state.assets.slice(start, start + 1), cursor: String(start + 1) });
    })
    .post("/asset-api/assets", async ({ req, json }) => {
      const { file, notes } = await req.parseBody();
      const id = `asset-${state.assets.length}`;
      state.assets.push({
        id,
        url: `https://images.prismic.io/local/${id}_${file.name}`,
        notes,
        filename: file.name,
        size: file.size,
      });
      return json(state.assets.at(-1));
    })
    .post("/migration/documents", async ({ req, json }) => {
      const document = { id: `id-${state.documents.length}`, ...(await req.json()) };
      const model = state.models.customtypes.get(document.type);
      const complaint =
        model && document.title && locales.includes(document.lang) ? complaintAbout(document) : "bad metadata";
      if (complaint) return json({ message: "Validation failed", details: [{ error: complaint }] }, 400);
      const isTwin = ({ type, lang, uid }) =>
        type === document.type && lang === document.lang && (!model.repeatable || (uid && uid === document.uid));
      if (state.documents.some(isTwin)) return json({ message: "A document with this UID already exists" }, 400);
      state.documents.push(document);
      return json({ id: document.id }, 201);
    })
    .put("/migration/documents/:id", async ({ req, json }) => {
      const document = state.documents.find(({ id }) => id === req.param("id"));
      const changes = { tags: [], ...(await req.json()) };
      const complaint = complaintAbout({ ...document, ...changes });
      return complaint ? json({ message: complaint }, 400) : json(Object.assign(document, changes));
    });

  const server = createServer(
    nodeListener(async (request) => {
      const name = `${request.method} ${new URL(request.url).pathname}`;
      const fault = state.fault(name);
      if (fault instanceof Response) return fault;
      if (request.method !== "GET") state.writes.push(name);
      const response = await app.fetch(request);
      if (fault === "lose") server.closeAllConnections();
      return response;
    }),
  );
  const { url, close } = await open(server, { port: 0 });
  function asPublished(data) {
    const copy = structuredClone(data);
    for (const link of objectsIn(copy).filter(({ link_type }) => link_type === "Media")) {
      const { url, filename, size } = state.assets.find(({ id }) => id === link.id);
      Object.assign(link, { url, name: filename, kind: "file", size: String(size) });
    }
    return copy;
  }
  const publishRelease = () =>
    repository.publish(
      state.documents.map(({ id, type, data, uid = null, lang, tags }) =>
        apiDocument(id, type, asPublished(data), { uid, lang, tags }),
      ),
    );
  return Object.assign(state, { endpoint: `${url}/api/v2`, publishRelease, close });
}
