ghould_library(ghould_protocol
  SOURCES
    geometry.cpp
    messages/plain_text.cpp
    movement.cpp
    nav/convex.cpp
    nav/detour_tiles.cpp
    nav/door_states.cpp
    nav/floor_shape.cpp
    nav/nav_buffer.cpp
    nav/nav_fixtures.cpp
    nav/nav_mesh.cpp
    nav/nav_sizes.cpp
    nav/path_finder.cpp
    nav/storey_map.cpp
    nav/surface.cpp
    nav/surface_links.cpp
    nav/surface_shapes.cpp
    nav/surface_walk.cpp
  PUBLIC flatbuffers::flatbuffers fmt::fmt glm::glm
  PRIVATE Recast::Detour)
ghould_schemas(ghould_protocol schema/nav_mesh.fbs)

ghould_library(ghould_net
  SOURCES
    crypto/cipher.cpp
    crypto/entropy.cpp
    crypto/key_exchange.cpp
    crypto/key_ring.cpp
    crypto/token.cpp
    messages/client_messages.cpp
    messages/server_messages_decode.cpp
    messages/server_messages_encode.cpp
    net/address.cpp
    net/datagram_summary.cpp
    net/endpoint.cpp
    net/enet_host.cpp
    net/envelope.cpp
    net/farewell.cpp
    net/link_simulator.cpp
    net/peer_watch.cpp
    net/screen.cpp
    net/udp_socket.cpp
    snapshot/corrections.cpp
    snapshot/frame.cpp
    snapshot/record.cpp
    snapshot/snapshot_reader.cpp
    snapshot/snapshot_writer.cpp
  PUBLIC ghould_protocol
  PRIVATE PkgConfig::enet PkgConfig::sodium PkgConfig::xxhash)
# Windows' headers, which ENet includes, would otherwise define min and max.
target_compile_definitions(ghould_net PRIVATE NOMINMAX)
ghould_schemas(ghould_net schema/inputs.fbs schema/session.fbs schema/snapshot.fbs)
