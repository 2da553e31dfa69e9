// The small parts that several views have.

import { useLayoutEffect, useRef, useState } from 'preact/hooks';
import { shareOf, textOf } from './data.js';
import { reveal } from './reveal.js';
import { amend, go, revisits, route } from './route.js';

/** A search box for one key of the address. `clears` names the choices that a new search takes back. */
export function Search({ name, label, clears = {} }) {
    return (
        <input
            type="search"
            aria-label={label}
            aria-keyshortcuts="/"
            placeholder={label}
            spellcheck={false}
            value={route()[name] ?? ''}
            onInput={(event) => amend({ [name]: event.target.value, ...clears })}
        />
    );
}

/** Buttons of which one is pressed. `options` maps a value to its label. */
export function Choice({ name, label, options, value, clears = {}, ...rest }) {
    return (
        <div class="choice" role="group" aria-label={label} {...rest}>
            {Object.entries(options).map(([option, text]) => (
                <button aria-pressed={option === value} onClick={() => go({ [name]: option, ...clears })}>
                    {text}
                </button>
            ))}
        </div>
    );
}

/** Named figures in a row. Each entry is a label, a figure, and what the figure's share is of. */
export function Figures({ entries }) {
    return (
        <dl class="figures">
            {entries.map(([label, figure, whole]) => (
                <div>
                    <dt>{label}</dt>
                    <dd class={figure ? null : 'absent'}>
                        {textOf(figure)}{' '}
                        {whole && shareOf(figure) && (
                            <small>
                                {shareOf(figure)} of {whole}
                            </small>
                        )}
                    </dd>
                </div>
            ))}
        </dl>
    );
}

export function Advice({ title, tone, children }) {
    return (
        <div class={`advice ${tone}`}>
            <b>{title}</b>
            {children}
        </div>
    );
}

/** What cowtrace has not established. One condition is plain from the advice, which states it. */
export const Conditions = ({ conditions }) =>
    conditions.length > 1 && (
        <ul class="conditions" aria-label="To check first">
            {conditions.map((condition) => (
                <li>
                    <label>
                        <input type="checkbox" /> {condition}
                    </label>
                </li>
            ))}
        </ul>
    );

/** Says that a link leads to nothing, or only to something like it. It is brought into view. */
export function Notice({ children }) {
    const element = useRef();
    useLayoutEffect(() => reveal(element.current), [String(children), revisits]);
    return (
        <p class="notice" role="status" ref={element}>
            {children}
        </p>
    );
}

export function LinkNotice({ link }) {
    if (link === null || link.exact) {
        return null;
    }
    return (
        <Notice>
            {link.row
                ? `The link was to ${link.label}, whose code is not the same here. This is the closest match.`
                : `The link was to ${link.label}, which is not in this report.`}
        </Notice>
    );
}

const FOCUSABLE = 'a, summary, [tabindex]';

/** The first rows of a long list, always with the chosen one, and a button for more. The first new row takes the focus. */
export function usePaging(rows, size, chosen) {
    const [pages, setPages] = useState(1);
    const before = useRef();
    useLayoutEffect(() => {
        const { list, known } = before.current ?? {};
        [...(list?.querySelectorAll(FOCUSABLE) ?? [])].find((it) => !known.has(it))?.focus();
    }, [pages]);
    const showMore = ({ currentTarget: { parentElement: list } }) => {
        before.current = { list, known: new Set(list.querySelectorAll(FOCUSABLE)) };
        setPages(pages * 2);
    };
    const shown = rows.slice(0, pages * size);
    const more = rows.length > shown.length && (
        <button class="more" onClick={showMore}>
            Show more
        </button>
    );
    return [rows.indexOf(chosen) < shown.length ? shown : [...shown, chosen], more];
}

/** A ref for the element that a link leads to: it is brought into view, and takes the focus. */
export function useArrival(key) {
    const target = useRef();
    useLayoutEffect(() => {
        if (!key || !target.current) {
            return;
        }
        reveal(target.current);
        // One who is going through a list that is still on the screen stays in it.
        if (!document.activeElement.closest('.rows')?.offsetParent) {
            target.current.focus({ preventScroll: true });
        }
    }, [key, revisits]);
    return target;
}
