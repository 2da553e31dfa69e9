// A ranked list of lines of code. It is one stop for Tab, and the arrow keys move within it.

import { useLayoutEffect, useRef } from 'preact/hooks';
import { usePaging } from './controls.jsx';
import { brief, longPlace, shortPlace, textOf } from './data.js';
import { OwnLinesInBrief } from './own.jsx';

const PAGE = 100;
const STEPS = { ArrowDown: 1, ArrowUp: -1, PageDown: 10, PageUp: -10, End: Infinity, Home: -Infinity };

function moveFocus(event) {
    if (event.key in STEPS) {
        const links = [...event.currentTarget.querySelectorAll('a')];
        const next = links.indexOf(event.target) + STEPS[event.key];
        links[Math.max(0, Math.min(links.length - 1, next))].focus();
        event.preventDefault();
    }
}

/** Marks a row that --charge-caller has moved out of a library. */
const Origin = ({ origin }) => (
    <span class="flag moved">
        from {shortPlace(origin)} {brief(origin.function)}
    </span>
);

/**
 * `columns` maps the keys of the figures to show to their labels, and `meter` gives a row's part of
 * the whole, from 0 to 1. `about` says what a row is, and `marks` gives its flags.
 * `heading(row, previous)` gives what stands over a row where a new part of the list begins.
 */
export function Rows({ rows, chosen, label, columns, sorted, meter, about, marks, heading, linkTo, size = PAGE }) {
    // On a narrow screen the open row hides its list, which comes back at that row.
    const left = useRef({});
    const [shown, more] = usePaging(rows, size, chosen === rows[0] ? left.current.row : chosen);
    const stop = shown.includes(chosen) ? chosen : shown[0];
    const pane = useRef();
    useLayoutEffect(() => {
        if (!pane.current.offsetParent) {
            left.current = { row: chosen, hidden: true };
        } else if (left.current.hidden) {
            left.current.hidden = false;
            const link = pane.current.querySelectorAll('a')[shown.indexOf(left.current.row)];
            link?.scrollIntoView({ block: 'center' });
            link?.focus({ preventScroll: true });
        }
    });
    useLayoutEffect(() => {
        // Only the list scrolls. scrollIntoView() would move the page too.
        const { scrollTop, clientHeight } = pane.current;
        const row = pane.current.querySelector('[aria-current]')?.parentElement;
        if (row && (row.offsetTop < scrollTop || row.offsetTop + row.offsetHeight > scrollTop + clientHeight)) {
            pane.current.scrollTop = row.offsetTop - clientHeight / 3;
        }
    }, [chosen]);
    return (
        <div class="rows" ref={pane}>
            <ol aria-label={label} onKeyDown={moveFocus}>
                {shown.map((row, index) => (
                    <li key={row.id}>
                        {heading?.(row, shown[index - 1])}
                        <a
                            href={linkTo(row)}
                            class={row.worth ? 'worth' : null}
                            aria-current={row === chosen ? 'true' : null}
                            tabindex={row === stop ? 0 : -1}
                        >
                            <span class="where" title={`${longPlace(row.place)} ${row.place.function}`}>
                                <b>{shortPlace(row.place)}</b> <code>{brief(row.place.function)}</code>
                                {marks?.(row)}
                            </span>
                            <span class="about">{about(row)}</span>
                            <span class="cells">
                                {Object.entries(columns).map(([key, name]) => (
                                    <span class={key === sorted ? 'sorted' : null}>
                                        <span class="unseen">{name} </span>
                                        {textOf(row[key])}
                                    </span>
                                ))}
                            </span>
                            {row.origin && <Origin origin={row.origin} />}
                            <OwnLinesInBrief place={row.place} own={row.own} />
                            <span class="meter" style={{ width: `${100 * meter(row)}%` }} />
                        </a>
                    </li>
                ))}
            </ol>
            {more}
        </div>
    );
}
