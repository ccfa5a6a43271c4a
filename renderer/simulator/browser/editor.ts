import { simulatorClass, SimulatorManager, simulatorRootClass, StateEventType } from "@prismicio/simulator/kit";
import type { Mount } from "../../browser/islands/hydrate.tsx";
import { RENDER_SLICES_PATH } from "../../definition/reserved-paths.ts";
import type { SlicesReply } from "../render-slices.tsx";

const NO_FUNCTION = "The sections cannot be shown, because the site's preview function does not answer.";

/** Shows the slices that Prismic's editor sends. They are rendered on the server, by the site's own components. */
const mount: Mount = async (element) => {
  const root = Object.assign(document.createElement("div"), { className: simulatorRootClass });
  root.dataset.sliceZone = "";
  root.style.display = "flow-root";
  // A link or a form would take the frame away from the editor.
  root.addEventListener("click", (event) => (event.target as Element).closest("a[href]") && event.preventDefault());
  root.addEventListener("submit", (event) => event.preventDefault());
  element.classList.add(simulatorClass);
  element.replaceChildren(root);

  let latest = new AbortController();
  async function show(slices: unknown): Promise<void> {
    latest.abort();
    const { signal } = (latest = new AbortController());
    const init = { method: "POST", headers: { "content-type": "application/json" }, body: JSON.stringify({ slices }) };
    const reply: SlicesReply["body"] = await fetch(RENDER_SLICES_PATH, { ...init, signal })
      .then((response) => response.json())
      .catch(() => ({ error: NO_FUNCTION }));
    if (signal.aborted) return;
    if ("html" in reply) root.innerHTML = reply.html;
    else root.textContent = reply.error;
  }

  const manager = new SimulatorManager();
  manager.state.on(StateEventType.Slices, (slices) => void show(slices));
  void manager.init();
  return () => latest.abort();
};

export default mount;
