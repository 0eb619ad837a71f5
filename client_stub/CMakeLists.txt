add_subdirectory(brain)
add_subdirectory(library)
add_subdirectory(support)
add_subdirectory(bots)

if(GHOULD_BUILD_CLIENT)
  add_subdirectory(sample)
endif()
