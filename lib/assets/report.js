// The HTML report's behaviour: choosing a site, and the flame graph. The page reads without it.

const links = [...document.querySelectorAll('nav a')];
const buttons = [...document.querySelectorAll('button[data-weight]')];
const graph = document.getElementById('flame');
let weight = 'bytes';

function showSite(chosen) {
    for (const link of links) {
        link.setAttribute('aria-current', link === chosen);
        document.querySelector(link.hash).hidden = link !== chosen;
    }
    document.querySelector('.details').scrollTop = 0;
    document.querySelector('.details').scrollIntoView({ block: 'nearest' });
    chosen.scrollIntoView({ block: 'nearest' });
}

function size(bytes) {
    const units = ['B', 'KB', 'MB', 'GB', 'TB'];
    const power = Math.min(Math.floor(Math.log2(Math.max(bytes, 1)) / 10), units.length - 1);
    return `${(bytes / 1024 ** power).toFixed(power ? 1 : 0)} ${units[power]}`;
}

function buildTree() {
    const nodes = [];
    for (const [parent, name, site, bytes, count] of JSON.parse(document.getElementById('tree').textContent)) {
        const node = { name, site, bytes, count, value: { bytes, count }[weight], children: [] };
        nodes[parent]?.children.push(node);
        nodes.push(node);
    }
    return nodes[0];
}

function drawGraph() {
    const chart = flameGraph.flamegraph()
        .width(graph.clientWidth)
        .cellHeight(20)
        .inverted(true)
        .minFrameSize(1)
        .resetHeightOnZoom(true)
        .transitionDuration(0)
        .sort((a, b) => b.data.value - a.data.value)
        .setColorMapper(({ data }) => (data.site === null ? '#c9d6e6' : '#f9a55b'))
        .setLabelHandler(({ data }) => `${data.name}\n${size(data.bytes)}; copies: ${data.count.toLocaleString('en')}`)
        .onClick(({ data }) => links[data.site]?.click());
    graph.replaceChildren();
    flameGraph.select(graph).datum(buildTree()).call(chart);
}

for (const link of links) {
    link.addEventListener('click', (event) => {
        event.preventDefault();
        history.replaceState(null, '', link.hash);
        showSite(link);
    });
}

for (const button of buttons) {
    button.addEventListener('click', () => {
        weight = button.dataset.weight;
        buttons.forEach((other) => other.setAttribute('aria-pressed', other === button));
        drawGraph();
    });
}

if (links.length > 0) {
    showSite(links.find((link) => link.hash === location.hash) ?? links[0]);
    scrollTo(0, 0);
}
if (graph) {
    drawGraph();
    addEventListener('resize', drawGraph);
}
