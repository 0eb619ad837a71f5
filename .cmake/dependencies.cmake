# Everything comes from the system; packages.txt names the Debian packages.

find_package(PkgConfig REQUIRED)
find_package(CLI11 REQUIRED)
find_package(embree 3 REQUIRED)
find_package(FlatBuffers REQUIRED PATH_SUFFIXES flatbuffers)
find_package(fmt REQUIRED)
find_package(glm REQUIRED)
find_package(meshoptimizer REQUIRED)
find_package(nlohmann_json REQUIRED)
find_package(spdlog REQUIRED)
find_package(TBB REQUIRED)
pkg_check_modules(draco REQUIRED IMPORTED_TARGET draco)
pkg_check_modules(enet REQUIRED IMPORTED_TARGET libenet)
pkg_check_modules(sodium REQUIRED IMPORTED_TARGET libsodium)
pkg_check_modules(httplib REQUIRED IMPORTED_TARGET cpp-httplib)
pkg_check_modules(prometheus REQUIRED IMPORTED_TARGET prometheus-cpp-core)
pkg_check_modules(tinygltf REQUIRED IMPORTED_TARGET tinygltf)
pkg_check_modules(toml REQUIRED IMPORTED_TARGET tomlplusplus)
pkg_check_modules(xxhash REQUIRED IMPORTED_TARGET libxxhash)
pkg_check_modules(zstd REQUIRED IMPORTED_TARGET libzstd)

# Debian's Draco exports an older tinygltf of its own, whose classes have another layout. The real
# one must come first on every link line.
add_library(gltf_libraries INTERFACE IMPORTED)
target_link_libraries(gltf_libraries INTERFACE
  PkgConfig::tinygltf PkgConfig::draco meshoptimizer::meshoptimizer)

# Debian's Recast has neither a CMake package nor a pkg-config file.
find_path(RECAST_INCLUDE_DIR Recast.h PATH_SUFFIXES recastnavigation REQUIRED)
foreach(part Recast Detour DetourCrowd)
  find_library(${part}_LIBRARY ${part} REQUIRED)
  add_library(Recast::${part} UNKNOWN IMPORTED)
  set_target_properties(Recast::${part} PROPERTIES
    IMPORTED_LOCATION ${${part}_LIBRARY}
    INTERFACE_INCLUDE_DIRECTORIES ${RECAST_INCLUDE_DIR})
endforeach()
