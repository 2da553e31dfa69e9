// Source code around a line. Long lines wrap, and nothing is cut off.

import Prism from 'prismjs/components/prism-core.js';
import 'prismjs/components/prism-php.js';
import { data, fileOf, longPlace, sitesAt, textOf } from './data.js';
import { siteHref } from './route.js';

const WIDEST_STEP = 4;
// Prism's patterns can take more than linear time.
const LONGEST_COLOURED = 500;

const ABSENT = {
    changed: 'This file has changed since the trace, so its lines are not shown: they may be other code now.',
    missing: 'The source was not found. If the project has moved, use --source.',
    evaluated: 'This code was made by eval(), so there is no source to show.',
};

function paint(tokens) {
    return [tokens]
        .flat()
        .map((token) =>
            typeof token === 'string' ? (
                token
            ) : (
                <span class={`t-${token.type.split('-').pop()}`}>{paint(token.content)}</span>
            ),
        );
}

/** An excerpt may begin inside a comment or a string, so each line is coloured by itself. */
function colour(code) {
    if (/^(\/\*(?!.*\*\/)|\*(\s|\/|$))/.test(code)) {
        return <span class="t-comment">{code}</span>;
    }
    return code.length > LONGEST_COLOURED ? code : paint(Prism.tokenize(code, Prism.languages.php));
}

const indentOf = (code) => code.search(/[^ ]/);

/** Maps each indentation to a narrower one in the same order: what all share goes, and so do wide gaps. */
function narrowed(lines) {
    const widths = [...new Set(lines.map(indentOf).filter((width) => width >= 0))].sort((a, b) => a - b);
    let total = 0;
    return new Map(
        widths.map((width, index) => {
            total += index === 0 ? 0 : Math.min(WIDEST_STEP, width - widths[index - 1]);
            return [width, total];
        }),
    );
}

/** `note` stands beside the line itself, and `holders` are the numbers of the lines where a holder took the value. */
export function Source({ place, note, holders = [], context = data.context }) {
    const { state, lines } = fileOf(place);
    if (lines[place.line] === undefined) {
        return <p class={state === 'changed' ? 'notice' : 'hint'}>{ABSENT[state] ?? ABSENT.missing}</p>;
    }
    const numbers = Array.from({ length: 2 * context + 1 }, (_, index) => place.line - context + index).filter(
        (number) => lines[number] !== undefined,
    );
    const indents = narrowed(numbers.map((number) => lines[number]));
    const remark = (line) => {
        const [other] = sitesAt({ file: place.file, line });
        return holders.includes(line) ? 'holder' : other && <a href={siteHref(other)}>{textOf(other.time)}</a>;
    };
    return (
        <div class="source" role="group" aria-label={`Source at ${longPlace(place)}`}>
            {numbers.map((number) => (
                <div class={number === place.line ? 'line chosen' : holders.includes(number) ? 'line holder' : 'line'}>
                    <span class="number">{number}</span>
                    <code style={{ '--indent': indents.get(indentOf(lines[number])) ?? 0 }}>
                        {colour(lines[number].trimStart())}
                    </code>
                    <span class="note">{number === place.line ? note : remark(number)}</span>
                </div>
            ))}
            {state === 'unknown' && context > 0 && (
                <p class="hint">The file as it is today. The report cannot tell whether it has changed.</p>
            )}
        </div>
    );
}

/** One line of source, or nothing where it cannot be shown. */
export function SourceLine({ place }) {
    return fileOf(place).lines[place.line] !== undefined && <Source place={place} context={0} />;
}
