// The user's own lines that lead to what a library did, each with its share.

import { usePaging } from './controls.jsx';
import { data, longPlace, ownLinesAt, shortPlace } from './data.js';
import { SourceLine } from './source.jsx';

const FIRST = 5;
const IN_A_ROW = 2;

/** A site has `own`. Any other place goes by what was allocated on its line. */
export function OwnLines({ place, own = ownLinesAt(place) }) {
    const [shown, more] = usePaging(own?.lines ?? [], FIRST);
    return (
        own && (
            <section class="own">
                <h3>Your code that leads here</h3>
                {shown.map(({ place, share }) => (
                    <div tabindex={-1}>
                        <span class="cost">{share}</span> {longPlace(place)} <code>{place.function}</code>
                        <SourceLine place={place} />
                    </div>
                ))}
                {more}
                {own.cut && (
                    <p class="hint">
                        {own.cut} comes from calls too deep to show your line. Raise <code>cowtrace.stack_depth</code>.
                    </p>
                )}
            </section>
        )
    );
}

/** The same in a few words, for a row of a list. */
export function OwnLinesInBrief({ place, own = ownLinesAt(place) }) {
    const lines = own?.lines ?? [];
    const first = lines.slice(0, IN_A_ROW).map(({ place, share }) => `${shortPlace(place)} (${share})`);
    return (
        lines.length > 0 && (
            <span class="flag moved yours">
                from your {first.join(', ')}
                {lines.length > IN_A_ROW && ` and ${lines.length - IN_A_ROW} more`}
            </span>
        )
    );
}

export const CompiledCode = () =>
    data.opcacheSetting && (
        <p class="hint">
            Compiled code keeps the most. Opcache moves it to shared memory, outside <code>memory_limit</code>: set{' '}
            <code>{data.opcacheSetting}</code>.
        </p>
    );
