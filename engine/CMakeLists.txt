ringside_embed(network ringside_network eval/default.net)

# The installed library reads samples, so they go with the engine, and a build for Python needs no trainer.
ringside_library(engine HOT EXCEPT ^training/ DEPENDS ringside_platform ringside_network)
target_sources(ringside_engine PRIVATE ${CMAKE_CURRENT_SOURCE_DIR}/training/samples.cpp)
target_compile_definitions(ringside_engine PRIVATE
  RINGSIDE_VERSION="${PROJECT_VERSION}" RINGSIDE_TUNING=$<BOOL:${RINGSIDE_TUNING}>)

ringside_library(training HOT ONLY ^training/ EXCEPT ^training/samples DEPENDS ringside_engine)
target_compile_options(ringside_training PRIVATE -fno-math-errno -ffp-contract=fast)
