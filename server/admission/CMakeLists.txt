ghould_library(ghould_admission SOURCES ticket_desk.cpp PUBLIC ghould_net)
