ringside_library(support DEPENDS ringside_platform)
ringside_library(rules HOT DEPENDS ringside_support)
ringside_library(eval HOT DEPENDS ringside_rules)
ringside_embed(ringside_eval ringside_network eval/default.net)
ringside_library(solver HOT DEPENDS ringside_rules)
ringside_library(search DEPENDS ringside_eval ringside_solver)
ringside_library(search/alphabeta HOT DEPENDS ringside_search)
ringside_library(search/mcts HOT DEPENDS ringside_search)

ringside_library(engine FOLDER . DEPENDS ringside_alphabeta ringside_mcts)
target_compile_definitions(ringside_engine PRIVATE
  RINGSIDE_VERSION="${PROJECT_VERSION}" RINGSIDE_TUNING=$<BOOL:${RINGSIDE_TUNING}>)

ringside_library(analysis DEPENDS ringside_engine)
ringside_library(training HOT DEPENDS ringside_engine)
target_compile_options(ringside_training PRIVATE -fno-math-errno)

ringside_library(api HOT DEPENDS ringside_training)
include(${PROJECT_SOURCE_DIR}/cmake/EngineLibrary.cmake)
