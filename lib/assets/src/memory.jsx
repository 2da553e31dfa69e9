// The memory at the peak: a picture of it, what could be saved, and the lines that allocated it.

import { Callers } from './callers.jsx';
import { Advice, Choice, Conditions, Figures, LinkNotice, useArrival, usePaging } from './controls.jsx';
import { brief, data, fileOf, longPlace, NOT_MEASURED, shareOf, sitesAt, term, textOf, valueOf } from './data.js';
import { FlameGraph, unpack, useFlame } from './flame.jsx';
import { CompiledCode, OwnLines } from './own.jsx';
import { Patch } from './patch.jsx';
import { Retainers } from './retainers.jsx';
import { href, lineHref, resolve, route, siteHref } from './route.js';
import { Rows } from './rows.jsx';
import { adviceTitle, causeOf, Heading, Via } from './site.jsx';
import { Source, SourceLine } from './source.jsx';
import { Timeline } from './timeline.jsx';

const { memory } = data;
const PICTURES = { kept: 'Who keeps it', made: 'Who allocated it' };
const FIRST_FINDINGS = 5;
const LINES_ON_PAPER = 10;

const leaks = memory?.findings[0]?.kind === 'leak';

let boxes;

const LEGEND = (
    <>
        Callers are above what they call. A <span class="key call">function</span> zooms in, and a{' '}
        <span class="key line">line</span> opens. The stacks are a sample.
    </>
);

function Allocators() {
    boxes ??= unpack(memory.calls);
    return (
        <FlameGraph
            flame={useFlame(boxes, 'bytes', 'made')}
            search="seek"
            label="Who allocated the memory"
            legend={LEGEND}
            wholes={{ bytes: ['', 'the peak'] }}
            rowOf={(box) => memory.lines[box.target]}
            linkTo={lineHref}
        />
    );
}

function CopiesHere({ place }) {
    return sitesAt(place).map((site) => (
        <p class="onward">
            <a href={siteHref(site)}>
                This line takes {textOf(site.time)}: {causeOf(site)}
            </a>
        </p>
    ));
}

const STORING = { garbage: 'The link to cut is made at', whole: 'Built at' };

function OtherLine({ title, place }) {
    return (
        place && (
            <>
                <p class="hint">
                    {title} {longPlace(place)}
                </p>
                <SourceLine place={place} />
            </>
        )
    );
}

/** A leak is about the line that stores the values, and a saving about the one that makes them. */
function Lines({ finding }) {
    const { kind, bytes, place, stored, closure } = finding;
    const known = fileOf(place).known;
    const apart = stored && longPlace(stored.place) !== longPlace(place);
    if (kind === 'leak' && stored) {
        return (
            <div>
                <OtherLine title="Turned on at" place={finding.enabled} />
                <p class="hint">Stored at {longPlace(stored.place)}</p>
                <Source place={stored.place} note={textOf(bytes)} />
                <OwnLines own={stored.own} />
                <OtherLine title="Called from" place={!stored.own && stored.caller} />
                <OtherLine title="The closure is at" place={closure} />
                <OtherLine title="Most of it is made at" place={apart && known && place} />
                <Patch patch={finding.patch} />
            </div>
        );
    }
    const title = kind === 'whole' ? 'Gone over at' : 'Made at';
    return (
        <div>
            <p class="hint">{known ? `${title} ${longPlace(place)}` : 'The line that made it is not known.'}</p>
            {known && <Source place={place} note={textOf(bytes)} />}
            <OtherLine title={STORING[kind] ?? 'Stored at'} place={apart && stored.place} />
            <Patch patch={finding.patch} />
            <OwnLines place={place} />
        </div>
    );
}

