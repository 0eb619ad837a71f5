ghould_library(ghould_test_support
  SOURCES level_builder.cpp packed_gltf.cpp process.cpp temp_dir.cpp
  PUBLIC ghould_level
  PRIVATE gltf_libraries)
target_compile_definitions(ghould_test_support PRIVATE
  GHOULD_BINARY_DIR="${PROJECT_BINARY_DIR}" GHOULD_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
