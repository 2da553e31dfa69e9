// The lines that called a site's function, each with the heaviest stack through it.

import { usePaging } from './controls.jsx';
import { data, fileOf, longPlace, textOf } from './data.js';
import { SourceLine } from './source.jsx';

const FIRST = 5;

function Frame({ index }) {
    const frame = data.frames[index];
    return (
        <>
            <code>{frame.function}</code> {fileOf(frame).known && <span class="hint">{longPlace(frame)}</span>}
        </>
    );
}

const Stack = ({ frames }) => (
    <ol>
        {frames.map((index) => (
            <li>
                <Frame index={index} />
            </li>
        ))}
    </ol>
);

/** `unit` follows a row's last figure. */
export function Callers({ callers, unit }) {
    const [shown, more] = usePaging(callers, FIRST);
    return (
        callers.length > 0 && (
            <>
                <h3>Called from</h3>
                {shown.map(({ frames, native, cut, figures }) => (
                    <details class="caller">
                        <summary>
                            <span class="cost">
                                {figures.map(textOf).join(' · ')}
                                {unit}
                            </span>{' '}
                            {frames.length > 0 ? (
                                <Frame index={frames[0]} />
                            ) : cut ? (
                                'callers cut off'
                            ) : (
                                'the top level'
                            )}
                        </summary>
                        {frames.length > 0 && <SourceLine place={data.frames[frames[0]]} />}
                        {frames.length > 0 && (
                            <>
                                <p class="hint">The heaviest stack:</p>
                                <Stack frames={frames} />
                            </>
                        )}
                        {cut && <p class="hint">Cut here at cowtrace.stack_depth.</p>}
                        {native.length > 0 && (
                            <>
                                <p class="hint">Inside PHP:</p>
                                <Stack frames={native} />
                            </>
                        )}
                    </details>
                ))}
                {more}
            </>
        )
    );
}
