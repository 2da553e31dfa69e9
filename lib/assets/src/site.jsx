// One site: what it cost, why, what to change, its source, holders and callers.

import { Callers } from './callers.jsx';
import { Advice, Conditions, Figures } from './controls.jsx';
import { data, fileOf, findingsAt, longPlace, shortPlace, term, textOf } from './data.js';
import { OwnLines } from './own.jsx';
import { Patch } from './patch.jsx';
import { findingHref } from './route.js';
import { Source, SourceLine } from './source.jsx';
import { flameHref } from './zooms.js';

const FLAGS = {
    exhausted: ['bad', 'ran out of memory', 'Its last copy ran into memory_limit.'],
    quadratic: ['bad', 'growing', 'Ten times the data would cost about a hundred times as much.'],
    repeated: ['warn', 'repeated', 'It keeps going over the same data.'],
    needed: ['plain', 'needed', null],
};

/** A line that needs its copies may still waste memory. */
export const isWorthChanging = (site) => site.worth || findingsAt(site.place).length > 0;

const flagsOf = (site) =>
    Object.entries(FLAGS)
        .filter(([key]) => site[key])
        .map(([, flag]) => flag);

export const causeOf = (site) => (site.cause === null ? 'Cause not known' : term('cause', site.cause));

/** What a row of a list says about a site. */
export const aboutSite = (site) => (
    <>
        <span class="why">{causeOf(site)}</span> {site.variable && <code>{site.variable}</code>}
    </>
);

export const marksOf = (site) =>
    [...flagsOf(site), ...(findingsAt(site.place).length > 0 ? [['warn', 'memory to save']] : [])].map(
        ([tone, text]) => (
            <>
                {' '}
                <span class={`flag ${tone}`}>{text}</span>
            </>
        ),
    );

/** An opcode has words in the extension's table. A built-in goes by its name. */
export function Via({ via }) {
    const words = term('via', via);
    return words === via ? (
        <code>{via}</code>
    ) : (
        <>
            {words} (<code>{via}</code>)
        </>
    );
}

export function Heading({ place }) {
    const [short, long] = [shortPlace(place), longPlace(place)];
    return (
        <h2>
            <span class="folder">{long.slice(0, -short.length)}</span>
            <span class="file">{short}</span> <code>{place.function}</code>
        </h2>
    );
}

export function adviceTitle({ needed, conditional, conditions }) {
    if (needed) {
        return 'Nothing to change';
    }
    if (conditions.length > 1) {
        return 'What to change, if its conditions hold';
    }
    return conditional || conditions.length > 0 ? 'What to change, if its condition holds' : 'What to change';
}

function Holder({ holder }) {
    const { name, kind, place, earlier } = holder;
    return (
        <li>
            {name && <code>{name}</code>}{' '}
            <span class="hint">
                {[
                    term('holder', kind),
                    place.function && `in ${place.function}`,
                    fileOf(place).known && `at ${longPlace(place)}`,
                    earlier && 'at some of the copies',
                ]
                    .filter(Boolean)
                    .join(', ')}
            </span>
            <SourceLine place={place} />
        </li>
    );
}

export function Site({ site, arrival }) {
    const { place, origin, holders } = site;
    const holderLines = holders.filter((it) => it.place.file === place.file).map((it) => it.place.line);
    return (
        <article class="details" tabindex={-1} ref={arrival}>
            <Heading place={place} />
            <Figures
                entries={[
                    [data.timed ? 'Time' : 'Time, by a model', site.time, 'CPU time'],
                    [site.kind === 'derived' ? 'Made' : 'Copied', site.bytes],
                    ['Count', site.count],
                    ['Largest', site.largest],
                    ['Live at the peak', site.live, 'it'],
                ]}
            />
            {site.advice && (
                <Advice title={adviceTitle(site)} tone={site.needed ? 'plain' : 'good'}>
                    <p>{site.advice}</p>
                    <Conditions key={site.id} conditions={site.conditions} />
                </Advice>
            )}
            {findingsAt(place).map((finding) => (
                <p class="onward saves">
                    <a href={findingHref(finding)}>
                        {textOf(finding.bytes)} of memory could be saved here: {term('finding', finding.kind)}
                    </a>
                </p>
            ))}
            <OwnLines key={`own ${site.id}`} place={place} own={site.own} />
            {site.own && <h3>The library's line</h3>}
            <Source place={place} note={textOf(site.time)} holders={holderLines} />
            <Patch patch={site.patch} />
            {origin && (
                <>
                    <h3>
                        Charged to this line from {longPlace(origin)} <code>{origin.function}</code>
                    </h3>
                    <Source place={origin} context={2} />
                </>
            )}
            <dl class="facts">
                <dt>Cause</dt>
                <dd>
                    {causeOf(site)}{' '}
                    {site.cause && (
                        <>
                            (<code>{site.cause}</code>)
                        </>
                    )}
                </dd>
                <dt>Value</dt>
                <dd>
                    {site.type} {site.variable && <code>{site.variable}</code>}
                </dd>
                <dt>Made by</dt>
                <dd>
                    <Via via={site.via} />
                </dd>
                <dt>Kind</dt>
                <dd>{term('kind', site.kind)}</dd>
                {flagsOf(site).map(
                    ([tone, text, meaning]) =>
                        meaning && (
                            <>
                                <dt>
                                    <span class={`flag ${tone}`}>{text}</span>
                                </dt>
                                <dd>{meaning}</dd>
                            </>
                        ),
                )}
            </dl>
            {holders.length > 0 && (
                <>
                    <h3>Who else held the value</h3>
                    <ul class="holders">
                        {holders.map((holder) => (
                            <Holder holder={holder} />
                        ))}
                    </ul>
                </>
            )}
            <Callers key={site.id} callers={site.callers} unit="×" />
            <p class="onward">
                <a href={flameHref(site)}>Show in the flame graph</a>
            </p>
        </article>
    );
}
