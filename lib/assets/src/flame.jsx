// A flame graph, of the copies or of the memory at the peak: callers above what they call.

import { partition } from 'd3-hierarchy';
import { useMemo } from 'preact/hooks';
import { Search, usePaging } from './controls.jsx';
import { brief, longPlace, matcher, shareOf, textOf, valueOf } from './data.js';
import { Picture, treeOf, useZoom } from './picture.jsx';
import { href, route } from './route.js';
import { zoomFor } from './zooms.js';

const ROW = 24;
const NARROWEST = 2;
const NARROWEST_NAMED = 28;
const MATCHES_LISTED = 100;

export const WEIGHTS = { time: 'Time', bytes: 'Bytes', count: 'Count' };

const REMARKS = {
    cut: 'These stacks were deeper than cowtrace.stack_depth, so their outer callers are missing.',
    stackless: 'No stack was kept for these.',
    dropped: 'The table of sites was full, so these are only counted.',
    untracked: 'This was allocated before tracing began, or by lines too small to list.',
    unlisted: 'This line was left out by --top.',
};

/** The rows that lib/Page/CallTree.php wrote, as boxes. */
export function unpack({ names, costs, rows }) {
    return rows.map(([parent, key, name, cost, kind, target]) => ({
        parent,
        key,
        name: names[name],
        cost: costs[cost],
        kind,
        target,
    }));
}

export function useFlame(boxes, weight, name) {
    const root = useMemo(() => partition()(treeOf(boxes, (box) => valueOf(box.cost[weight]))), [boxes, weight]);
    return { root, zoom: useZoom(root, name), weight, name };
}

function layout(zoom, pixels) {
    const span = zoom.x1 - zoom.x0 || 1;
    const box = (node, x, width) => ({ node, x, width, y: node.depth * ROW, height: ROW, pixels: width * pixels });
    const boxes = zoom
        .ancestors()
        .reverse()
        .map((node) => box(node, 0, 1));
    zoom.eachBefore((node) => {
        const width = (node.x1 - node.x0) / span;
        if (node !== zoom && width * pixels >= NARROWEST) {
            boxes.push(box(node, (node.x0 - zoom.x0) / span, width));
        }
    });
    return { boxes, height: boxes.reduce((most, { y }) => Math.max(most, y + ROW), 0) };
}

function Matches({ nodes, flame: { weight, name }, labelOf, linkTo }) {
    const [shown, more] = usePaging(nodes, MATCHES_LISTED);
    const zoomOf = (node) => (linkTo(node) ? zoomFor([node, node.parent], (it) => it.value) : node);
    return (
        <div class="matches">
            <span role="status">{nodes.length === 1 ? '1 box matches' : `${nodes.length} boxes match`}</span>
            {nodes.length > 0 && (
                <div class="table">
                    <table>
                        <thead>
                            <tr>
                                <th>Box</th>
                                <th>Under</th>
                                <th class="figure">{WEIGHTS[weight]}</th>
                            </tr>
                        </thead>
                        <tbody>
                            {shown.map((node) => (
                                <tr>
                                    <td>
                                        <a href={href({ [name]: zoomOf(node).data.key })}>
                                            <code>{labelOf(node.data)}</code>
                                        </a>
                                    </td>
                                    <td>
                                        <code>{labelOf((linkTo(node) ? node.parent.parent : node.parent).data)}</code>
                                    </td>
                                    <td class="figure">{textOf(node.data.cost[weight])}</td>
                                </tr>
                            ))}
                        </tbody>
                    </table>
                    {more}
                </div>
            )}
        </div>
    );
}

/**
 * `wholes` says for each weight how a figure of it reads, and what its share is of. `rowOf(box)` is
 * the row of a list that a box stands for, if any, and `linkTo(row)` its address. Children join the bar.
 */
export function FlameGraph({ flame, search, label, legend, wholes, rowOf, linkTo, children }) {
    const { root, zoom, weight, name } = flame;
    const query = route()[search]?.trim();
    const found = useMemo(() => {
        const matches = matcher(query ?? '');
        return new Set(query ? root.descendants().filter((node) => node.parent && matches(node.data.name)) : []);
    }, [root, query]);
    const leadsTo = ({ data: box }) => rowOf(box) && linkTo(rowOf(box));

    // A box is often narrow. The caption has the whole name.
    const labelOf = (box) => {
        const row = rowOf(box);
        return row ? `${longPlace(row.place).split('/').pop()} ${row.variable ?? ''}`.trim() : brief(box.name);
    };
    const look = ({ node, pixels }) => ({
        classes: [
            node.data.kind,
            rowOf(node.data)?.worth === false && 'needed',
            node.depth < zoom.depth && 'above',
            query && (found.has(node) ? 'found' : 'faded'),
        ]
            .filter(Boolean)
            .join(' '),
        content: pixels >= NARROWEST_NAMED && <span class="name">{labelOf(node.data)}</span>,
        spoken: `${labelOf(node.data)}, ${textOf(node.data.cost[weight])}`,
    });
    const describe = ({ data: box }) => (
        <>
            <code>{box.name}</code>
            <span>
                {Object.entries(wholes)
                    .map(([key, [noun, whole]]) => {
                        const share = whole && shareOf(box.cost[key]);
                        return `${textOf(box.cost[key])}${noun}${share ? ` (${share} of ${whole})` : ''}`;
                    })
                    .join(' · ')}
            </span>
            {REMARKS[box.kind] && <span class="hint">{REMARKS[box.kind]}</span>}
        </>
    );
    return (
        <div class="flame">
            <div class="bar">
                <Search name={search} label="Search the graph" />
                {children}
            </div>
            {query && (
                <Matches
                    key={query}
                    nodes={[...found].sort((a, b) => b.value - a.value)}
                    {...{ flame, labelOf }}
                    linkTo={leadsTo}
                />
            )}
            <Picture {...{ name, label, legend, zoom, layout, look, describe, leadsTo }} />
        </div>
    );
}
