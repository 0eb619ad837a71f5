# Each folder is one target, and uses only those above it.
add_subdirectory(api)
add_subdirectory(modes)
add_subdirectory(support)
add_subdirectory(level)

add_subdirectory(world)
add_subdirectory(ai)
add_subdirectory(sim)
add_subdirectory(content)
add_subdirectory(check)

add_subdirectory(admission)
add_subdirectory(replay)
add_subdirectory(replication)
add_subdirectory(page)
add_subdirectory(host)
add_subdirectory(ops)
add_subdirectory(balance)

add_subdirectory(cli)
add_subdirectory(embed)
