// Draws the level. The pen works in page units.

// Each line is the x and z of its points.
function pathThrough(lines) {
  const path = new Path2D();
  for (const line of lines) {
    path.moveTo(line[0], line[1]);
    for (let at = 2; at < line.length; at += 2) path.lineTo(line[at], line[at + 1]);
  }
  return path;
}

function stroke(pen, path, style, pixels, dashes = []) {
  pen.strokeStyle = style;
  pen.lineWidth = pixels / view.scale;
  pen.setLineDash(dashes.map((length) => length / view.scale));
  pen.stroke(path);
}

function fill(pen, path, style) {
  pen.fillStyle = style;
  pen.fill(path);
}

function pathsOf(storey) {
  const chest = storey.height + 1.3 * METRE;
  return storey.paths ??= {
    floor: pathThrough(storey.floor),
    spare: pathThrough(storey.spare),
    edges: pathThrough(storey.edges),
    walls: pathThrough(data.walls.filter(([, , , , low, high]) => low <= chest && chest <= high)
      .map((face) => face.slice(0, 4))),
  };
}

function paintFloor(pen) {
  for (const below of data.storeys.slice(0, view.storey)) fill(pen, pathsOf(below).floor, colour('below'));
  const paths = pathsOf(data.storeys[view.storey]);
  fill(pen, paths.spare, colour('spare'));
  fill(pen, paths.floor, colour('floor'));
  stroke(pen, paths.edges, colour('edge'), 1);
}

function paintWallsAndDoors(pen) {
  stroke(pen, pathsOf(data.storeys[view.storey]).walls, colour('wall'), 1.25);
  for (const { id, face: [x1, z1, x2, z2] } of data.doors.filter((door) => door.storey === view.storey)) {
    const [isShut] = liveValues(channels.doors, id, view.tick);
    const across = pathThrough([[x1, z1, x2, z2]]);
    if (isShut) stroke(pen, across, colour('door'), 3.5);
    else if (isShut === 0) stroke(pen, pathThrough([[x1, z1, x1 + z2 - z1, z1 - x2 + x1]]), colour('door'), 1.5);
    else stroke(pen, across, colour('door'), 1, [1, 3]);
  }
}
