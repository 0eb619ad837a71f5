ghould_library(ghould_check
  SOURCES
    check_level.cpp
    closed_part.cpp
    face_checks.cpp
    floor_painter.cpp
    marker_checks.cpp
    narrow_checks.cpp
    picture.cpp
    problem.cpp
    reach_checks.cpp
    sealed_checks.cpp
    solid_checks.cpp
    survey.cpp
    svg.cpp
    threat_checks.cpp
    unit_checks.cpp
  PUBLIC ghould_content
  PRIVATE ghould_net)
