// What the user is looking at, and the helpers that all parts of the page share.

const byId = (id) => document.getElementById(id);
const clamp = (value, low, high) => Math.min(Math.max(value, low), high);

// Text reaches the document only as textContent, so no name is ever read as markup.
function element(tag, text = '', className = '') {
  return Object.assign(document.createElement(tag), { textContent: text, className });
}

function setText(id, text) {
  if (byId(id).textContent !== text) byId(id).textContent = text;
}

const colours = {};
function colour(name) {
  return colours[name] ??= getComputedStyle(document.documentElement).getPropertyValue(`--${name}`).trim();
}
const alertColour = (level) => colour(`alert${clamp(level, 0, 4)}`);

function clockText(tick, decimals = 2) {
  const seconds = Number((tick / tickRate).toFixed(decimals));
  return `${Math.floor(seconds / 60)}:${seconds % 60 < 10 ? '0' : ''}${(seconds % 60).toFixed(decimals)}`;
}
// Three decimals tell any two ticks apart.
const secondsText = (tick) => String(Number((Math.floor(tick) / tickRate).toFixed(3)));

// Clears a canvas, and gives a pen that works in CSS pixels.
function freshPen(canvas) {
  canvas.width = canvas.clientWidth * devicePixelRatio;
  canvas.height = canvas.clientHeight * devicePixelRatio;
  const pen = canvas.getContext('2d');
  pen.scale(devicePixelRatio, devicePixelRatio);
  pen.font = '11px system-ui, sans-serif';
  pen.lineCap = pen.lineJoin = 'round';
  return pen;
}

// `x` and `z` are at the middle of the map, and `scale` is pixels in a page unit.
const view = { tick: 0, isPlaying: false, selected: null, storey: 0, x: 0, z: 0, scale: 1 };
const painters = [];
let isPaintDue = false;

function change(changes = {}) {
  Object.assign(view, changes);
  if (isPaintDue) return;
  isPaintDue = true;
  requestAnimationFrame(() => {
    isPaintDue = false;
    painters.forEach((paint) => paint());
  });
}

function seek(tick) {
  change({ tick: clamp(Math.round(tick), 0, lastTick) });
}

function select(actor) {
  byId('follow').checked = true;
  change({ selected: actor ?? null });
}
