// What lib/Page/ wrote into the page. A figure is [value, text, share], or null if it was not measured.
// Its text and share come from the extension, so nothing here formats a number.

export const data = JSON.parse(document.getElementById('data').textContent);

export const NOT_MEASURED = 'not measured';

export const valueOf = (figure) => figure?.[0] ?? 0;
export const textOf = (figure) => figure?.[1] ?? NOT_MEASURED;
export const shareOf = (figure) => figure?.[2] ?? null;

/** The words for a cause, opcode or kind. An id from a later release stands for itself. */
export const term = (group, id) => data.terms[group].get(id) ?? id;
for (const [group, pairs] of Object.entries(data.terms)) {
    data.terms[group] = new Map(pairs);
}

export const fileOf = (place) => data.files[place.file];

const withLine = (path, { line }) => (line === null ? path : `${path}:${line}`);
export const longPlace = (place) => withLine(fileOf(place).path, place);
export const shortPlace = (place) => withLine(fileOf(place).short, place);

/** A name without its namespaces, where room is short. A byte that is spelled as \x1B stays. */
export const brief = (name) => name.replace(/(?<![\p{L}\p{N}_])[\p{L}\p{N}_]+\\(?!x[0-9A-F]{2})/gu, '');

/** Groups rows by a key, in their order. */
export function groupBy(rows, keyOf) {
    const groups = new Map();
    for (const row of rows) {
        const key = keyOf(row);
        groups.has(key) ? groups.get(key).push(row) : groups.set(key, [row]);
    }
    return groups;
}

const lineKey = ({ file, line }) => `${file}:${line}`;
function byLine(rows) {
    const lines = groupBy(rows, (row) => lineKey(row.place));
    return (place) => lines.get(lineKey(place)) ?? [];
}
export const sitesAt = byLine(data.sites);
export const findingsAt = byLine(data.memory?.findings ?? []);
const ownLines = byLine(data.ownLines);
export const ownLinesAt = (place) => ownLines(place)[0];

/** Whether a text has every word of a query, and none of the words that start with a minus. */
export function matcher(query) {
    const words = query
        .toLowerCase()
        .split(/\s+/)
        .filter((word) => word !== '' && word !== '-');
    const excludes = (word) => /^-[^>]/.test(word);
    return (text) => {
        const lower = text.toLowerCase();
        return words.every((word) => (excludes(word) ? !lower.includes(word.slice(1)) : lower.includes(word)));
    };
}
