// Brings what a link leads to into view. On a phone the header alone fills the screen.

const LOWEST = 0.55;

let revealed = false;

/** Scrolls the page, unless the element starts in its upper part already. */
export function reveal(element, block = 'start') {
    if (element?.offsetParent) {
        revealed = true;
        const { top } = element.getBoundingClientRect();
        if (top < 0 || top > innerHeight * LOWEST) {
            element.scrollIntoView({ block });
        }
    }
}

/** Draws, and reveals the fallback if nothing more exact was revealed meanwhile. */
export function revealing(draw, fallback) {
    revealed = false;
    draw();
    revealed || reveal(fallback());
}
