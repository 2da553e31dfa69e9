// A tree of boxes that zooms, for the mouse and the keyboard. A layout says where the boxes go.

import { hierarchy } from 'd3-hierarchy';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { Notice } from './controls.jsx';
import { reveal } from './reveal.js';
import { go, href, revisits, route } from './route.js';

/**
 * Links boxes, each with the index of its `parent` and a `key` for the address, into a tree whose
 * heaviest children come first. Boxes that weigh nothing are left out.
 */
export function treeOf(boxes, weigh) {
    const children = new Map(boxes.map((box) => [box, []]));
    for (const box of boxes.slice(1).filter((it) => weigh(it) > 0)) {
        children.get(boxes[box.parent]).push(box);
    }
    return hierarchy(boxes[0], (box) => children.get(box))
        .eachAfter((node) => {
            node.value = Math.max(weigh(node.data), node.children?.reduce((sum, it) => sum + it.value, 0) ?? 0);
        })
        .sort((a, b) => b.value - a.value);
}

export function useZoom(root, name) {
    const key = route()[name];
    return useMemo(() => (key && root.find((node) => node.data.key === key)) || root, [root, key]);
}

function useWidth(element) {
    const [width, setWidth] = useState(() => document.body.clientWidth);
    useLayoutEffect(() => {
        const observer = new ResizeObserver(
            ([{ contentRect }]) => contentRect.width > 0 && setWidth(contentRect.width),
        );
        observer.observe(element.current);
        return () => observer.disconnect();
    }, []);
    return width;
}

const DWELL_MS = 250;

/**
 * The box that the caption is about. Where the caption has links, the boxes that the mouse crosses on
 * its way down to them are passed over.
 */
function usePointer(linked) {
    const [pointed, setPointed] = useState(null);
    const state = useRef({}).current;
    const point = (node) => {
        clearTimeout(state.timer);
        setPointed(node);
    };
    const enter = (node, { clientX, clientY }) => {
        const descends = linked && pointed && clientY - state.y > Math.abs(clientX - state.x) / 8;
        clearTimeout(state.timer);
        descends ? (state.timer = setTimeout(() => setPointed(node), DWELL_MS)) : setPointed(node);
    };
    const track = ({ clientX, clientY }) => Object.assign(state, { x: clientX, y: clientY });
    return { pointed, point, enter, track, keep: () => clearTimeout(state.timer) };
}

const keyOf = (node) => node.parent && node.data.key;
const sibling = (node, step) => node.parent?.children[node.parent.children.indexOf(node) + step];
const MOVES = {
    ArrowUp: (node) => node.parent,
    ArrowDown: (node) => node.children?.[0],
    ArrowLeft: (node) => sibling(node, -1),
    ArrowRight: (node) => sibling(node, 1),
};

/** The way out of a zoom takes the legend's place, so that the picture stays where it is. */
function Trail({ zoom, name, legend }) {
    if (zoom.parent === null) {
        return (
            <p class="trail hint">
                <span>{legend}</span>
            </p>
        );
    }
    return (
        <p class="trail">
            <a class="button" href={href({ [name]: keyOf(zoom.parent) })}>
                ↑ Zoom out
            </a>
            <a class="button" href={href({ [name]: '' })}>
                Show all
            </a>
            <code>{zoom.data.name}</code>
        </p>
    );
}

/**
 * `name` is the key of the address that holds the zoom.
 * `layout(zoom, width)` gives `height` and `boxes`, each a `node` with `x` and `width` from 0 to 1, and
 * `y` and `height` in pixels. `look(box)` gives a box's `classes`, `content` and `spoken` name,
 * `describe(node)` the caption, and `leadsTo(node)` an address, or nothing where the box zooms.
 * `linked` says that captions have links.
 */
export function Picture({ name, label, legend, zoom, layout, look, describe, leadsTo, linked }) {
    const element = useRef();
    const width = useWidth(element);
    const { boxes, height } = useMemo(() => layout(zoom, width), [zoom, width]);
    const [cursor, setCursor] = useState(null);
    const { pointed, point, enter, track, keep } = usePointer(linked);
    const drawn = useMemo(() => new Set(boxes.map((box) => box.node)), [boxes]);
    const active = drawn.has(cursor) ? cursor : zoom;

    const zoomTo = (node) => go({ [name]: keyOf(node) });
    const open = (node) => {
        const address = leadsTo(node);
        setCursor(node);
        address ? location.assign(address) : zoomTo(node === zoom ? (node.parent ?? node) : node);
    };
    const move = (node) => {
        point(null);
        setCursor(node);
        // A box that is too small to draw, or outside the zoom, is reached by zooming.
        drawn.has(node) || zoomTo(node);
    };
    const onKeyDown = (event) => {
        const action =
            {
                Enter: () => open(active),
                Escape: () => zoomTo(zoom.parent ?? zoom),
                Home: () => zoomTo(zoom.ancestors().pop()),
            }[event.key] ??
            (MOVES[event.key] && (() => move(MOVES[event.key](active) ?? active)));
        if (action && !event.altKey && !event.metaKey) {
            event.preventDefault();
            action();
        }
    };
    useLayoutEffect(() => {
        if (element.current.matches(':focus-visible')) {
            element.current.querySelector('[aria-selected="true"]').scrollIntoView({ block: 'nearest' });
        }
    }, [active]);

    // A link may lead to a box far down. One who zooms in the picture itself sees it already.
    useLayoutEffect(() => {
        const found = [...element.current.querySelectorAll('.found')].find((it) => !it.matches('.above'));
        if (document.activeElement !== element.current && !document.activeElement.closest('.trail, .bar')) {
            reveal(found ?? (zoom.parent && element.current.querySelector('.box:not(.above)')), 'center');
        }
    }, [zoom, revisits]);

    const idOf = (node) => `${name}-${node.data.key}`;
    return (
        <div class="picture" onMouseLeave={() => point(null)}>
            {route()[name] && route()[name] !== zoom.data.key && (
                <Notice>The link was to a box that is not in this picture.</Notice>
            )}
            <Trail zoom={zoom} name={name} legend={legend} />
            <div
                class="boxes"
                role="tree"
                tabindex={0}
                aria-label={label}
                aria-activedescendant={idOf(active)}
                ref={element}
                style={{ height: `${height}px` }}
                onKeyDown={onKeyDown}
                onMouseMove={track}
                onMouseLeave={linked ? keep : () => point(null)}
            >
                {boxes.map((box) => {
                    const { classes, content, spoken } = look(box);
                    return (
                        <div
                            key={box.node.data.key}
                            id={idOf(box.node)}
                            class={`box ${classes}`}
                            role="treeitem"
                            aria-level={box.node.depth + 1}
                            aria-selected={box.node === active}
                            aria-label={spoken}
                            style={{
                                left: `${100 * box.x}%`,
                                width: `${100 * box.width}%`,
                                top: `${box.y}px`,
                                height: `${box.height}px`,
                            }}
                            onClick={() => open(box.node)}
                            onMouseEnter={(event) => enter(box.node, event)}
                        >
                            {content}
                        </div>
                    );
                })}
            </div>
            <div class="caption">{describe(drawn.has(pointed) ? pointed : active)}</div>
        </div>
    );
}
