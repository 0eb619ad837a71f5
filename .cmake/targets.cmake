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
  target_compile_features(${target} PRIVATE cxx_std_20)
  target_include_directories(${target} PRIVATE ${PROJECT_SOURCE_DIR})
  target_include_directories(${target} SYSTEM PRIVATE ${GHOULD_GENERATED_DIR})
  # A fused multiply-add rounds differently, so results would depend on the CPU and the build type.
  target_compile_options(${target} PRIVATE -ffp-contract=off)
  # For `#pragma omp simd` alone. It brings in no OpenMP runtime.
  target_compile_options(${target} PRIVATE -fopenmp-simd)
  target_compile_options(${target} PRIVATE
    -fno-math-errno -fno-trapping-math -Wall -Wextra -Wpedantic -Wshadow -Wconversion -Wno-sign-conversion
    -Wno-missing-field-initializers -Wno-psabi $<$<BOOL:${GHOULD_WARNINGS_AS_ERRORS}>:-Werror>)
endfunction()

# The programs, the tests and the shared libraries use the same objects. With every symbol hidden,
# nothing can be interposed, so calls stay direct and are inlined as they are in a program.
function(ghould_make_shareable target)
  set_target_properties(${target} PROPERTIES
    POSITION_INDEPENDENT_CODE ON CXX_VISIBILITY_PRESET hidden)
endfunction()

# ghould_library(name SOURCES ... PUBLIC libraries... PRIVATE libraries...)
function(ghould_library target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "" "SOURCES;PUBLIC;PRIVATE")
  add_library(${target} STATIC ${arg_SOURCES})
  target_link_libraries(${target} PUBLIC ${arg_PUBLIC} PRIVATE ${arg_PRIVATE})
  ghould_configure(${target})
  ghould_make_shareable(${target})
endfunction()

# One of the libraries that a game links, as ghould::NAME. The folder's exports.map says what it shows.
# ghould_shared_library(target NAME name SOVERSION n SOURCES ... LIBRARIES ...)
function(ghould_shared_library target)
  cmake_parse_arguments(PARSE_ARGV 1 arg "" "NAME;SOVERSION" "SOURCES;LIBRARIES")
  add_library(${target} SHARED ${arg_SOURCES})
  add_library(ghould::${arg_NAME} ALIAS ${target})
  target_link_libraries(${target} PRIVATE ${arg_LIBRARIES})
  ghould_configure(${target})
  set(exports ${CMAKE_CURRENT_SOURCE_DIR}/exports.map)
  target_link_options(${target} PRIVATE
    "$<$<PLATFORM_ID:Linux>:LINKER:--version-script=${exports},--no-undefined>")
  set_target_properties(${target} PROPERTIES
    EXPORT_NAME ${arg_NAME}
    OUTPUT_NAME ghould_${arg_NAME}
    SOVERSION ${arg_SOVERSION}
    LIBRARY_OUTPUT_DIRECTORY ${GHOULD_LIBRARY_DIR}
    LINK_DEPENDS ${exports})
  if(NOT PROJECT_IS_TOP_LEVEL)
    # A game's warnings are for its own code.
    set_target_properties(${target} PROPERTIES SYSTEM ON)
  endif()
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
