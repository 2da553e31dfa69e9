// Who keeps the memory, as a treemap, with what could be saved hatched.

import { treemap } from 'd3-hierarchy';
import { brief, data, fileOf, shareOf, shortPlace, term, textOf, valueOf } from './data.js';
import { Picture, treeOf, useZoom } from './picture.jsx';
import { findingHref, lineHref } from './route.js';

const HEIGHT = 380;
const TITLE = 22;
const EDGE = 3;
const LEVELS = 5;
const SMALLEST = 4;
const NARROWEST_NAMED = 66;
const NARROWEST_SAVING = 116;
const FINDINGS_NAMED = 3;

let root;

function layout(zoom, pixels) {
    const nodes = new Map(zoom.descendants().map((node) => [node.data, node]));
    const top = treemap().size([pixels, HEIGHT]).paddingOuter(EDGE).paddingTop(TITLE).paddingInner(2).round(true)(
        zoom.copy(),
    );
    const boxes = [];
    const place = (tile) => {
        const [width, height] = [tile.x1 - tile.x0, tile.y1 - tile.y0];
        const inner = ((tile.depth < LEVELS && height > 2 * TITLE && tile.children) || []).filter(
            (it) => Math.min(it.x1 - it.x0, it.y1 - it.y0) >= SMALLEST,
        );
        // A saving is hatched once: on its own box, or on the nearest one that is drawn.
        const saving = inner.reduce((rest, it) => rest - valueOf(it.data.saving), valueOf(tile.data.saving));
        const named = width >= NARROWEST_NAMED && height >= TITLE - 4;
        const hatched = (height - (named ? TITLE : 0)) * Math.min(1, saving / tile.value);
        boxes.push({
            node: nodes.get(tile.data),
            x: tile.x0 / pixels,
            width: width / pixels,
            y: tile.y0,
            height,
            named,
            roomy: inner.length === 0 && height >= 2 * TITLE,
            level: tile.depth,
            hatch: { height: hatched, named: width >= NARROWEST_SAVING && hatched >= TITLE && height >= 3 * TITLE },
        });
        inner.forEach(place);
    };
    place(top);
    return { boxes, height: HEIGHT };
}

/** Inside its parent, a box needs only the rest of its path, from a step that has a name. */
function labelOf({ data: box, parent }, level) {
    const above = level > 0 ? parent.data.name : box.name;
    if (above === box.name || !box.name.startsWith(above)) {
        return brief(box.class ? `${box.name} (${box.class})` : box.name);
    }
    const isElement = box.name[above.length] === '[';
    return brief(box.name.slice(isElement ? Math.max(0, above.lastIndexOf('->')) : above.length).trim());
}

/** A line breaks between the steps of a path. Browsers would break it in the middle of an arrow. */
const steps = (label) => label.split(/(?=->|\[)/).map((step) => <span class="step">{step}</span>);

function look({ node, named, roomy, level, hatch }) {
    const box = node.data;
    const label = labelOf(node, level);
    return {
        classes: `tile ${box.tone} level-${level} ${roomy ? 'roomy' : ''}`,
        content: (
            <>
                {named && (
                    <span class="name">
                        <b>{textOf(box.bytes)}</b> {steps(label)}
                    </span>
                )}
                {hatch.height > 0 && (
                    <span class="hatch" style={{ height: `${hatch.height}px` }}>
                        {hatch.named && <span class="saving"> save {textOf(box.saving)}</span>}
                    </span>
                )}
            </>
        ),
        spoken: `${textOf(box.bytes)} ${label}${box.saving ? `, save ${textOf(box.saving)}` : ''}`,
    };
}

function describe(node) {
    const box = node.data;
    const line = data.memory.lines[box.line];
    const findings = node
        .descendants()
        .flatMap((it) => it.data.findings)
        .sort((a, b) => a - b)
        .slice(0, FINDINGS_NAMED)
        .map((index) => data.memory.findings[index]);
    return (
        <>
            <code>{box.name}</code>
            <span>
                {[
                    textOf(box.bytes),
                    box.parent !== null && `${shareOf(box.bytes)} of the picture`,
                    box.count && `${textOf(box.count)}×`,
                    box.kind && term('holder', box.kind),
                    box.class,
                    box.function && `in ${box.function}`,
                    box.shared && 'other paths hold it too',
                ]
                    .filter(Boolean)
                    .join(' · ')}
            </span>
            {findings.map((finding) => (
                <a class="chip" href={findingHref(finding)}>
                    {fileOf(finding.place).known ? shortPlace(finding.place) : term('finding', finding.kind)}{' '}
                    <b>
                        {finding.kind === 'leak' ? 'leaks' : 'save'} {textOf(finding.bytes)}
                    </b>
                </a>
            ))}
            {line && (
                <a class="chip" href={lineHref(line)}>
                    made at {shortPlace(line.place)}
                </a>
            )}
        </>
    );
}

export function Retainers() {
    root ??= treeOf(data.memory.retainers, (box) => valueOf(box.bytes));
    const zoom = useZoom(root, 'kept');
    const leadsTo = ({ children, data: { findings, line } }) =>
        !children &&
        (findings.length > 0
            ? findingHref(data.memory.findings[findings[0]])
            : data.memory.lines[line] && lineHref(data.memory.lines[line]));
    const taken = shareOf(data.memory.pictured);
    const legend = (
        <>
            A box is what dropping that value would free. Choose one to zoom in. Hatching <span class="swatch hatch" />{' '}
            marks what could be saved. {taken && `Pictured at ${taken} of the peak.`}
        </>
    );
    return (
        <Picture
            name="kept"
            label="Who keeps the memory"
            linked
            {...{ legend, zoom, layout, look, describe, leadsTo }}
        />
    );
}
