// The change that follows a remedy, as a unified diff.

const TONES = { '+': 'added', '-': 'removed', '@': 'hint' };

const toneOf = (line) => (/^(--- "?a|\+\+\+ "?b)\//.test(line) ? 'hint' : TONES[line[0]]);

export function Patch({ patch }) {
    if (!patch) {
        return null;
    }
    return (
        <>
            <h3>Patch</h3>
            <pre class="patch">
                {patch.lines.map((line) => (
                    <span class={toneOf(line)}>{`${line}\n`}</span>
                ))}
            </pre>
            <p class="hint">
                {patch.conditions.length > 0 ? `It holds if ${patch.conditions.join('; ')}. ` : 'It is proved. '}
                <code>cowtrace fix --try</code> runs it and measures the gain.
            </p>
        </>
    );
}
