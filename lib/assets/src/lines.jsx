// The list of sites, with its search, filters and orders, beside the chosen one.

import { Choice, LinkNotice, Notice, Search, useArrival } from './controls.jsx';
import { data, fileOf, groupBy, longPlace, matcher, term, textOf, valueOf } from './data.js';
import { go, href, resolve, route, siteHref } from './route.js';
import { Rows } from './rows.jsx';
import { aboutSite, causeOf, isWorthChanging, marksOf, Site } from './site.jsx';

const ROWS_ON_PAPER = 20;
const SITES_ON_PAPER = 3;
const LONGEST_FOLDER = 20;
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
            ...(site.own?.lines ?? []).map(({ place }) => `${longPlace(place)} ${place.function}`),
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
    const kept = names.filter((name, index) => !same(name, names[index + 1]));
    return kept.map((name) => [name, folderLabel(name, kept)]);
}

/** A menu cuts a long name off, so its end comes first: as much as sets it apart from the others. */
function folderLabel(name, all) {
    if (name.length <= LONGEST_FOLDER) {
        return name;
    }
    const cuts = [...name.slice(0, -1).matchAll(/\//g)].map(({ index }) => index).reverse();
    const cut = cuts.find(
        (at) => at > 0 && !all.some((other) => other !== name && `/${other}`.endsWith(name.slice(at))),
    );
    return cut === undefined ? name : `${name.slice(cut + 1)} in ${name.slice(0, cut + 1)}`;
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
                (!worth || isWorthChanging(site)) &&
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
                    {chosen[name] && !options.some(([value]) => value === chosen[name]) && (
                        <option value={chosen[name]}>{chosen[name]}</option>
                    )}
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

/** A link from another report may filter by something that this one lacks. */
function FilterNotices() {
    const chosen = route();
    const has = (name) => (site) =>
        name === 'folder' ? pathOf(site).startsWith(chosen[name]) : site[name] === chosen[name];
    return FILTERS.filter(([name]) => chosen[name] && !data.sites.some(has(name))).map(([name]) => (
        <Notice>{`The link was to the ${name} ${chosen[name]}, which has no line in this report.`}</Notice>
    ));
}

const NoLines = () => (
    <p class="empty">
        {data.leftOut ? 'No line is listed: --top left them all out.' : 'No line was seen to copy.'}{' '}
        {data.memory?.findings.length > 0 && <a href={href({ view: 'memory' })}>See what memory could be saved.</a>}{' '}
        {data.run.notes.length > 0 && <a href={href({ view: 'run' })}>The run's notes say what could not be seen.</a>}
    </p>
);

/** The headings of a list that has no buttons to sort it. */
export const Headings = ({ children }) => (
    <div class="head">
        <span>{children}</span>
        <span class="cells">
            {Object.values(COLUMNS).map((name) => (
                <span>{name}</span>
            ))}
        </span>
    </div>
);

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
                <NoLines />
            </>
        );
    }
    return (
        <div class={link?.row ? 'opened' : null}>
            <Filters />
            <LinkNotice link={link} />
            <FilterNotices />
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
                <Headings>
                    {first.length} of {data.sites.length} lines
                </Headings>
                <SiteRows label="Lines that copy" rows={first} sort={sort} linkTo={siteHref} />
            </div>
            {printed.map((site) => (
                <Site site={site} />
            ))}
        </>
    );
}
