ghould_library(ghould_test_support
  SOURCES level_builder.cpp process.cpp temp_dir.cpp
  PUBLIC ghould_level)
target_compile_definitions(ghould_test_support PRIVATE
  GHOULD_BINARY_DIR="${PROJECT_BINARY_DIR}" GHOULD_SOURCE_DIR="${PROJECT_SOURCE_DIR}")
