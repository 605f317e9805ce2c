add_executable(simulation_bench simulation.cpp)
target_link_libraries(simulation_bench PRIVATE catalog timeline warnings)

add_executable(hour_of_play hour_of_play.cpp)
target_link_libraries(hour_of_play PRIVATE replay warnings)

add_executable(balance_bench balance.cpp)
target_link_libraries(balance_bench PRIVATE catalog warnings)

add_executable(puzzle_candidates puzzle_candidates.cpp)
target_link_libraries(puzzle_candidates PRIVATE catalog warnings)

add_executable(variants_bench variants.cpp)
target_link_libraries(variants_bench PRIVATE catalog warnings)

add_executable(long_train long_train.cpp)
target_link_libraries(long_train PRIVATE replay warnings)

add_executable(difficulty_bench difficulty.cpp)
target_link_libraries(difficulty_bench PRIVATE catalog warnings)

add_executable(songs_bench songs.cpp)
target_link_libraries(songs_bench PRIVATE view warnings)

add_executable(ranks_bench ranks.cpp)
target_link_libraries(ranks_bench PRIVATE catalog warnings)

add_executable(daily_puzzles_bench daily_puzzles.cpp)
target_link_libraries(daily_puzzles_bench PRIVATE catalog warnings)
