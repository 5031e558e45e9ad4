file(GLOB sources CONFIGURE_DEPENDS *.cpp)
add_executable(core ${sources})
target_link_libraries(core PRIVATE hitmiss::core embind)
target_compile_definitions(core PRIVATE HITMISS_ONLY_DECLARE=false)
target_compile_options(core PRIVATE -Oz)
set_target_properties(core PROPERTIES SUFFIX .js RUNTIME_OUTPUT_DIRECTORY ${PROJECT_BINARY_DIR})
target_link_options(core PRIVATE
  -sMODULARIZE -sEXPORT_ES6 -sENVIRONMENT=web -sINCOMING_MODULE_JS_API=instantiateWasm -sFILESYSTEM=0
  # The page's content security policy forbids eval.
  -sDYNAMIC_EXECUTION=0
  # Binaryen would merge a function into its only caller, which undoes in_blocks (base/blocks.hpp).
  -O2 -sBINARYEN_EXTRA_PASSES=--one-caller-inline-max-function-size=20
  # Each growth can set off a garbage collection, so there are few, large ones.
  -sMEMORY_GROWTH_GEOMETRIC_STEP=2 -sMEMORY_GROWTH_GEOMETRIC_CAP=192MB
  -sALLOW_MEMORY_GROWTH -sMAXIMUM_MEMORY=4GB -sSTACK_SIZE=1MB)

# Writes core.d.ts. It calls nothing of the core, so it needs only its headers.
list(FILTER sources EXCLUDE REGEX "/(convert|expose)\\.cpp$")
add_executable(declare ${sources} typescript/declarations.cpp)
target_link_libraries(declare PRIVATE $<COMPILE_ONLY:hitmiss::core> embind)
target_compile_definitions(declare PRIVATE HITMISS_ONLY_DECLARE=true)
target_compile_options(declare PRIVATE -O0)
target_link_options(declare PRIVATE -O0)
set_target_properties(declare PROPERTIES SUFFIX .cjs)
set(declarations ${PROJECT_BINARY_DIR}/core.d.ts)
add_custom_command(OUTPUT ${declarations} COMMAND declare > ${declarations} DEPENDS declare)
add_custom_target(declarations ALL DEPENDS ${declarations})
