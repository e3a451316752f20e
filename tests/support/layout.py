"""What a browser can tell about a page's layout."""

# Ordinary words that are split over two lines. Code, and words too long for a phone's column, may be.
BROKEN_WORDS = """() => {
    const [walker, broken] = [document.createTreeWalker(document.querySelector("main"), NodeFilter.SHOW_TEXT), []];
    while (walker.nextNode()) {
        if (walker.currentNode.parentElement.closest("pre, code, .unseen")) continue;
        for (const word of walker.currentNode.data.matchAll(/(?<=^|\\s)[A-Za-z]{2,14}(?=[.,:]?(\\s|$))/g)) {
            const range = new Range();
            range.setStart(walker.currentNode, word.index);
            range.setEnd(walker.currentNode, word.index + word[0].length);
            if (new Set([...range.getClientRects()].map((box) => Math.round(box.top))).size > 1) broken.push(word[0]);
        }
    }
    return broken;
}"""
