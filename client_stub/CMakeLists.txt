add_subdirectory(brain)

add_subdirectory(library)

# add_subdirectory(bots)
add_subdirectory(sample/view)
