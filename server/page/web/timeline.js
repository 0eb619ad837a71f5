// The timeline: a lane each for changes of state, hits and deaths, and the alert level.

const timeline = byId('timeline');
const GUTTER = 52;
const LANES = { states: 6, harm: 26, alert: 46 };
const LANE_HEIGHT = 16;

function paintMarks(pen, xOf) {
  const paintKind = (kind, lane, style, isTall, actor) => {
    pen.fillStyle = colour(style);
    let lastX = null;
    for (const [tick, itsKind, subject] of data.events) {
      const x = Math.round(xOf(tick));
      if (x === lastX || itsKind !== kind || (actor && subject !== actor.id)) continue;
      lastX = x;
      if (isTall) pen.fillRect(x - 1, lane, 2, LANE_HEIGHT);
      else pen.fillRect(x, lane + 4, 1, LANE_HEIGHT - 8);
    }
  };
  paintKind('state', LANES.states, 'state', false);
  if (view.selected) paintKind('state', LANES.states, 'monster', true, view.selected);
  paintKind('damage', LANES.harm, 'damage', false);
  paintKind('death', LANES.harm, 'death', true);
  paintKind('result', LANES.harm, 'result', true);
}

function paintAlertBand(pen, xOf) {
  for (const { tick, values: [level] } of [{ tick: 0, values: [0] }, ...channels.alert.keys(0)]) {
    pen.fillStyle = alertColour(level);
    pen.fillRect(xOf(tick), LANES.alert, xOf(lastTick) - xOf(tick), LANE_HEIGHT);
    pen.fillStyle = colour('text');
    if (level > 0) pen.fillText(level, xOf(tick) + 3, LANES.alert + 12);
  }
}

function paintRuler(pen, xOf) {
  const seconds = [1, 2, 5, 10, 15, 30, 60, 120, 300, 600, 1800, 3600]
    .find((step) => xOf(step * tickRate) - GUTTER > 70) ?? 6 * 3600;
  pen.fillStyle = colour('dim');
  pen.textAlign = 'center';
  for (let tick = 0; tick <= lastTick; tick += seconds * tickRate) {
    pen.fillRect(xOf(tick), 63, 1, 4);
    pen.fillText(clockText(tick, 0), xOf(tick), 79);
  }
}

const pixelsInATick = () => (timeline.clientWidth - GUTTER - 20) / Math.max(lastTick, 1);

painters.push(() => {
  const pen = freshPen(timeline);
  const pixels = pixelsInATick();
  const xOf = (tick) => GUTTER + tick * pixels;
  for (const [name, top] of Object.entries(LANES)) {
    pen.fillStyle = colour('dim');
    pen.fillText(name, 8, top + 12);
    pen.fillStyle = colour('void');
    pen.fillRect(GUTTER, top, lastTick * pixels, LANE_HEIGHT);
  }
  paintMarks(pen, xOf);
  paintAlertBand(pen, xOf);
  paintRuler(pen, xOf);
  const paintFlag = (tick, style) => {
    const x = xOf(tick);
    fill(pen, pathThrough([[x - 6, 0, x + 6, 0, x + 1, 7, x + 1, 67, x - 1, 67, x - 1, 7]]), style);
  };
  for (const tick of [data.whatIf?.tick, data.toldFrom]) {
    if (tick !== undefined) paintFlag(tick, colour('difference'));
  }
  paintFlag(view.tick, colour('text'));
  timeline.ariaValueNow = secondsText(view.tick);
});

timeline.ariaValueMax = secondsText(lastTick);
timeline.onpointermove = (event) => {
  if (timeline.hasPointerCapture(event.pointerId)) seek((event.offsetX - GUTTER) / pixelsInATick());
};
timeline.onpointerdown = (event) => {
  timeline.setPointerCapture(event.pointerId);
  timeline.onpointermove(event);
};
