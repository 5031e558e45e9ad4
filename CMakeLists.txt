cmake_minimum_required(VERSION 3.25)
project(hitmiss LANGUAGES CXX)

set(CMAKE_CXX_SCAN_FOR_MODULES OFF)

# Boost's headers come without a CMake package.
find_path(HITMISS_BOOST_HEADERS boost/pfr.hpp REQUIRED)
find_package(FastFloat CONFIG REQUIRED)
find_package(xsimd CONFIG REQUIRED)

file(GLOB_RECURSE core_sources CONFIGURE_DEPENDS cpp/*.cpp)
list(FILTER core_sources EXCLUDE REGEX "/cpp/bindings/")

add_library(hitmiss_core STATIC ${core_sources})
add_library(hitmiss::core ALIAS hitmiss_core)
target_include_directories(hitmiss_core PUBLIC cpp)
target_include_directories(hitmiss_core SYSTEM PUBLIC ${HITMISS_BOOST_HEADERS})
target_compile_features(hitmiss_core PUBLIC cxx_std_23)
target_link_libraries(hitmiss_core PUBLIC FastFloat::fast_float xsimd)
# No fused multiply-add, so that native and WebAssembly builds give the same bits.
target_compile_options(hitmiss_core PRIVATE -ffp-contract=off)

if(NOT PROJECT_IS_TOP_LEVEL)
  return()
endif()

target_compile_options(hitmiss_core PUBLIC -Wall -Wextra -Werror -Wno-missing-field-initializers)

if(EMSCRIPTEN)
  # The page's weight counts too, so only the code that reads and ranks every row is compiled for speed.
  file(GLOB_RECURSE lighter cpp/evaluation/*.cpp cpp/inference/*.cpp)
  file(GLOB_RECURSE lightest cpp/csv/guess/*.cpp cpp/roles/*.cpp cpp/base/*.cpp cpp/metrics/definitions/*.cpp
       cpp/table/sample.cpp cpp/inference/distributions.cpp)
  foreach(name codes draft join keys missing scale)
    list(APPEND lighter ${PROJECT_SOURCE_DIR}/cpp/roles/assembly/${name}.cpp)
    list(REMOVE_ITEM lightest ${PROJECT_SOURCE_DIR}/cpp/roles/assembly/${name}.cpp)
  endforeach()
  set_source_files_properties(${lighter} PROPERTIES COMPILE_OPTIONS -Os)
  set_source_files_properties(${lightest} PROPERTIES COMPILE_OPTIONS -Oz)
  add_subdirectory(cpp/bindings)
elseif(HITMISS_FUZZ)
  add_subdirectory(tests/fuzz)
else()
  enable_testing()
  add_subdirectory(tests/cpp)
endif()
