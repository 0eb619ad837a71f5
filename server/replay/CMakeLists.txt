ghould_library(ghould_replay
  SOURCES
    disk_budget.cpp
    examination.cpp
    explanation.cpp
    inquiry.cpp
    narrator.cpp
    recorder.cpp
    recording_decode.cpp
    recording_encode.cpp
    recording_file.cpp
    recording_folder.cpp
    reenactor.cpp
    replay.cpp
    sense_findings.cpp
    what_if.cpp
  PUBLIC ghould_content
  PRIVATE ghould_net nlohmann_json::nlohmann_json PkgConfig::zstd)
ghould_schemas(ghould_replay recording.fbs)
