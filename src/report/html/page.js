'use strict';

// "Test 12" and "0.40ms" sort by their numbers, after the words before them.
const sortKey = (text) => {
  const [, words, number] = /^(\D*)(\d+(?:\.\d+)?)?/.exec(text);
  return { words, number: number === undefined ? -1 : Number(number), text };
};
const order = (a, b) => a.words.localeCompare(b.words) || a.number - b.number || a.text.localeCompare(b.text);

for (const heading of document.querySelectorAll('.sortable th')) {
  heading.addEventListener('click', () => {
    const sign = heading.getAttribute('aria-sort') === 'ascending' ? -1 : 1;
    for (const other of heading.parentNode.children) other.removeAttribute('aria-sort');
    heading.setAttribute('aria-sort', sign > 0 ? 'ascending' : 'descending');
    const body = heading.closest('table').tBodies[0];
    const rows = [...body.rows].map((row) => [sortKey(row.cells[heading.cellIndex].textContent), row]);
    body.append(...rows.sort(([a], [b]) => sign * order(a, b)).map(([, row]) => row));
  });
}

const captions = document.querySelectorAll('.pointed');
document.querySelectorAll('.heat').forEach((heat, place) => {
  const cases = heat.dataset.cases.split('\n');
  const names = heat.querySelectorAll('.name');
  heat.addEventListener('pointermove', (event) => {
    const { left, top, step, row } = heat.dataset;
    const box = heat.getBoundingClientRect();
    const index = Math.floor((event.clientX - box.left - left) / step);
    const name = names[Math.floor((event.clientY - box.top - top) / row)];
    captions[place].textContent = name && cases[index] ? `${name.textContent} · ${index + 1} · ${cases[index]}` : '\u00a0';
  });
});
