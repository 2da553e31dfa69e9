// How the run was traced, and what could not be seen.

import { data, NOT_MEASURED } from './data.js';

const KEYS = [
    ['/', 'Search'],
    ['↑ ↓', 'Move in a list'],
    ['← ↑ ↓ →', 'Move in a picture'],
    ['Enter', 'Open a line, or zoom in'],
    ['Esc', 'Zoom out'],
    ['Home', 'Show the whole picture'],
];

export function Run({ paper }) {
    const { facts, notes } = data.run;
    return (
        <div class="card">
            {notes.length > 0 && (
                <>
                    <h2>What could not be seen</h2>
                    <ul class="notes">
                        {notes.map((note) => (
                            <li>{note}</li>
                        ))}
                    </ul>
                </>
            )}
            <h2>The run</h2>
            <dl class="facts">
                {facts.map(([name, text]) => (
                    <>
                        <dt>{name}</dt>
                        <dd>{text ?? NOT_MEASURED}</dd>
                    </>
                ))}
            </dl>
            {!paper && (
                <>
                    <h2>Keys</h2>
                    <dl class="facts">
                        {KEYS.map(([key, text]) => (
                            <>
                                <dt>
                                    <kbd>{key}</kbd>
                                </dt>
                                <dd>{text}</dd>
                            </>
                        ))}
                    </dl>
                </>
            )}
        </div>
    );
}
