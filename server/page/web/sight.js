// The shape of what an eye can see, level with itself.

function facesAround(pose, eyeY, range) {
  const isNear = ([x1, z1, x2, z2, low, high]) => low <= eyeY && eyeY <= high &&
    Math.min(x1, x2) < pose.x + range && Math.max(x1, x2) > pose.x - range &&
    Math.min(z1, z2) < pose.z + range && Math.max(z1, z2) > pose.z - range;
  const shutDoors = data.doors.filter(({ id, face }) => isNear(face) && channels.doors.at(id, view.tick)[0]);
  return data.walls.filter(isNear).concat(shutDoors.map((door) => door.face));
}

function reachOfRay(pose, dx, dz, range, faces) {
  let reach = range;
  for (const face of faces) {
    const toX = face[0] - pose.x;
    const toZ = face[1] - pose.z;
    const alongX = face[2] - face[0];
    const alongZ = face[3] - face[1];
    const cross = dx * alongZ - dz * alongX;
    const distance = (toX * alongZ - toZ * alongX) / cross;
    const share = (toX * dz - toZ * dx) / cross;
    if (distance > 0 && distance < reach && share >= 0 && share <= 1) reach = distance;
  }
  return reach;
}

function conePath(actor, pose, { range, cone }) {
  // A camera hangs above the tops of doorways, and looks down through them.
  const eyeY = actor.role === 'camera'
    ? clamp(data.storeys[pose.storey].height + 1.6 * METRE, pose.y - 2 * METRE, pose.y)
    : pose.y + actor.eye;
  const faces = facesAround(pose, eyeY, range);
  const path = new Path2D();
  if (cone < 360) path.moveTo(pose.x, pose.z);
  for (let degrees = 0; degrees <= cone; ++degrees) {
    const angle = pose.angle + (degrees - cone / 2) * Math.PI / 180;
    const [dx, dz] = [Math.cos(angle), Math.sin(angle)];
    const reach = reachOfRay(pose, dx, dz, range, faces);
    path.lineTo(pose.x + dx * reach, pose.z + dz * reach);
  }
  path.closePath();
  return path;
}
