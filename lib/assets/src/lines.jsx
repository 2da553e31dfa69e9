// The list of sites, with its search, filters and orders, beside the chosen one.

import { Choice, LinkNotice, Search, useArrival } from './controls.jsx';
import { data, fileOf, groupBy, longPlace, matcher, term, textOf, valueOf } from './data.js';
import { go, href, resolve, route, siteHref } from './route.js';
import { Rows } from './rows.jsx';
import { aboutSite, causeOf, marksOf, Site } from './site.jsx';

const ROWS_ON_PAPER = 20;
const SITES_ON_PAPER = 3;
const LABELS = { time: 'Time', bytes: 'Bytes', count: 'Count', live: 'Live' };
const COLUMNS = Object.fromEntries(Object.keys(data.orders).map((key) => [key, LABELS[key]]));
const UNFILTERED = { q: '', cause: '', kind: '', folder: '', worth: '', site: '' };

const pathOf = (site) => fileOf(site.place).path;
const searchText = new Map(
    data.sites.map((site) => [
        site,
        [
            longPlace(site.place),
            site.place.function,
            site.variable,
            site.via,
            site.cause,
            causeOf(site),
            site.origin && longPlace(site.origin),
            site.origin?.function,
        ].join(' '),
    ]),
);

function optionsOf(group) {
    return [
        ...groupBy(
            data.sites.filter((site) => site[group] !== null),
            (site) => site[group],
        ).keys(),
    ]
        .map((id) => [id, term(group, id)])
        .sort(([, a], [, b]) => a.localeCompare(b));
}

/** Each folder that holds a site at any depth, but for one that holds no more than a folder inside it. */
function folders() {
    const above = (path) => [...path.matchAll(/[^/]\//g)].map(({ index }) => path.slice(0, index + 2));
    const files = groupBy([...new Set(data.sites.map(pathOf))].flatMap(above), (folder) => folder);
    const names = [...files.keys()].sort();
    const same = (name, next) => next?.startsWith(name) && files.get(next).length === files.get(name).length;
    return names.filter((name, index) => !same(name, names[index + 1])).map((name) => [name, name]);
}

const FILTERS = [
    ['cause', 'Cause', 'Any cause', optionsOf('cause')],
    ['kind', 'Kind', 'Any kind', optionsOf('kind')],
    ['folder', 'Folder', 'Any folder', folders()],
];

function listed() {
    const { q = '', cause, kind, folder, worth, sort: asked } = route();
    const sort = Object.hasOwn(COLUMNS, asked) ? asked : data.sort;
    const matches = matcher(q);
    const rows = data.orders[sort]
        .map((index) => data.sites[index])
        .filter(
            (site) =>
                (!cause || site.cause === cause) &&
                (!kind || site.kind === kind) &&
                (!worth || site.worth) &&
                (!folder || pathOf(site).startsWith(folder)) &&
                matches(searchText.get(site)),
        );
    return { sort, rows };
}

/** By time, what is worth changing comes first, so the figures start again from the top. */
const restHeading = (site, previous) =>
    previous?.worth && !site.worth && <p class="part">No time to gain: these lines need what they make</p>;

/** Sites as rows, with a meter for the figure that they are sorted by. */
export function SiteRows({ sort, ...rest }) {
    const most = data.sites.reduce((max, site) => Math.max(max, valueOf(site[sort])), Number.MIN_VALUE);
    return (
        <Rows
            columns={COLUMNS}
            sorted={sort}
            meter={(site) => valueOf(site[sort]) / most}
            about={aboutSite}
            marks={marksOf}
            heading={sort === 'time' ? restHeading : null}
            {...rest}
        />
    );
}

function Filters() {
    const chosen = route();
    return (
        <div class="bar" role="search">
            <Search name="q" label="Search by file, function or variable" clears={{ site: '' }} />
            {FILTERS.map(([name, label, any, options]) => (
                <select
                    aria-label={label}
                    value={chosen[name] ?? ''}
                    onChange={(event) => go({ [name]: event.target.value, site: '' })}
                >
                    <option value="">{any}</option>
                    {options.map(([value, text]) => (
                        <option value={value}>{text}</option>
                    ))}
                </select>
            ))}
            <label class="check">
                <input
                    type="checkbox"
                    checked={Boolean(chosen.worth)}
                    onChange={(event) => go({ worth: event.target.checked && '1', site: '' })}
                />
                Worth changing
            </label>
        </div>
    );
}

export function Lines() {
    const { site: id } = route();
    const link = id ? resolve(id, data.sites) : null;
    const arrival = useArrival(link?.row);
    const { sort, rows } = listed();
    const chosen = link ? link.row : rows[0];
    if (data.sites.length === 0) {
        return (
            <>
                <LinkNotice link={link} />
                <p class="empty">No line is listed. The run's notes say what could not be seen.</p>
            </>
        );
    }
    return (
        <div class={link?.row ? 'opened' : null}>
            <Filters />
            <LinkNotice link={link} />
            <div class="split">
                <div class="list">
                    <div class="head">
                        <span role="status">
                            {rows.length} of {data.sites.length} lines
                        </span>
                        <Choice name="sort" label="Sort by" options={COLUMNS} value={sort} clears={{ site: '' }} />
                    </div>
                    <SiteRows
                        label="Lines that copy"
                        rows={rows}
                        chosen={chosen}
                        sort={sort}
                        linkTo={(site) => href({ view: 'lines', site: site.id })}
                    />
                    {rows.length === 0 && (
                        <p class="empty">
                            No line fits. <a href={href(UNFILTERED)}>Show all lines</a>
                        </p>
                    )}
                    {data.leftOut && <p class="hint">Left out by --top: {textOf(data.leftOut)}</p>}
                </div>
                <a class="back" href={href({ view: 'lines', site: '' })}>
                    ← All lines
                </a>
                {chosen && <Site site={chosen} arrival={arrival} />}
            </div>
        </div>
    );
}

/** The top of the list as it is filtered and sorted now, then the chosen site and the first few in full. */
export function LinesOnPaper() {
    const { sort, rows } = listed();
    const first = rows.slice(0, ROWS_ON_PAPER);
    const { site: id } = route();
    const printed = [...new Set([id && resolve(id, data.sites).row, ...rows.slice(0, SITES_ON_PAPER)])].filter(Boolean);
    return (
        <>
            <div class="list">
                <div class="head">
                    <span>
                        {first.length} of {data.sites.length} lines
                    </span>
                    <span class="cells">
                        {Object.values(COLUMNS).map((name) => (
                            <span>{name}</span>
                        ))}
                    </span>
                </div>
                <SiteRows label="Lines that copy" rows={first} sort={sort} linkTo={siteHref} />
            </div>
            {printed.map((site) => (
                <Site site={site} />
            ))}
        </>
    );
}
