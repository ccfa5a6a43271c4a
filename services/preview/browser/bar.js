// Served as it is, on drafts only. It answers the events of Prismic's toolbar.

/** The browser keeps the scroll position over a reload. A draft whose UID changed is followed to its new address. */
async function refresh(token) {
  const documentId = document.querySelector(".preview-bar")?.dataset.document;
  const query = new URLSearchParams({ ...(token && { token }), ...(documentId && { documentId }) });
  const { path } = await fetch(`/preview/update?${query}`)
    .then((response) => response.json())
    .catch(() => ({}));
  if (path && path !== location.pathname) location.replace(path);
  else location.reload();
}

addEventListener("prismicPreviewUpdate", (event) => {
  event.preventDefault();
  void refresh(event.detail?.ref);
});

// The toolbar's close button, or the end of its session. A plain reload would find our own cookie, and the draft again.
addEventListener("prismicPreviewEnd", (event) => {
  event.preventDefault();
  location.assign(`/preview/exit?return=${encodeURIComponent(location.pathname + location.search)}`);
});

/** On a phone an open list would hide the page that it is about. */
function foldOnSmallScreens() {
  if (matchMedia("(max-width: 40rem), (max-height: 30rem)").matches)
    document.querySelector(".preview-bar details")?.removeAttribute("open");
}

foldOnSmallScreens();
addEventListener("site:navigated", foldOnSmallScreens);
