// The memory in use over the run, with the largest paths at each picture of the heap.

import { brief, data, textOf } from './data.js';

const at = (time, size) => `${(1000 * time).toFixed(1)},${(100 - 100 * size).toFixed(1)}`;

/** A point's range is that of all the time since the point before. */
const outline = (points, pick) =>
    points.flatMap((point, index) => [at(points[index - 1]?.[0] ?? 0, point[pick]), at(point[0], point[pick])]);

const area = (points, pick) => [at(0, 0), ...outline(points, pick), at(1, 0)].join(' ');

export function Timeline() {
    const { points, paths, pictured, top, end } = data.memory.timeline;
    return (
        <div class="card timeline">
            <h2>Memory over time</h2>
            <p class="hint">{textOf(top)}</p>
            <svg
                viewBox="0 0 1000 100"
                preserveAspectRatio="none"
                role="img"
                aria-label={`Up to ${textOf(top)} in use, over ${textOf(end)} of CPU time`}
            >
                <polygon class="high" points={area(points, 2)} />
                <polygon class="low" points={area(points, 1)} />
                {pictured !== null && <polyline class="moment" points={`${at(pictured, 0)} ${at(pictured, 1)}`} />}
                {paths.map(({ points }, index) => (
                    <polyline class={`path series-${index}`} points={points.map((it) => at(...it)).join(' ')} />
                ))}
            </svg>
            <p class="hint axis">
                <span>0</span> {pictured !== null && <span>The dashed line is when the peak was pictured.</span>}{' '}
                <span>{textOf(end)} of CPU time</span>
            </p>
            <ul class="series">
                {paths.map(({ name, most }, index) => (
                    <li>
                        <svg viewBox="0 0 26 4" aria-hidden="true">
                            <polyline class={`path series-${index}`} points="0,2 26,2" />
                        </svg>{' '}
                        <code>{brief(name)}</code> up to {textOf(most)}
                    </li>
                ))}
            </ul>
        </div>
    );
}
