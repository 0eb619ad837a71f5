ghould_library(ghould_replication
  SOURCES
    briefing.cpp
    client_view.cpp
    entity_ledger.cpp
    insight.cpp
    interest.cpp
    judge.cpp
    lookout.cpp
    news.cpp
    scene.cpp
    selector.cpp
  PUBLIC ghould_net ghould_sim)
