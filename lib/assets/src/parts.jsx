// The parts that a report is the sum of: requests by their label, and a run's processes.

import { usePaging } from './controls.jsx';
import { data, NOT_MEASURED, shareOf, textOf, valueOf } from './data.js';
import { go, route } from './route.js';

const PAGE = 250;
const COSTS = { copies: 'Copies', bytes: 'Copied', peak: 'Peak' };

/** `figures` and `words` map a row's keys to their headings. A figure's heading sorts by it. */
function Table({ title, rows, name, figures, words = {}, children }) {
    const { by } = route();
    const sorted = Object.hasOwn(figures, by) ? [...rows].sort((a, b) => valueOf(b[by]) - valueOf(a[by])) : rows;
    const [shown, more] = usePaging(sorted, PAGE);
    return (
        <div class="card">
            <h2>{title}</h2>
            <div class="table" role="region" aria-label={title} tabindex={0}>
                <table>
                    <thead>
                        <tr>
                            <th>{name}</th>
                            {Object.entries(figures).map(([key, heading]) => (
                                <th class="figure" aria-sort={key === by ? 'descending' : null}>
                                    <button onClick={() => go({ by: key !== by && key })}>{heading}</button>
                                </th>
                            ))}
                            {Object.values(words).map((heading) => (
                                <th>{heading}</th>
                            ))}
                        </tr>
                    </thead>
                    <tbody>
                        {shown.map((row) => (
                            <tr tabindex={-1}>
                                <th scope="row">{row.name}</th>
                                {Object.keys(figures).map((key) => (
                                    <td class="figure">
                                        {textOf(row[key])} <span class="hint">{shareOf(row[key])}</span>
                                    </td>
                                ))}
                                {Object.keys(words).map((key) => (
                                    <td>{row[key] ?? NOT_MEASURED}</td>
                                ))}
                            </tr>
                        ))}
                    </tbody>
                </table>
            </div>
            {more}
            <p class="hint">{children}</p>
        </div>
    );
}

export const Labels = () => (
    <Table
        title="Requests, by label"
        rows={data.labels}
        name="Label"
        figures={{ requests: 'Requests', cpu: 'CPU time', each: 'Each', avoidable: 'Avoidable', ...COSTS }}
    >
        The other views add all labels up. For one alone, give its requests' reports to{' '}
        <code>cowtrace report --label</code>.
    </Table>
);

export const Processes = () => (
    <Table
        title="Processes, in the order of their start"
        rows={data.processes}
        name="Script"
        figures={{ cpu: 'CPU time', ...COSTS }}
        words={{ parent: 'Started by', ending: 'Ending' }}
    >
        Lines are added up over all processes. Memory is that of the highest peak.
    </Table>
);