function Finding({ finding, chosen }) {
    const { kind, bytes, place, cause, advice } = finding;
    const keeper = memory.retainers[finding.retainer];
    const show = () => document.querySelector('.heap').scrollIntoView();
    return (
        <article
            class={`finding ${kind === 'leak' ? 'leak' : ''} ${chosen ? 'chosen' : ''}`}
            tabindex={-1}
            ref={useArrival(chosen)}
        >
            <div>
                <h3>
                    <b>{textOf(bytes)}</b> {term('finding', kind)}
                </h3>
                <p class="hint">
                    {shareOf(bytes)} of the peak
                    {keeper?.kind && (
                        <>
                            {' '}
                            · kept by{' '}
                            <a href={href({ picture: '', kept: keeper.key, finding: '' })} onClick={show}>
                                <code>{brief(keeper.name)}</code>
                            </a>
                        </>
                    )}
                    {!keeper?.kind && finding.keptBy && (
                        <>
                            {' '}
                            · kept by <code>{brief(finding.keptBy)}</code>
                        </>
                    )}
                    {finding.inLeak && ' · inside the leak, if all of that is needed'}
                </p>
                {cause && <p class="cause">{cause}</p>}
                {finding.tentative && (
                    <p class="cause">
                        Much else grew with it, as while caches fill. It is a leak if a longer run shows that it goes
                        on.
                    </p>
                )}
                {finding.limit && !finding.tentative && (
                    <p class="cause">
                        At this rate <code>memory_limit</code> is reached after {textOf(finding.limit)} more of CPU
                        time.
                    </p>
                )}
                {advice && (
                    <Advice title={adviceTitle(finding)} tone="good">
                        <p>{advice}</p>
                        <Conditions conditions={finding.conditions} />
                    </Advice>
                )}
                <CopiesHere place={place} />
            </div>
            <Lines finding={finding} />
        </article>
    );
}

function Findings() {
    const { finding: id } = route();
    const link = id ? resolve(id, memory.findings) : null;
    const [shown, more] = usePaging(memory.findings, FIRST_FINDINGS, link?.row);
    return (
        <div class="card">
            <h2>{leaks ? 'What leaks, and what could be saved' : 'What could be saved'}</h2>
            <LinkNotice link={link} />
            {shown.map((finding) => (
                <Finding key={finding.id} finding={finding} chosen={finding === link?.row} />
            ))}
            {more}
            {shown.length === 0 && (
                <p class="hint">Nothing was found. The lines below made what was alive at the peak.</p>
            )}
        </div>
    );
}

function Allocation({ line, arrival }) {
    const { place } = line;
    return (
        <article class="details" tabindex={-1} ref={arrival}>
            <Heading place={place} />
            <Figures
                entries={[
                    ['Live at the peak', line.bytes, 'it'],
                    ['Blocks', line.blocks],
                ]}
            />
            {fileOf(place).known && <Source place={place} note={textOf(line.bytes)} />}
            <OwnLines key={`own ${line.id}`} place={place} />
            <CopiesHere place={place} />
            <Callers key={line.id} callers={line.callers} />
        </article>
    );
}

function Allocations({ paper }) {
    const { line: id } = route();
    const link = id ? resolve(id, memory.lines) : null;
    const chosen = link ? link.row : memory.lines[0];
    const arrival = useArrival(link?.row);
    return (
        <div class={link?.row ? 'opened' : null}>
            <LinkNotice link={link} />
            <div class="split">
                <div class="list">
                    <div class="head">
                        <h2>Who allocated what was alive at the peak</h2>
                    </div>
                    <Rows
                        label="Lines that allocated"
                        rows={paper ? memory.lines.slice(0, LINES_ON_PAPER) : memory.lines}
                        chosen={chosen}
                        columns={{ bytes: 'Live' }}
                        sorted="bytes"
                        meter={(line) => valueOf(line.bytes) / valueOf(memory.lines[0].bytes)}
                        about={(line) => line.via && <Via via={line.via} />}
                        linkTo={lineHref}
                    />
                </div>
                <a class="back" href={href({ view: 'memory', line: '' })}>
                    ← All lines
                </a>
                {chosen && <Allocation line={chosen} arrival={arrival} />}
            </div>
        </div>
    );
}

export function Memory({ paper }) {
    if (memory === null) {
        return (
            <p class="empty">
                Memory was {NOT_MEASURED}. <code>cowtrace run</code> measures it, and so does{' '}
                <code>cowtrace.memory=1</code>.
            </p>
        );
    }
    const walked = memory.retainers.length > 1;
    const picture = route().picture === 'made' || !walked ? 'made' : 'kept';
    return (
        <>
            {memory.timeline && <Timeline />}
            {leaks && <Findings />}
            <div class="card heap">
                <div class="bar">
                    <h2>
                        The peak of {textOf(memory.peak)}
                        {fileOf(memory.place).known && <span class="hint"> at {longPlace(memory.place)}</span>}
                    </h2>
                    {walked && <Choice name="picture" label="Picture" options={PICTURES} value={picture} />}
                </div>
                {picture === 'kept' ? <Retainers /> : <Allocators />}
                <CompiledCode />
                {!walked && <p class="hint">Who keeps the memory was {NOT_MEASURED}.</p>}
            </div>
            {walked && !leaks && <Findings />}
            {memory.lines.length > 0 && <Allocations paper={paper} />}
        </>
    );
}
