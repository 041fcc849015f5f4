// Starts the course in the one-file page, whose data lies in script elements.
import { mountCourse } from "./course.js";
import { readPlace, writePlace } from "./place.js";
import { mountTheme } from "./theme.js";

/** @type {(name: string) => any} */
const embedded = (name) => JSON.parse(document.getElementById(`data-${name}`)?.textContent ?? "");

/** @type {import("./course.js").Source} */
const embeddedCourse = {
  dungeon: document.body.dataset.dungeon ?? "",
  outline: embedded("outline"),
  screen: ({ chapter, screen }) => embedded(`${chapter}-${screen}`),
  // The lesson is there already, for browsers that run no scripts. Those that do keep its HTML as text.
  sheet: (name) => (name === "lesson" ? document.getElementById("unscripted")?.textContent : embedded(name)),
};

const course = mountCourse((place) => {
  // A notebook shows the page in a frame that has no address of its own.
  if (location.protocol !== "about:") history.pushState(null, "", `#${writePlace(place)}`);
  course.show(embeddedCourse, place);
  course.focus();
});

function followAddress() {
  const fields = new URLSearchParams(location.hash.slice(1) || document.body.dataset.opening);
  course.show(embeddedCourse, readPlace(fields, embeddedCourse.outline.chapters));
}

mountTheme(/** @type {HTMLElement} */ (document.getElementById("theme")));
addEventListener("popstate", followAddress);
followAddress();
