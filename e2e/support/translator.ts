/**
 * Runs in the page. It does what Chrome's translator does (https://github.com/facebook/react/issues/11538): each text
 * node gives way to two nested <font> elements, an option's text is rewritten, and new text is translated as it comes.
 * The "translation" is the same words in «guillemets», so a test can tell what the page really says.
 */
export function translatePage() {
  function translate() {
    const walker = document.createTreeWalker(document.body, NodeFilter.SHOW_TEXT);
    const texts = [];
    while (walker.nextNode()) texts.push(walker.currentNode);
    for (const text of texts) {
      const parent = text.parentElement;
      if (!/\w/.test(text.data) || parent.closest("font,script,style,textarea,noscript,svg,[translate=no]")) continue;
      if (parent.matches("option")) {
        if (!text.data.startsWith("«")) parent.textContent = `«${parent.textContent}»`;
        continue;
      }
      const font = document.createElement("font");
      font.appendChild(document.createElement("font")).textContent = `«${text.data}»`;
      parent.insertBefore(font, text);
      parent.removeChild(text);
    }
  }
  translate();
  new MutationObserver(translate).observe(document.body, { childList: true, characterData: true, subtree: true });
}

export const withoutTranslation = (text: string): string => text.replace(/[«»]/g, "");
