# The settings that every target of the project shares.

set(GHOULD_GENERATED_DIR ${PROJECT_BINARY_DIR}/generated)

set(GHOULD_SANITIZERS "" CACHE STRING "Sanitizers to build with, as -fsanitize lists them")
set(GHOULD_TEST_SECONDS 120)
if(GHOULD_SANITIZERS)
  set(GHOULD_TEST_SECONDS 900)
  add_compile_options(-fsanitize=${GHOULD_SANITIZERS} -fno-sanitize-recover=all)
  add_link_options(-fsanitize=${GHOULD_SANITIZERS})
endif()

function(ghould_configure target)
  target_compile_features(${target} PUBLIC cxx_std_20)
  target_include_directories(${target} PUBLIC ${PROJECT_SOURCE_DIR})
  target_include_directories(${target} SYSTEM PUBLIC ${GHOULD_GENERATED_DIR})
  # A fused multiply-add rounds differently, so results would depend on the CPU and the build type.
  target_compile_options(${target} PUBLIC -ffp-contract=off)
  # For `#pragma omp simd` alone. It brings in no OpenMP runtime.
  target_compile_options(${target} PUBLIC -fopenmp-simd)
  target_compile_options(${target} PRIVATE
    -fno-math-errno -fno-trapping-math -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
    -Wno-missing-field-initializers $<$<BOOL:${GHOULD_WARNINGS_AS_ERRORS}>:-Werror>)
endfunction()

# ghould_library(name SOURCES ... PUBLIC libraries... PRIVATE libraries...)
function(ghould_library target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;PUBLIC;PRIVATE")
  add_library(${target} STATIC ${arg_SOURCES})
  target_link_libraries(${target} PUBLIC ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
  ghould_configure(${target})
endfunction()

# ghould_program(name SOURCES ... LIBRARIES ...)
function(ghould_program target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;LIBRARIES")
  add_executable(${target} ${arg_SOURCES})
  target_link_libraries(${target} PRIVATE ${arg_LIBRARIES})
  target_compile_definitions(${target} PRIVATE GHOULD_VERSION="${PROJECT_VERSION}")
  ghould_configure(${target})
endfunction()

# Compiles FlatBuffers schemas for `target`, each to "wire/NAME_generated.h".
add_custom_target(ghould_generated)
function(ghould_schemas target)
  file(GLOB shared_schemas ${PROJECT_SOURCE_DIR}/protocol/schema/*.fbs)
  foreach(schema ${ARGN})
    cmake_path(GET schema STEM name)
    set(header ${GHOULD_GENERATED_DIR}/wire/${name}_generated.h)
    add_custom_command(OUTPUT ${header}
      COMMAND flatbuffers::flatc --cpp --cpp-std c++17 --scoped-enums --gen-object-api
              -I ${PROJECT_SOURCE_DIR}/protocol/schema -o ${GHOULD_GENERATED_DIR}/wire
              ${CMAKE_CURRENT_SOURCE_DIR}/${schema}
      DEPENDS ${schema} ${shared_schemas})
    list(APPEND headers ${header})
  endforeach()
  add_custom_target(${target}_schemas DEPENDS ${headers})
  add_dependencies(${target} ${target}_schemas)
  add_dependencies(ghould_generated ${target}_schemas)
endfunction()
