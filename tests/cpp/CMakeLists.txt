find_package(Catch2 3 CONFIG REQUIRED)

# One program for each folder of cpp/.
foreach(area csv table roles metrics inference evaluation)
  file(GLOB sources CONFIGURE_DEPENDS ${area}/*.cpp)
  if(sources)
    add_executable(${area}_tests ${sources})
    target_link_libraries(${area}_tests PRIVATE hitmiss::core Catch2::Catch2WithMain)
    target_include_directories(${area}_tests PRIVATE .)
    target_compile_definitions(${area}_tests PRIVATE TESTS_FOLDER="${PROJECT_SOURCE_DIR}/tests")
    add_test(NAME ${area} COMMAND ${area}_tests)
  endif()
endforeach()
