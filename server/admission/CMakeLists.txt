ghould_library(ghould_admission SOURCES key_file.cpp ticket_desk.cpp PUBLIC ghould_net)
