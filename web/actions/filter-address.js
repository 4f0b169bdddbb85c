/** @import { Facet } from "../model/filter.js" */
/** @import { Page } from "../page.js" */

/** @type {Record<Facet, string>} */
const PARAMETERS = { labels: "label", assignees: "person", due: "due", changed: "changed" };
const FACETS = /** @type {Facet[]} */ (Object.keys(PARAMETERS));

/**
 * Keeps the filter and the address in step: `?q=menu&label=bug,idea&person=$me&due=week`.
 * @param {Pick<Page, "address" | "filter">} services
 */
export function keepFilterInAddress({ address, filter }) {
  const parameters = () => ({
    q: filter.text,
    ...Object.fromEntries(
      FACETS.map((facet) => [PARAMETERS[facet], [...filter.choices[facet]].join()]),
    ),
  });
  const follow = () => {
    if (Object.entries(parameters()).every(([name, value]) => value === (address.get(name) ?? "")))
      return;
    filter.restore(
      address.get("q") ?? "",
      (facet) => address.get(PARAMETERS[facet])?.split(",").filter(Boolean) ?? [],
    );
  };
  follow();
  address.changed.on(follow);
  filter.changed.on(() => address.set(parameters()));
}
