// The page's own address, which names the problem, the verdict and the search, so that each can be linked to.

export const fromAddress = (name) => new URLSearchParams(location.search).get(name) ?? "";

/** Sets some parameters, and removes those that are empty. A step is one that the Back button takes back. */
export function toAddress(values, { step = false } = {}) {
  const address = new URL(location);
  for (const [name, value] of Object.entries(values)) {
    if (value) address.searchParams.set(name, value);
    else address.searchParams.delete(name);
  }
  if (address.href === location.href) return;
  address.hash = "";
  history[step ? "pushState" : "replaceState"](null, "", address);
}

/** Makes a link to this page, which is followed without a reload unless it is opened in another tab. */
export function innerLink(label, values) {
  const link = document.createElement("a");
  link.textContent = label;
  link.href = `?${new URLSearchParams(Object.entries(values).filter(([, value]) => value))}`;
  link.addEventListener("click", (event) => {
    if (event.ctrlKey || event.metaKey || event.shiftKey || event.altKey) return;
    event.preventDefault();
    toAddress(values, { step: true });
    dispatchEvent(new Event("followed"));
  });
  return link;
}
