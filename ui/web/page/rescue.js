// Says why the page's scripts do not run, and leaves an old export for the new one.
// It is no module, so that a browser runs it even from a file, or from a host that calls it plain text.
// It may be from another export than the page, so it uses nothing but a few of the page's elements.

"use strict";
{
  const { game, folder } = document.documentElement.dataset;

  /** @returns {Promise<{edition?: string, files?: string[]}>} */
  const readManifest = async () =>
    game === "worker" ? fetch("snake-site.json", { cache: "no-cache" }).then((response) => response.json())
      .catch(() => ({})) : {};

  const diagnose = async () => {
    if (location.protocol === "file:") return "It needs a web server, and cannot be opened as a file.";
    const { edition, files = [] } = await readManifest();
    if (edition && `${edition}/` !== folder) return "The site has just been updated. Reload the page.";
    for (const name of files.filter((file) => file.endsWith(".js"))) {
      const response = await fetch(name, { cache: "no-cache" }).catch(() => null);
      if (!response) break;
      if (!response.ok) return `The file ${name} is missing from the site (status ${response.status}).`;
      const type = response.headers.get("Content-Type") ?? "no type";
      if (!type.includes("script")) {
        return `The host sends ${name} as ${type}, and a browser runs it only as text/javascript.`;
      }
    }
    return "Its scripts did not load. Reload the page to try again.";
  };

  const explain = async () => {
    const hint = await diagnose();
    document.getElementById("headline")?.replaceChildren("The game cannot run");
    document.getElementById("hint")?.replaceChildren(hint);
    document.getElementById("overlay")?.classList.remove("late");
  };
  addEventListener("error", ({ target }) => target instanceof HTMLScriptElement && explain(), true);
  addEventListener("snake-unloadable", explain);

  // A reload asks the host for the page again, where a visit may have taken it from the cache.
  readManifest().then(({ edition }) => {
    const [arrival] = /** @type {PerformanceNavigationTiming[]} */ (performance.getEntriesByType("navigation"));
    if (edition && `${edition}/` !== folder && arrival && arrival.type !== "reload") location.reload();
  });
}
