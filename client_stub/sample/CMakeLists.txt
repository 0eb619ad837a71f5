find_package(SDL2 2.0.22 REQUIRED)
find_package(SDL2_ttf REQUIRED)
find_path(GHOULD_FONT_DIR DejaVuSerif-Bold.ttf
  PATHS /usr/share/fonts PATH_SUFFIXES truetype/dejavu REQUIRED)

add_subdirectory(view)

ghould_program(ghoul-client
  SOURCES
    headless.cpp
    main.cpp
    roster.cpp
    window/alert_panel.cpp
    window/art/beasts.cpp
    window/art/people.cpp
    window/art/things.cpp
    window/canvas.cpp
    window/controls.cpp
    window/effects.cpp
    window/figure_painter.cpp
    window/floor_painter.cpp
    window/game.cpp
    window/hud.cpp
    window/lettering.cpp
    window/lighting.cpp
    window/looks.cpp
    window/network_overlay.cpp
    window/opening_painter.cpp
    window/round_panel.cpp
    window/scene.cpp
    window/spectator.cpp
    window/thought_painter.cpp
    window/window.cpp
    windowed.cpp
  LIBRARIES
    CLI11::CLI11
    ghould_brain
    ghould_client
    ghould_client_support
    ghould_view
    nlohmann_json::nlohmann_json
    SDL2::SDL2
    SDL2_ttf::SDL2_ttf)
target_compile_definitions(ghoul-client PRIVATE GHOULD_FONT_DIR="${GHOULD_FONT_DIR}")
