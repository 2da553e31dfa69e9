// All that the reader has chosen is in the address, so links, reloads, Back and Forward work.

export const route = () => Object.fromEntries(new URLSearchParams(location.hash.slice(1)));

/** The address with some choices changed. An empty value takes a choice back. */
export function href(changes, from = route()) {
    const chosen = Object.entries({ ...from, ...changes }).filter(([, value]) => value);
    return `#${new URLSearchParams(chosen)}`;
}

export const siteHref = (site) => href({ view: 'lines', site: site.id }, {});

export const findingHref = (finding) => href({ view: 'memory', finding: finding.id, line: '' });

export const lineHref = (line) => href({ view: 'memory', line: line.id, finding: '' });

export function go(changes) {
    location.hash = href(changes);
}

/** As go(), for each letter of a search: only the first is a step in the history. */
export function amend(changes) {
    const search = Object.keys(changes)[0];
    history[history.state?.search === search ? 'replaceState' : 'pushState']({ search }, '', href(changes));
    dispatchEvent(new Event('hashchange'));
}

/** Rises when a link to the open address is followed again, of which the browser says nothing. */
export let revisits = 0;
addEventListener('click', ({ target }) => {
    if (target.closest('a')?.href === location.href) {
        revisits++;
        dispatchEvent(new Event('hashchange'));
    }
});

function parse(id) {
    const cut = id.lastIndexOf('~');
    const [identity, code, variable, ...others] = id.slice(cut + 1).split('.');
    return { label: cut < 0 ? id : id.slice(0, cut), identity, code, variable, others };
}

/**
 * Finds the row that a link names, which may have been made in another report: see lib/Page/Anchors.php.
 * `row` is undefined if it has gone, and `exact` is false if its line of code is not the same.
 */
export function resolve(id, rows) {
    const wanted = parse(id);
    let found = rows
        .map((row) => ({ row, ...parse(row.id) }))
        .filter(
            (it) => it.identity === wanted.identity && (it.code === wanted.code || it.variable === wanted.variable),
        );
    const signs = [
        (it) => it.code === wanted.code,
        (it) => it.variable === wanted.variable,
        ...wanted.others.map((sign, index) => (it) => it.others[index] === sign),
    ];
    for (const fits of signs) {
        found = found.some(fits) ? found.filter(fits) : found;
    }
    return { row: found[0]?.row, exact: found.length > 0 && found[0].code === wanted.code, label: wanted.label };
}
