# The package `ghould.wire`, which walker.py imports.
set(schemas inputs.fbs session.fbs snapshot.fbs)
list(TRANSFORM schemas PREPEND ${PROJECT_SOURCE_DIR}/protocol/schema/)
set(module ${PROJECT_BINARY_DIR}/python/ghould/wire/Snapshot.py)
add_custom_command(OUTPUT ${module}
  COMMAND flatbuffers::flatc --python --gen-object-api -o ${PROJECT_BINARY_DIR}/python ${schemas}
  DEPENDS ${schemas})
add_custom_target(ghould_python ALL DEPENDS ${module})
