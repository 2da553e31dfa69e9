// Where to zoom a flame graph so that one of its boxes can be seen.

import { data, longPlace, valueOf } from './data.js';
import { href } from './route.js';

const LEAST_SHARE = 0.1;

/** `line` is a box and then those above it. Gives the outermost in which that box is wide enough. */
export const zoomFor = (line, weigh) => line.findLast((it) => weigh(line[0]) >= weigh(it) * LEAST_SHARE);

/** The address of the flame graph with a site marked, and zoomed to its heaviest box. */
export function flameHref(site) {
    const { rows, costs } = data.calls;
    // A box that weighs nothing is not drawn.
    const weight = [data.sort, 'bytes', 'count'].find((it) => valueOf(site[it]) > 0) ?? data.sort;
    const weigh = ([, , , cost]) => valueOf(costs[cost][weight]);
    const index = data.sites.indexOf(site);
    const line = rows
        .filter(([, , , , , target]) => target === index)
        .sort((a, b) => weigh(b) - weigh(a))
        .slice(0, 1);
    for (let parent; (parent = line.at(-1)?.[0] ?? null) !== null;) {
        line.push(rows[parent]);
    }
    const [parent, key] = zoomFor(line, weigh) ?? [null];
    return href({ view: 'flame', site: site.id, find: longPlace(site.place), weight, zoom: parent !== null && key });
}
