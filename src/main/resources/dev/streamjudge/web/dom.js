export const byId = (id) => document.getElementById(id);

/** Makes an element. Strings among its children become text, never markup; absent children are left out. */
export function element(tag, className, ...children) {
  const made = document.createElement(tag);
  if (className) made.className = className;
  made.append(...children.filter(Boolean));
  return made;
}

/** Shows a message in its place, or hides the place if there is none. */
export function say(place, message) {
  // A screen reader would repeat a text that is set again.
  if (place.textContent !== message) place.textContent = message;
  place.hidden = !message;
}

/** Turns [label, value] pairs into the spans of a line of facts. */
export function facts(pairs) {
  return pairs
    .filter((pair) => pair && pair[1])
    .map(([label, value]) => element("span", "", element("i", "", label), " ", element("bdi", "", value)));
}

export function button(label, action) {
  const made = element("button", "plain", label);
  made.type = "button";
  made.addEventListener("click", action);
  return made;
}

/** Links to another site. An address that is not http or https gives the label alone. */
export function outerLink(address, ...label) {
  if (!/^https?:\/\//i.test(address)) return element("span", "", ...label);
  return Object.assign(element("a", "", ...label), { href: address, target: "_blank", rel: "noopener noreferrer" });
}

/** A captioned box of text. It takes the focus, so that a keyboard can scroll it. */
export function figure(kind, caption, ...content) {
  const box = element("pre", "", element("code", "", ...content));
  box.tabIndex = 0;
  return element("figure", kind, element("figcaption", "", caption), box);
}

/** No picture is served, and one from another site would tell that site who reads the statement. */
export const missingPicture = (description) =>
  element("span", "picture", description ? `[picture: ${description}]` : "[picture]");

export const number = (count) => count.toLocaleString("en-US");
