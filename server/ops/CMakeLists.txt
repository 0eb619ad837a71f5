ghould_library(ghould_ops
  SOURCES
    admin.cpp
    agones.cpp
    allocation.cpp
    cores.cpp
    http_port.cpp
    http_reply.cpp
    metrics.cpp
    repeater.cpp
    sidecar.cpp
    watcher.cpp
  PUBLIC ghould_support
  PRIVATE nlohmann_json::nlohmann_json PkgConfig::httplib PkgConfig::prometheus)
target_compile_definitions(ghould_ops PRIVATE GHOULD_VERSION="${PROJECT_VERSION}")
