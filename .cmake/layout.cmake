# Where things go. The library finds the bundled levels by a path from its own folder, so the build
# tree is laid out as an install is, and either can be moved.

include(GNUInstallDirs)

function(ghould_path_between from to result)
  cmake_path(RELATIVE_PATH to BASE_DIRECTORY ${from})
  set(${result} ${to} PARENT_SCOPE)
endfunction()

set(lib_dir ${CMAKE_INSTALL_FULL_LIBDIR})
ghould_path_between(${CMAKE_INSTALL_PREFIX} ${CMAKE_INSTALL_FULL_BINDIR} GHOULD_PREFIX_TO_BIN)
ghould_path_between(${CMAKE_INSTALL_PREFIX} ${lib_dir} GHOULD_PREFIX_TO_LIB)
ghould_path_between(${CMAKE_INSTALL_FULL_BINDIR} ${lib_dir} GHOULD_BIN_TO_LIB)
ghould_path_between(${lib_dir} ${CMAKE_INSTALL_FULL_INCLUDEDIR} GHOULD_LIB_TO_INCLUDE)
ghould_path_between(${lib_dir} ${CMAKE_INSTALL_FULL_DATADIR}/ghould/levels GHOULD_LIB_TO_LEVELS)

set(CMAKE_RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR}/${GHOULD_PREFIX_TO_BIN})
set(GHOULD_LIBRARY_DIR ${PROJECT_BINARY_DIR}/${GHOULD_PREFIX_TO_LIB})
cmake_path(SET GHOULD_LEVEL_DIR NORMALIZE ${GHOULD_LIBRARY_DIR}/${GHOULD_LIB_TO_LEVELS})
