import { dangerouslySkipEscape } from "vike/server";

export default function onRenderHtml({ html }: { html: string }): unknown {
  return dangerouslySkipEscape(html);
}
