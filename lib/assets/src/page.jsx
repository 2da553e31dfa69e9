// The page below its header: the tabs and the chosen view, or on paper every view.

import { render } from 'preact';
import { Calls } from './calls.jsx';
import { data } from './data.js';
import { Lines, LinesOnPaper } from './lines.jsx';
import { Memory } from './memory.jsx';
import { Labels, Processes } from './parts.jsx';
import { revealing } from './reveal.js';
import { href, revisits, route } from './route.js';
import { Run } from './run.jsx';
import './styles/base.css';
import './styles/header.css';
import './styles/lists.css';
import './styles/details.css';
import './styles/pictures.css';
import './styles/paper.css';

const VIEWS = {
    lines: { title: 'Lines', View: Lines, OnPaper: LinesOnPaper },
    flame: { title: 'Flame graph', View: Calls },
    memory: { title: 'Memory', View: Memory, badge: data.memory?.findings.length },
    ...(data.labels.length > 0 && { labels: { title: 'Labels', View: Labels, badge: data.labels.length } }),
    ...(data.processes.length > 0 && {
        processes: { title: 'Processes', View: Processes, badge: data.processes.length },
    }),
    run: { title: 'Run', View: Run, badge: data.run.notes.length },
};

const currentView = () => (Object.hasOwn(VIEWS, route().view) ? route().view : data.view);

/** The header's links do not carry the open site along. */
let openSite;

function Screen() {
    const view = currentView();
    const { View } = VIEWS[view];
    openSite = view === 'lines' ? route().site : (route().site ?? openSite);
    return (
        <>
            <nav aria-label="Views">
                {Object.entries(VIEWS).map(([name, { title, badge }]) => (
                    <a
                        href={href({
                            view: name,
                            site: name === 'lines' && view === name ? '' : openSite,
                            finding: '',
                            line: '',
                        })}
                        aria-current={name === view ? 'page' : null}
                    >
                        {title} {badge > 0 && <span class="badge">{badge}</span>}
                    </a>
                ))}
            </nav>
            <View />
        </>
    );
}

function Paper() {
    return Object.values(VIEWS).map(({ title, View, OnPaper = View }) => (
        <section class="sheet">
            <h2>{title}</h2>
            <OnPaper paper />
        </section>
    ));
}

const main = document.querySelector('main');
const screen = Object.assign(document.createElement('div'), { className: 'screen' });
const paper = Object.assign(document.createElement('div'), { className: 'paper' });
const print = (printing) => render(printing ? <Paper /> : null, paper);

let drawn;

function draw() {
    const place = `${currentView()} ${revisits}`;
    // A page that is opened with no link starts with its verdict.
    const moved = drawn === undefined ? Boolean(route().view) : drawn !== place;
    const focused = screen.contains(document.activeElement);
    drawn = place;
    revealing(
        () => render(<Screen />, screen),
        () => moved && screen.querySelector('nav'),
    );
    // What had the focus has gone with the change that it made.
    if (focused && document.activeElement === document.body) {
        const heirs = ['.boxes', '.rows a[tabindex="0"]', 'nav [aria-current]'].map((it) => screen.querySelector(it));
        heirs.find((it) => it?.offsetParent).focus({ preventScroll: true });
    }
}

// Until now it held the text summary, for a viewer that runs no scripts.
main.replaceChildren(screen, paper);
draw();

addEventListener('hashchange', draw);
addEventListener('beforeprint', () => print(true));
addEventListener('afterprint', () => print(false));
// For a preview in the browser's tools. Chromium also reports a mismatch in the middle of printing.
matchMedia('print').addEventListener('change', (event) => event.matches && print(true));
addEventListener('keydown', (event) => {
    const search = screen.querySelector('input[type="search"]');
    if (event.key === '/' && search && !event.target.matches('input[type="search"], select')) {
        event.preventDefault();
        search.focus();
    }
});
