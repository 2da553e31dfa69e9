// The page below its header: the tabs and the chosen view, or on paper every view.

import { render } from 'preact';
import { Calls } from './calls.jsx';
import { data } from './data.js';
import { Lines, LinesOnPaper } from './lines.jsx';
import { Memory } from './memory.jsx';
import { href, route } from './route.js';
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
    run: { title: 'Run', View: Run, badge: data.run.notes.length },
};

function Screen() {
    const asked = route().view;
    const view = Object.hasOwn(VIEWS, asked) ? asked : data.view;
    const { View } = VIEWS[view];
    return (
        <>
            <nav aria-label="Views">
                {Object.entries(VIEWS).map(([name, { title, badge }]) => (
                    <a
                        href={href({ view: name, site: '', finding: '', line: '' })}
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
const draw = () => render(<Screen />, screen);
const print = (printing) => render(printing ? <Paper /> : null, paper);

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
