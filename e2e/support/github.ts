import { listen } from "../../services/listen.ts";

/** GitHub's workflow dispatch endpoint. As there, a body with any other key is refused. */
export async function startGitHub({ token = "github-token", inputs = ["master_ref"] } = {}) {
  const state = { dispatches: [], failWith: 0 };
  const server = await listen(
    async (request) => {
      const text = await request.text();
      if (state.failWith) return new Response("{}", { status: state.failWith });
      if (request.headers.get("authorization") !== `Bearer ${token}`) return new Response("{}", { status: 401 });
      if (!request.headers.get("user-agent")) return new Response("", { status: 403 });
      const [path, workflow] = [new URL(request.url).pathname, "/repos/acme/site/actions/workflows/publish.yml"];
      // https://docs.github.com/rest/actions/workflows#get-a-workflow
      if (request.method === "GET" && path === workflow) return Response.json({ state: "active" });
      if (path !== `${workflow}/dispatches`) return new Response("{}", { status: 404 });
      const { ref, inputs: given = {}, ...foreign } = JSON.parse(text);
      const isKnown = Object.keys(given).every((name) => inputs.includes(name));
      if (!ref || !isKnown || Object.keys(foreign).length > 0) return new Response("{}", { status: 422 });
      state.dispatches.push({ ref, inputs: given, everything: text + JSON.stringify([...request.headers]) });
      return new Response(null, { status: 204 });
    },
    { port: 0 },
  );
  const relayEnvironment = {
    PRISMIC_WEBHOOK_SECRET: "webhook-secret",
    SITE_GITHUB_TOKEN: token,
    SITE_GITHUB_REPOSITORY: "acme/site",
    SITE_GITHUB_API_URL: server.url,
  };
  return Object.assign(state, { relayEnvironment, close: server.close });
}
