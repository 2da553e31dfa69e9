// The view of which calls lead to the copies.

import { Choice } from './controls.jsx';
import { data } from './data.js';
import { FlameGraph, unpack, useFlame, WEIGHTS } from './flame.jsx';
import { Headings, SiteRows } from './lines.jsx';
import { route, siteHref } from './route.js';

const WHOLES = { time: ['', 'CPU time'], bytes: ['', 'all bytes'], count: ['×', null] };
const FIRST_LINES = 5;

const LEGEND = (
    <>
        Callers are above what they call, and a wider box cost more. A <span class="key call">function</span> zooms in.
        A line opens, whether it is <span class="key line">worth changing</span> or <span class="key needed">not</span>.
    </>
);

let boxes;

export function Calls({ paper }) {
    boxes ??= unpack(data.calls);
    const asked = route().weight;
    const weight = Object.hasOwn(WEIGHTS, asked) ? asked : data.sort;
    const flame = useFlame(boxes, weight, 'zoom');
    if (boxes.length === 1) {
        return <p class="empty">No copy was seen, so there is nothing to draw.</p>;
    }
    const below = new Set(flame.zoom.leaves().map((node) => node.data.target));
    const lines = data.orders[weight].filter((index) => below.has(index)).map((index) => data.sites[index]);
    return (
        <div class="card">
            <h2>Which calls lead to the copies, by {weight}</h2>
            <FlameGraph
                flame={flame}
                search="find"
                label="Flame graph"
                legend={LEGEND}
                wholes={WHOLES}
                rowOf={(box) => data.sites[box.target]}
                linkTo={siteHref}
            >
                <Choice name="weight" label="Weight" options={WEIGHTS} value={weight} />
            </FlameGraph>
            {!paper && lines.length > 0 && (
                <>
                    <h3>
                        Lines under <code>{flame.zoom.data.name}</code>, with their cost from all callers
                    </h3>
                    <Headings>Line</Headings>
                    <SiteRows
                        key={flame.zoom.data.key}
                        label="Lines under this box"
                        rows={lines}
                        sort={weight}
                        linkTo={siteHref}
                        size={FIRST_LINES}
                    />
                </>
            )}
        </div>
    );
}
